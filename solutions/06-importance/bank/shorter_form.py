# %% [markdown] written="complete"
# Each test kept the other column, so it only shows that one copy is enough. A shuffled column
# feeds wrong values to splits that already exist, but a refit builds its splits on the remaining
# copy. I would drop one, then test again before dropping anything else.

# %% [markdown] written="misses the difference between the two tests"
# They are the same column, so you can drop one but not both. I would compare the R² with and
# without both of them.

# %% [markdown] written="agrees with the analyst"
# The analyst is right, as both numbers are about zero. Shuffling is random, so it is less reliable.
