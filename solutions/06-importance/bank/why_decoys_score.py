# %% [markdown] written="complete"
# A ticket number can be cut in hundreds of places, so one of them usually looks useful by luck,
# while the coin gets one try. A last digit gets nine, so it would land between them. The deploy
# flag is binary too, so MDI undersells it next to continuous columns. The lucky cuts only fit the
# training rows, which is why shuffling the ticket hurts there and not on the test rows.

# %% [markdown] written="cardinality only"
# MDI is biased towards high-cardinality features because they have more possible splits.
# Permutation importance is unbiased.

# %% [markdown] written="blames the size of the numbers"
# Ticket numbers are much bigger than 0 and 1, so they get more weight. We should scale the data.
