# %% [markdown] written="both parts"
# It underestimates badly when CPU and memory are both over 70%, and overestimates when only one is.
# The model can only add the two effects, so raising either coefficient to fix the corner makes the
# other cells worse. A tree splits on one and then on the other, so the corner gets its own mean.

# %% [markdown] written="signs reversed"
# The big positive residual means it predicts too long when both are high. That is an interaction,
# which a sum of slopes cannot represent but nested splits can.

# %% [markdown] written="vague"
# The data is not linear, so the residuals are large. Trees are more flexible.
