# %% [markdown] written="complete"
# Threads and cpu both measure the load, so once one is in the model the other has nothing to add.
# Which one gets in is close to a coin toss, as the picture changes from one bootstrap sample to
# the next. I would show the selection percentages and say that load as a whole predicts latency.

# %% [markdown] written="sees the correlation, offers no remedy"
# The two columns are strongly correlated, so the lasso only needs one of them. Threads is still
# related to latency.

# %% [markdown] written="blames alpha"
# Alpha was probably too high. With a smaller alpha the lasso would show the true features.
