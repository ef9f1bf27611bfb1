# %% right="a running mean"
def forest_staged_rmse(forest, X, y):
    mean, errors = 0, []
    for k, tree in enumerate(forest.estimators_, start=1):
        mean = mean + (tree.predict(X.to_numpy()) - mean) / k
        errors.append(np.sqrt(np.mean((y - mean) ** 2)))
    return errors


# %% right="an expanding window"
def forest_staged_rmse(forest, X, y):
    means = pd.DataFrame([tree.predict(X.values) for tree in forest]).expanding().mean()
    return ((means - y.values) ** 2).mean(axis=1) ** 0.5


# %% wrong="each tree alone" says="errors of the single trees"
def forest_staged_rmse(forest, X, y):
    return [root_mean_squared_error(y, tree.predict(X.values)) for tree in forest.estimators_]


# %% wrong="averages the errors" says="Average their predictions"
def forest_staged_rmse(forest, X, y):
    alone = [root_mean_squared_error(y, tree.predict(X.values)) for tree in forest.estimators_]
    return [np.mean(alone[: k + 1]) for k in range(len(alone))]
