# %% [markdown] written="complete"
# The tree can only cut across or down, so it has to build the slanted sides out of little steps
# and loses accuracy. Logistic regression was already failing and still does, since the class is
# surrounded on all sides and it has one line. With 30 columns I would cross-validate both and
# keep the better one.

# %% [markdown] written="thinks that diagonal sides rescue the line"
# The tree gets worse because it needs a staircase. Logistic regression now wins, since the sides
# are diagonal. On real data I would try both on a validation set.

# %% [markdown] written="trusts the tree everywhere"
# Nothing changes, because trees are not affected by transformations. I would always use the tree.
