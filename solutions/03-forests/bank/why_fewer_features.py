# %% [markdown] written="complete"
# B only divides the second term, so ρσ² stays however many trees there are. Random features make
# the trees disagree more, so ρ drops. The catch is that splits are often made on useless columns,
# which adds bias. In my sweep one feature was much the worst, so I'd offer most or all of them.

# %% [markdown] written="only the benefit"
# If every tree can use the strongest feature they all look the same. Hiding it decorrelates them
# and lowers the floor, so a smaller max_features is better.

# %% [markdown] written="misses the point"
# Using fewer features makes training faster and removes the unimportant columns from the model.
