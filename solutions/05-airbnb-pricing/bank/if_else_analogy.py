# %% [markdown] written="complete"
# When I write rules I can use a formula or raise an error. A tree can only return a leaf's average,
# and it does so for any input. A home for 90 guests gets the price of one for 16. A listing in
# Newark would be encoded with all boroughs 0 and treated as the Bronx, and if its coordinates are
# within range no guard notices.

# %% [markdown] written="only out-of-range inputs"
# Trees go flat outside the training data, whereas hand-written code can handle special cases.
# Examples are 30 bedrooms and negative bathrooms.

# %% [markdown] written="misses the point"
# A tree is learned automatically and has many more branches, so it is harder to read.
