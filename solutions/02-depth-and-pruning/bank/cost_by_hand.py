# %% right="typed"
two_leaf_cost = "9"
kept_leaves = 3.0
root_alpha = 25

# %% right="computed"
mses = {4: 0, 3: 0.5, 2: (np.var([2, 4]) + np.var([10, 16])) / 2, 1: np.var([2, 4, 10, 16])}
two_leaf_cost = mses[2] + 2 * 2
kept_leaves = min(mses, key=lambda leaves: mses[leaves] + 2 * leaves)
root_alpha = mses[1] - mses[2]

# %% wrong="SSE throughout" says="Divide by the number of rows"
two_leaf_cost, kept_leaves, root_alpha = 24, 3, 100

# %% wrong="charges for splits" says="Every leaf pays it"
two_leaf_cost, kept_leaves, root_alpha = 7, 3, 25

# %% wrong="keeps the best fit" says="all four trees"
two_leaf_cost, kept_leaves, root_alpha = 9, 4, 25

# %% wrong="the root's own error" says="set them equal"
two_leaf_cost, kept_leaves, root_alpha = 9, 3, 30
