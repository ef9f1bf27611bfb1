# %% right="a loop"
def last_useful_depth(sweep, tolerance):
    lowest = min(sweep["test_rmse"])
    for depth, row in sweep.iterrows():
        if row["test_rmse"] - lowest <= tolerance:
            return depth


# %% right="idxmax of a mask"
def last_useful_depth(sweep, tolerance):
    return sweep.test_rmse.le(sweep.test_rmse.min() + tolerance).idxmax()


# %% wrong="ignores the tolerance" says="a smaller depth is within"
def last_useful_depth(sweep, tolerance):
    return sweep["test_rmse"].idxmin()


# %% wrong="stops at the first small step" says="rises and then falls again"
def last_useful_depth(sweep, tolerance):
    return (sweep["test_rmse"].diff(-1) <= tolerance).idxmax()


# %% wrong="a strict comparison" says="Compare with `<=`"
def last_useful_depth(sweep, tolerance):
    return (sweep["test_rmse"] < sweep["test_rmse"].min() + tolerance).idxmax()
