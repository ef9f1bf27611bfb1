# %% right="a loop, on every core"
def oob_curve(X, y, sizes):
    rf = RandomForestRegressor(warm_start=True, oob_score=True, random_state=42, n_jobs=-1)
    scores = []
    for n in sizes:
        rf.n_estimators = n
        rf.fit(X, y)
        scores.append(rf.oob_score_)
    return np.array(scores)


# %% right="a fresh forest per size, in a dictionary"
def oob_curve(X, y, sizes):
    return {
        n: RandomForestRegressor(n, oob_score=True, random_state=42).fit(X, y).oob_score_
        for n in sizes
    }


# %% right="a rounded Series, from the OOB predictions"
def oob_curve(X, y, sizes):
    forest = RandomForestRegressor(warm_start=True, oob_score=True, random_state=42)
    curve = pd.Series(index=sizes, dtype=float)
    for size in sizes:
        forest.set_params(n_estimators=size).fit(X.values, y.values)
        curve[size] = r2_score(y, forest.oob_prediction_)
    return curve.round(4)


# %% right="yields sizes with their scores"
def oob_curve(X, y, sizes):
    forest = RandomForestRegressor(warm_start=True, oob_score=True, random_state=42)
    for size in sizes:
        yield size, forest.set_params(n_estimators=size).fit(X, y).oob_score_


# %% wrong="the training score" says="Read `oob_score_`"
def oob_curve(X, y, sizes):
    rf = RandomForestRegressor(warm_start=True, oob_score=True, random_state=42)
    return [rf.set_params(n_estimators=n).fit(X, y).score(X, y) for n in sizes]


# %% wrong="never refitted" says="Every size got the same score"
def oob_curve(X, y, sizes):
    rf = RandomForestRegressor(sizes[0], warm_start=True, oob_score=True, random_state=42)
    rf.fit(X, y)
    return [rf.set_params(n_estimators=n).oob_score_ for n in sizes]


# %% wrong="no seed" says="with `random_state=42`"
def oob_curve(X, y, sizes):
    rf = RandomForestRegressor(warm_start=True, oob_score=True)
    return [rf.set_params(n_estimators=n).fit(X, y).oob_score_ for n in sizes]


# %% wrong="the OOB error" says="Return the score itself"
def oob_curve(X, y, sizes):
    rf = RandomForestRegressor(warm_start=True, oob_score=True, random_state=42)
    return [1 - rf.set_params(n_estimators=n).fit(X, y).oob_score_ for n in sizes]
