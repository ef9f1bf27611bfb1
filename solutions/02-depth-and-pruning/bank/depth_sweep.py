# %% right="sorted, with extra columns"
def depth_sweep(X_train, y_train, X_test, y_test, depths):
    rows = []
    for d in sorted(depths):
        tree = DecisionTreeRegressor(max_depth=d, random_state=42).fit(X_train.values, y_train)
        test = np.sqrt(mean_squared_error(y_test, tree.predict(X_test.values)))
        train = np.sqrt(mean_squared_error(y_train, tree.predict(X_train.values)))
        rows.append((d, tree.get_n_leaves(), test, train))
    table = pd.DataFrame(rows, columns=["max_depth", "leaves", "test_rmse", "train_rmse"])
    return table.set_index("max_depth")


# %% right="fills an empty table"
def depth_sweep(X_train, y_train, X_test, y_test, depths):
    table = pd.DataFrame(index=depths, columns=["train_rmse", "test_rmse"])
    tree = DecisionTreeRegressor(random_state=42)
    for d in depths:
        tree.set_params(max_depth=d).fit(X_train, y_train)
        table.loc[d, "train_rmse"] = ((y_train - tree.predict(X_train)) ** 2).mean() ** 0.5
        table.loc[d, "test_rmse"] = ((y_test - tree.predict(X_test)) ** 2).mean() ** 0.5
    return table


# %% wrong="no square root" says="Take their square roots"
def depth_sweep(X_train, y_train, X_test, y_test, depths):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    trees = [tree.fit(X_train, y_train) for tree in trees]
    train = [mean_squared_error(y_train, tree.predict(X_train)) for tree in trees]
    test = [mean_squared_error(y_test, tree.predict(X_test)) for tree in trees]
    return pd.DataFrame({"train_rmse": train, "test_rmse": test}, index=depths)


# %% wrong="another seed" says="random_state=42"
def depth_sweep(X_train, y_train, X_test, y_test, depths):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=0) for d in depths]
    trees = [tree.fit(X_train, y_train) for tree in trees]
    train = [root_mean_squared_error(y_train, tree.predict(X_train)) for tree in trees]
    test = [root_mean_squared_error(y_test, tree.predict(X_test)) for tree in trees]
    return pd.DataFrame({"train_rmse": train, "test_rmse": test}, index=depths)


# %% wrong="depth as a column" says="indexed by depth"
def depth_sweep(X_train, y_train, X_test, y_test, depths):
    trees = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in depths]
    trees = [tree.fit(X_train, y_train) for tree in trees]
    train = [root_mean_squared_error(y_train, tree.predict(X_train)) for tree in trees]
    test = [root_mean_squared_error(y_test, tree.predict(X_test)) for tree in trees]
    return pd.DataFrame({"depth": depths, "train_rmse": train, "test_rmse": test})
