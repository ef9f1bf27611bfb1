# %% [markdown] written="both halves"
# It tries every split at one node, keeps whichever lowers SSE most at that moment and never undoes
# it, so it does not compare whole trees. In my trap the bait column wins the root although the
# target depends only on the other two. That also shows that the root is just the best single cut:
# features that only work together look useless there.

# %% [markdown] written="only the first half"
# The algorithm is greedy and does not look ahead, so a better depth-2 tree can exist. The root is
# still the most important feature because it has the biggest gain.

# %% [markdown] written="blames overfitting"
# It might not be the best tree because it could overfit the training data.
