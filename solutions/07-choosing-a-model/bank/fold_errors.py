# %% right="NumPy arrays"
def fold_errors(model, X, y, folds):
    X, y = X.to_numpy(), y.to_numpy()
    misses = [model.fit(X[a], y[a]).predict(X[b]) - y[b] for a, b in folds]
    return np.array([np.sqrt(np.mean(miss**2)) for miss in misses])


# %% right="a fresh index, and a Series of results"
from sklearn.metrics import mean_squared_error


def fold_errors(model, X, y, folds):
    X, y = X.reset_index(drop=True), y.reset_index(drop=True)
    results = {}
    for number, (_, held) in enumerate(folds, start=1):
        model.fit(X.drop(held), y.drop(held))
        results[number] = mean_squared_error(y.loc[held], model.predict(X.loc[held])) ** 0.5
    return pd.Series(results)


# %% wrong="fits once, to every row" says="has seen the validation rows"
def fold_errors(model, X, y, folds):
    model.fit(X, y)
    return [root_mean_squared_error(y.iloc[b], model.predict(X.iloc[b])) for a, b in folds]


# %% wrong="selects by label" says="selected rows by label"
def fold_errors(model, X, y, folds):
    return [
        root_mean_squared_error(y.loc[b], model.fit(X.loc[a], y.loc[a]).predict(X.loc[b]))
        for a, b in folds
    ]


# %% wrong="calls cross_val_score" says="Write the loop yourself"
def fold_errors(model, X, y, folds):
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_root_mean_squared_error")
