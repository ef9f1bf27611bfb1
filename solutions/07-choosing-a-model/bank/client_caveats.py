# %% [markdown] written="complete"
# Insurer: a straight line may misprice very young and very old drivers, so I would plot errors by
# age. Music app: habits change when the app does, so I would score the forest on last month's
# users. Clinic: staff cannot see why a chart was flagged, so I would have them review a sample of
# flags before anyone is contacted.

# %% [markdown] written="costs without checks"
# Logistic regression is less accurate. The forests are black boxes and slower to train.

# %% [markdown] written="repeats the reasons"
# The insurer needs something interpretable, the app needs interactions and the clinic has missing
# values.
