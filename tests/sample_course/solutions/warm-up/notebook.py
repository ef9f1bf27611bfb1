# %% [markdown]
# # Warm-up
#
# A small assignment on made-up flats, for testing the grader.

# %% tags=["setup"]
import numpy as np
import pandas as pd

flats = pd.read_csv("data/flats.csv")

# %% [markdown] question="gini"
# ### Gini impurity
#
# Write `gini(proportions)`.


# %% answer="gini"
def gini(proportions):
    # BEGIN SOLUTION
    return 1 - np.sum(np.square(proportions))
    # END SOLUTION


# %% [markdown] question="prices"
# ### Prices
#
# Set `mean_price` and `top_price` from `flats`.

# %% answer="prices"
mean_price = flats["price"].mean()  # SOLUTION
top_price = flats["price"].max()  # SOLUTION

# %% [markdown] question="residuals"
# ### Residuals
#
# Write `residuals(y)`: each value minus the mean.


# %% answer="residuals"
def residuals(y):
    # BEGIN SOLUTION
    return np.asarray(y) - np.mean(y)
    # END SOLUTION


# %% [markdown] question="why_weight"
# ### Why weight the children?
#
# What would go wrong if each child counted equally, whatever its size?

# %% [markdown] answer="why_weight"
# Peeling off one row always makes a pure child, so the tree would prefer useless splits.

# %% [markdown] rubric="why_weight"
# - 1: Says that a tiny child is pure by chance.
# - 1: Says that the tree would then prefer such splits.
