# %% [markdown] written="complete"
# I only trust a gap whose range excludes zero, and the two ensembles can't be told apart. Unless a
# larger test set shows a real gain I'd page with logistic regression, which is easy to explain. It
# keeps up because anything over 55 is just "critical", so it needn't know how big the spike is.

# %% [markdown] written="a tie, but no reason for it"
# The ranges include zero, so it's a tie. I would take the forest as it needs the least tuning.

# %% [markdown] written="reads the third decimal"
# The model with the highest AUC is the best, so we should use that one. Trees always beat linear
# models.
