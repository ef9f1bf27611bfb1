# %% [markdown] written="both parts"
# People with no age were mostly third class and died more often, so without them survival looks
# higher than it was. If a new booking system left age blank for first-class guests, the tree would
# still treat a blank as bad news.

# %% [markdown] written="only the bias"
# The missing ages are not random, since far more of them are third class. Dropping them biases the
# data.

# %% [markdown] written="only the row count"
# We lost a lot of rows, and more data is always better.
