# %% [markdown] written="complete"
# The line keeps adding 30 dollars a room and the tree is stuck in its last leaf, which was averaged
# over far smaller homes. I lean to the line, but only as a floor. The data stops at 500 dollars and
# has next to nothing this big, so both are guessing. The host should look at what mansions charge.

# %% [markdown] written="mechanism only"
# The linear model extrapolates and the tree cannot, since it predicts a constant past its last
# split. So I would trust the linear model.

# %% [markdown] written="trusts the better test score"
# The tree, because tree models had the better R² and its price is inside the normal range.
