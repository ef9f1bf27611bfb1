# %% [markdown]
# # Splits: how a tree asks its questions
#
# By the end you can measure how mixed a node is.

# %% tags=["setup"]
import numpy as np

# %% [markdown] question="gini"
# ### Gini impurity
#
# Write `gini(proportions)`. It takes a node's class proportions, for any number of classes, and
# returns $1 - \sum_k p_k^2$. For example, `gini([0.8, 0.2])` is 1 − 0.64 − 0.04 = 0.32.


# %% answer="gini"
def gini(proportions):
    # BEGIN SOLUTION
    return 1 - np.sum(np.square(proportions))
    # END SOLUTION


# %% [markdown] question="why_weight"
# ### Why weight the children?
#
# In two sentences: what would go wrong if each child counted equally, whatever its size?

# %% [markdown] answer="why_weight"
# Peeling off one row always makes a pure child. Counted equally it would halve the impurity,
# although the split says almost nothing.

# %% [markdown] rubric="why_weight"
# - 1: Says that a tiny child is pure by chance.
# - 1: Says that the tree would then prefer such splits.
