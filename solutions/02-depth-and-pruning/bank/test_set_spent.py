# %% [markdown] written="both parts"
# Too optimistic. The lowest of 20 noisy scores is low partly by chance, so the depth has been tuned
# to those particular rows, and 2,000 tries would be worse. Pick the depth with cross-validation on
# the training set, and only then look at the test set, once.

# %% [markdown] written="the cure without the cause"
# You are not supposed to use the test set for tuning. They should use 5-fold cross-validation and
# keep the test set for the end.

# %% [markdown] written="agrees with the teammate"
# It is fine, because the tree never saw the test rows. A bigger test set would be more precise.
