# %% right="tries every cut"
def stump_gains(X, y):
    def sse(values):
        return ((values - values.mean()) ** 2).sum()

    gains = {}
    for column, x in X.items():
        left_over = [sse(y[x <= cut]) + sse(y[x > cut]) for cut in np.unique(x)[:-1]]
        gains[column] = 1 - min(left_over, default=sse(y)) / sse(y)
    return gains


# %% right="the variance of a stump's predictions"
def stump_gains(X, y):
    def gain(column):
        x = column.to_numpy().reshape(-1, 1)
        return DecisionTreeRegressor(max_leaf_nodes=2).fit(x, y).predict(x).var() / np.var(y)

    return X.apply(gain)


# %% wrong="no limit on depth" says="max_depth=1"
def stump_gains(X, y):
    return pd.Series({c: DecisionTreeRegressor().fit(X[[c]], y).score(X[[c]], y) for c in X})


# %% wrong="one stump on every column" says="a separate tree"
def stump_gains(X, y):
    stump = DecisionTreeRegressor(max_depth=1, random_state=42).fit(X, y)
    return pd.Series(stump.feature_importances_, index=X.columns)
