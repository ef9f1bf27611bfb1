# %% right="typed as text"
leaf_count = "6"
internal_count = "5"
tree_depth = "4"
routed_minutes = "58"

# %% right="worked out"
leaf_count = len([30, 58, 47, 52, 105, 88])
internal_count = leaf_count - 1
tree_depth = np.int64(4)
routed_minutes = 58.0

# %% wrong="leaves out the root" says="Did you count the root?"
leaf_count, internal_count, tree_depth, routed_minutes = 6, 4, 4, 58

# %% wrong="counts levels of nodes" says="not the leaf at its end"
leaf_count, internal_count, tree_depth, routed_minutes = 6, 5, 5, 58

# %% wrong="sends 70 to the right" says="equal to the threshold"
leaf_count, internal_count, tree_depth, routed_minutes = 6, 5, 4, 105

# %% wrong="counts only the bottom row" says="at whatever level"
leaf_count, internal_count, tree_depth, routed_minutes = 2, 5, 4, 58
