# %% [markdown] written="complete"
# Asking whether a second-class passenger is over 20 is pointless, as both answers give "died". The
# younger group should be "survived" (39 of 55), and third-class children should be "died" (only 25
# of 56 lived). Refitting on age and class does not raise the accuracy. Sex alone is far better, so
# add that column.

# %% [markdown] written="misses a leaf"
# The age 20 split has the same prediction on both sides, and young second-class passengers mostly
# survived. Adding sex gives the biggest jump in accuracy.

# %% [markdown] written="no evidence"
# The rules are too simple. A fitted tree is always better because it learns from the data.
