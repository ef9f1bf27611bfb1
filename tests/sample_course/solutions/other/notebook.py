# %% [markdown]
# # Another assignment

# %% [markdown] question="leaves"
# ### Leaves
#
# Set `leaves` to the most leaves that a tree of depth 3 can have.

# %% answer="leaves"
leaves = 2**3  # SOLUTION
