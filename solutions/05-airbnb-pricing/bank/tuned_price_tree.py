# %% right="a grid search"
from sklearn.model_selection import GridSearchCV


def tune_price_tree(X, y, depths, cv):
    search = GridSearchCV(DecisionTreeRegressor(random_state=42), {"max_depth": depths}, cv=cv)
    return search.fit(X, y)


# %% right="folds by hand, on arrays"
def tune_price_tree(X, y, depths, cv):
    X, y = np.asarray(X), np.asarray(y)
    totals = np.zeros(len(depths))
    for fit, held in cv.split(X):
        for i, depth in enumerate(depths):
            tree = DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X[fit], y[fit])
            totals[i] += r2_score(y[held], tree.predict(X[held]))
    return DecisionTreeRegressor(max_depth=depths[totals.argmax()], random_state=42).fit(X, y)


# %% wrong="scores on the training rows" says="deepest tree always looks best"
def tune_price_tree(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42).fit(X, y) for d in depths]
    return max(trees, key=lambda tree: tree.score(X, y))


# %% wrong="never refits" says="not fitted"
def tune_price_tree(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    return max(trees, key=lambda tree: cross_val_score(tree, X, y, cv=cv).mean())


# %% wrong="its own five folds" says="Pass on the `cv`"
def tune_price_tree(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    return max(trees, key=lambda tree: cross_val_score(tree, X, y, cv=5).mean()).fit(X, y)


# %% wrong="keeps the last fold's tree" says="not one of the candidates"
from sklearn.model_selection import cross_validate


def tune_price_tree(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    runs = [cross_validate(tree, X, y, cv=cv, return_estimator=True) for tree in trees]
    return max(runs, key=lambda run: run["test_score"].mean())["estimator"][-1]
