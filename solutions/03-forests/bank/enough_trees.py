# %% [markdown] written="complete"
# I'd go with about 150 trees. After that the OOB R² moves by less than 0.01, which isn't worth
# tripling the nightly job. The best-scoring size is just the luckiest bump on a flat line. Extra
# trees can't overfit, because each is fitted separately and they are only averaged.

# %% [markdown] written="a size, but no answer to the colleague"
# The curve is flat from roughly 100 trees, with gains under 0.01 after that, so 100 is enough and
# is five times faster than 500.

# %% [markdown] written="agrees with the colleague"
# Use the size with the top OOB score. Past that point the score goes down a little, which shows
# that the forest is starting to overfit.
