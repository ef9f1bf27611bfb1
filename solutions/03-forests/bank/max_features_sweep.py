# %% right="a loop"
def feature_sweep(X, y, counts, n_trees):
    scores = {}
    for m in counts:
        rf = RandomForestRegressor(n_estimators=n_trees, max_features=m, oob_score=True)
        rf.random_state = 42
        scores[m] = rf.fit(X, y).oob_score_
    return scores


# %% right="a Series, from the OOB predictions"
def feature_sweep(X, y, counts, n_trees):
    def score(count):
        rf = RandomForestRegressor(n_trees, max_features=count, oob_score=True, random_state=42)
        return r2_score(y, rf.fit(X, y).oob_prediction_)

    return pd.Series(map(score, counts), index=counts).sort_index()


# %% wrong="keeps the warm start" says="would keep the old ones"
def feature_sweep(X, y, counts, n_trees):
    rf = RandomForestRegressor(n_trees, oob_score=True, warm_start=True, random_state=42)
    return {m: rf.set_params(max_features=m).fit(X, y).oob_score_ for m in counts}


# %% wrong="the training score" says="Read `oob_score_`"
def feature_sweep(X, y, counts, n_trees):
    return {
        m: RandomForestRegressor(n_trees, max_features=m, random_state=42).fit(X, y).score(X, y)
        for m in counts
    }
