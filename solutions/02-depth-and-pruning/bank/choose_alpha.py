# %% right="a grid search, without the last alpha"
def choose_alpha(X, y, cv):
    tree = DecisionTreeRegressor(random_state=42)
    path = tree.cost_complexity_pruning_path(X, y)
    search = GridSearchCV(
        tree, {"ccp_alpha": path.ccp_alphas[:-1]}, cv=cv, scoring="neg_mean_squared_error"
    )
    return search.fit(X, y).best_params_["ccp_alpha"]


# %% right="written for arrays, the largest of any ties"
def choose_alpha(X, y, cv):
    path = DecisionTreeRegressor(random_state=42).cost_complexity_pruning_path(X, y)

    def cv_error(alpha):
        tree = DecisionTreeRegressor(random_state=42, ccp_alpha=alpha)
        misses = [tree.fit(X[a], y[a]).predict(X[b]) - y[b] for a, b in cv.split(X)]
        return np.mean(np.concatenate(misses) ** 2)

    return float(min(np.unique(path.ccp_alphas.clip(0))[::-1], key=cv_error))


# %% wrong="the default score" says="best mean R²"
def choose_alpha(X, y, cv):
    tree = DecisionTreeRegressor(random_state=42)
    path = tree.cost_complexity_pruning_path(X, y)
    search = GridSearchCV(tree, {"ccp_alpha": path.ccp_alphas}, cv=cv)
    return search.fit(X, y).best_params_["ccp_alpha"]


# %% wrong="averages RMSE" says="best mean RMSE"
def choose_alpha(X, y, cv):
    tree = DecisionTreeRegressor(random_state=42)
    path = tree.cost_complexity_pruning_path(X, y)
    search = GridSearchCV(
        tree, {"ccp_alpha": path.ccp_alphas}, cv=cv, scoring="neg_root_mean_squared_error"
    )
    return search.fit(X, y).best_params_["ccp_alpha"]


# %% wrong="takes only the number of folds" says="Use the splitter `cv` as it is"
def choose_alpha(X, y, cv):
    tree = DecisionTreeRegressor(random_state=42)
    path = tree.cost_complexity_pruning_path(X, y)
    search = GridSearchCV(
        tree, {"ccp_alpha": path.ccp_alphas}, cv=cv.n_splits, scoring="neg_mean_squared_error"
    )
    return search.fit(X, y).best_params_["ccp_alpha"]


# %% wrong="thins out a long path" says="on a long path"
def choose_alpha(X, y, cv):
    tree = DecisionTreeRegressor(random_state=42)
    path = tree.cost_complexity_pruning_path(X, y)
    search = GridSearchCV(
        tree,
        {"ccp_alpha": path.ccp_alphas[:: 1 + len(X) // 40]},
        cv=cv,
        scoring="neg_mean_squared_error",
    )
    return search.fit(X, y).best_params_["ccp_alpha"]


# %% wrong="the training error" says="lowest training error"
def choose_alpha(X, y, cv):
    path = DecisionTreeRegressor(random_state=42).cost_complexity_pruning_path(X, y)
    return path.ccp_alphas[np.argmin(path.impurities)]
