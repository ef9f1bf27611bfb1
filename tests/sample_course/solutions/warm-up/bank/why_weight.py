# %% [markdown] written="half the idea"
# A child with one row is always pure.
