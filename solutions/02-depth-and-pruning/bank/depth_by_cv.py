# %% right="the folds by hand"
def cv_by_depth(X, y, depths, cv):
    folds = []
    for fit, held in cv.split(X):
        trees = {d: DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths}
        guesses = {
            d: t.fit(X.iloc[fit], y.iloc[fit]).predict(X.iloc[held]) for d, t in trees.items()
        }
        folds.append({d: mean_squared_error(y.iloc[held], guesses[d]) for d in depths})
    return pd.DataFrame(folds).mean()


# %% right="a grid search"
def cv_by_depth(X, y, depths, cv):
    search = GridSearchCV(
        DecisionTreeRegressor(random_state=42),
        {"max_depth": sorted(depths)},
        scoring="neg_mean_squared_error",
        cv=cv,
    ).fit(X, y)
    return pd.Series(-search.cv_results_["mean_test_score"], index=sorted(depths))


# %% wrong="the default score" says="That is R²"
def cv_by_depth(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    return pd.Series([cross_val_score(tree, X, y, cv=cv).mean() for tree in trees], depths)


# %% wrong="keeps the minus sign" says="Turn the sign back"
def cv_by_depth(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    scores = [cross_val_score(t, X, y, cv=cv, scoring="neg_mean_squared_error") for t in trees]
    return pd.Series(np.mean(scores, axis=1), depths)


# %% wrong="takes only the number of folds" says="unshuffled folds"
def cv_by_depth(X, y, depths, cv):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    k = cv.get_n_splits()
    scores = [cross_val_score(t, X, y, cv=k, scoring="neg_mean_squared_error") for t in trees]
    return pd.Series(-np.mean(scores, axis=1), depths)
