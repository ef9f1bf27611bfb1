# %% right="shrinks the residuals"
def fit_boost(X, y, n_rounds, rate, depth):
    left = y - y.mean()
    trees = []
    while len(trees) < n_rounds:
        trees.append(DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X, left))
        left = left - rate * trees[-1].predict(X)
    return y.mean(), trees


# %% right="recursion"
def fit_boost(X, y, n_rounds, rate, depth):
    if n_rounds == 0:
        return [sum(y) / len(y), []]
    start, trees = fit_boost(X, y, n_rounds - 1, rate, depth)
    so_far = start + sum(rate * tree.predict(X.values) for tree in trees)
    tree = DecisionTreeRegressor(max_depth=depth, random_state=42)
    return [start, trees + [tree.fit(X.values, y.values - so_far)]]


# %% wrong="ignores the rate" says="at full strength"
def fit_boost(X, y, n_rounds, rate, depth):
    left, trees = y - y.mean(), []
    for _ in range(n_rounds):
        trees.append(DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X, left))
        left = left - trees[-1].predict(X)
    return y.mean(), trees


# %% wrong="always stumps" says="at the given `depth`"
def fit_boost(X, y, n_rounds, rate, depth):
    left, trees = y - y.mean(), []
    for _ in range(n_rounds):
        trees.append(DecisionTreeRegressor(max_depth=1, random_state=42).fit(X, left))
        left = left - rate * trees[-1].predict(X)
    return y.mean(), trees


# %% wrong="borrows scikit-learn's trees" says="Write the loop yourself"
def fit_boost(X, y, n_rounds, rate, depth):
    model = GradientBoostingRegressor(n_estimators=n_rounds, learning_rate=rate, max_depth=depth)
    return y.mean(), list(model.fit(X, y).estimators_[:, 0])
