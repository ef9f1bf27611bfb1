# %% right="two loops"
def price_drops(grid):
    drops = []
    for baths in grid.columns:
        for fewer, more in zip(grid.index, grid.index[1:]):
            if grid.loc[more, baths] < grid.loc[fewer, baths]:
                drops.append([more, baths])
    return drops


# %% right="stacked"
def price_drops(grid):
    lower = (grid < grid.shift()).stack()
    return lower[lower].index


# %% wrong="counts ties" says="not strictly lower"
def price_drops(grid):
    lower = (grid <= grid.shift()).stack()
    return list(lower[lower].index)


# %% wrong="positions" says="Return its labels"
def price_drops(grid):
    return [tuple(place) for place in np.argwhere(grid.diff().to_numpy() < 0)]


# %% wrong="below the highest so far" says="falls and then recovers"
def price_drops(grid):
    lower = (grid < grid.cummax()).stack()
    return list(lower[lower].index)
