# %% right="row by row, with an extra column"
def compare_trees(X_train, y_train, X_test, y_test, alpha, depths):
    table = pd.DataFrame(columns=["depth", "test_rmse", "leaves"])
    for d in [*depths, None]:
        tree = DecisionTreeRegressor(max_depth=d, ccp_alpha=0 if d else alpha, random_state=42)
        misses = y_test - tree.fit(X_train, y_train).predict(X_test)
        row = [tree.get_depth(), np.sqrt((misses**2).mean()), tree.get_n_leaves()]
        table.loc[f"Depth_{d}" if d else "Pruned"] = row
    return table


# %% right="column by column"
def compare_trees(X_train, y_train, X_test, y_test, alpha, depths):
    trees = [DecisionTreeRegressor(ccp_alpha=alpha, random_state=42)]
    trees += [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    errors = [
        root_mean_squared_error(y_test, t.fit(X_train, y_train).predict(X_test)) for t in trees
    ]
    leaves = [len(set(t.apply(X_train))) for t in trees]
    labels = ["pruned"] + ["depth " + str(d) for d in depths]
    return pd.DataFrame({"leaves": leaves, "test_rmse": errors}, index=labels)


# %% wrong="counts nodes" says="include the internal nodes"
def compare_trees(X_train, y_train, X_test, y_test, alpha, depths):
    table = pd.DataFrame(columns=["leaves", "test_rmse"])
    for d in [None, *depths]:
        tree = DecisionTreeRegressor(max_depth=d, ccp_alpha=0 if d else alpha, random_state=42)
        error = root_mean_squared_error(y_test, tree.fit(X_train, y_train).predict(X_test))
        table.loc[f"depth {d}" if d else "pruned"] = [tree.tree_.node_count, error]
    return table


# %% wrong="assumes full levels" says="end before it reaches the limit"
def compare_trees(X_train, y_train, X_test, y_test, alpha, depths):
    table = pd.DataFrame(columns=["leaves", "test_rmse"])
    for d in [None, *depths]:
        tree = DecisionTreeRegressor(max_depth=d, ccp_alpha=0 if d else alpha, random_state=42)
        error = root_mean_squared_error(y_test, tree.fit(X_train, y_train).predict(X_test))
        table.loc[f"depth {d}" if d else "pruned"] = [2 ** tree.get_depth(), error]
    return table


# %% wrong="prunes every tree" says="pruned too"
def compare_trees(X_train, y_train, X_test, y_test, alpha, depths):
    table = pd.DataFrame(columns=["leaves", "test_rmse"])
    for d in [None, *depths]:
        tree = DecisionTreeRegressor(max_depth=d, ccp_alpha=alpha, random_state=42)
        error = root_mean_squared_error(y_test, tree.fit(X_train, y_train).predict(X_test))
        table.loc[f"depth {d}" if d else "pruned"] = [tree.get_n_leaves(), error]
    return table
