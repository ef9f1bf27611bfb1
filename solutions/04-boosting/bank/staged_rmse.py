# %% right="one matrix"
def staged_rmse(model, X, y):
    stages = np.array(list(model.staged_predict(X)))
    return np.sqrt(((stages - y.to_numpy()) ** 2).mean(axis=1))


# %% right="a Series by round"
def staged_rmse(model, X, y):
    errors = {}
    for i, prediction in enumerate(model.staged_predict(X), start=1):
        errors[i] = ((y - prediction) ** 2).mean() ** 0.5
    return pd.Series(errors)


# %% wrong="no root" says="Take its square root"
def staged_rmse(model, X, y):
    return [np.mean((y - p) ** 2) for p in model.staged_predict(X)]


# %% wrong="fits again" says="was fitted again"
def staged_rmse(model, X, y):
    return [root_mean_squared_error(y, p) for p in model.fit(X, y).staged_predict(X)]
