# %% [markdown] written="complete"
# Use the tree pruned by 5-fold CV. In my run it has 36 leaves and a test RMSE of 12.9 minutes. That
# is far better than depth 2 (20.5), and better than depth 10 (14.2, with 331 leaves) and the linear
# model (14.4). Depth 5 is about the same in size and error, and with 120 test rows I would not bet
# on which of those two wins next time.

# %% [markdown] written="no doubts"
# The pruned tree, chosen by cross-validation, with 36 leaves and RMSE 12.9 in my run. It beats the
# linear model and depths 2, 5 and 10, and is much smaller than depth 10, so it is clearly the best.

# %% [markdown] written="chooses on the test set"
# Depth 5, because it had the lowest test RMSE in the sweep.
