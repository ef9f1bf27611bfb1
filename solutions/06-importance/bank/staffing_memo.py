# %% [markdown] written="complete"
# Big incidents get big teams and take a long time, so team size is standing in for severity, which
# we do not log. The forest can tell customers how long to expect, but not what a new paging policy
# would do. Let us add a responder to a random half of next month's incidents and compare.

# %% [markdown] written="a slogan"
# Correlation is not causation, so we cannot be sure. We should run an A/B test.

# %% [markdown] written="blames overfitting"
# The forest has overfitted. With more data and more trees it would find the right sign.
