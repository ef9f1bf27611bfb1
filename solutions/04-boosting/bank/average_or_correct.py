# %% [markdown] written="complete"
# One tree is too high and the next too low, so the mean is closer than either, but if they are all
# too low the mean is too. It is like planning poker, where each engineer's estimate is a tree.
#
# Boosting looks at what is still wrong and trains the next tree on only that, so a consistent miss
# gets smaller every round. It is like fixing failing tests: run them, patch, run again. Each patch
# is a tree.

# %% [markdown] written="no practices"
# Random errors point in different directions and cancel in an average, while a shared error does
# not. Sequential trees each aim at the leftover error, so together they can fit what one can't.

# %% [markdown] written="restates the question"
# Forests reduce variance because they average, and boosting reduces bias because it is sequential.
# This is like parallel and serial programming.
