# %% [markdown] written="complete"
# Ship the line if a regulator wants each quote explained, if we open in a small town with little
# data, or if quotes must never fall when a host adds a guest, which one coefficient's sign
# guarantees. For New York ship the forest: its test MAE was several dollars lower. Track the share
# of declined quotes and the monthly mean error.

# %% [markdown] written="no monitoring"
# Linear is easier to explain, needs less data and can extrapolate. The forest had the best test R²,
# so I would use that for New York.

# %% [markdown] written="one reason three times"
# The linear model is simpler, more interpretable and easier to understand, so I would ship it.
