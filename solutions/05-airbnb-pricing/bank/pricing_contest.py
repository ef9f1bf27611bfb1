# %% right="records, best first"
def compare_pricers(X_train, y_train, X_test, y_test, depth):
    rows = []
    for name, model in [
        ("forest", RandomForestRegressor(50, min_samples_leaf=5, random_state=42)),
        ("tree", DecisionTreeRegressor(max_depth=depth, random_state=42)),
        ("linear", LinearRegression()),
    ]:
        model.fit(X_train, y_train)
        mae = (y_test - model.predict(X_test)).abs().mean()
        rows.append((name, mae, model.score(X_test, y_test), model.score(X_train, y_train)))
    table = pd.DataFrame(rows, columns=["model", "test_mae", "test_r2", "train_r2"])
    return table.set_index("model").sort_values("test_mae")


# %% right="fills an empty table, with R² by hand"
def compare_pricers(X_train, y_train, X_test, y_test, depth):
    table = pd.DataFrame(columns=["train_r2", "test_r2", "test_mae"], dtype=object)
    tree = DecisionTreeRegressor(max_depth=depth, random_state=42)
    forest = RandomForestRegressor(n_estimators=50, min_samples_leaf=5, random_state=42)
    for name, model in dict(linear=LinearRegression(), tree=tree, forest=forest).items():
        model.fit(X_train.values, y_train.values)
        seen = y_train.values - model.predict(X_train.values)
        unseen = y_test.values - model.predict(X_test.values)
        table.loc[name] = [
            1 - np.mean(seen**2) / np.var(y_train.values),
            1 - np.mean(unseen**2) / np.var(y_test.values),
            np.mean(np.abs(unseen)),
        ]
    return table


# %% wrong="R² with its arguments swapped" says="order in `r2_score"
def compare_pricers(X_train, y_train, X_test, y_test, depth):
    tree = DecisionTreeRegressor(max_depth=depth, random_state=42)
    forest = RandomForestRegressor(50, min_samples_leaf=5, random_state=42)
    table = pd.DataFrame(columns=["train_r2", "test_r2", "test_mae"])
    for name, model in dict(linear=LinearRegression(), tree=tree, forest=forest).items():
        seen, unseen = model.fit(X_train, y_train).predict(X_train), model.predict(X_test)
        mae = mean_absolute_error(unseen, y_test)
        table.loc[name] = [r2_score(seen, y_train), r2_score(unseen, y_test), mae]
    return table


# %% wrong="limits the forest's depth too" says="no depth limit"
def compare_pricers(X_train, y_train, X_test, y_test, depth):
    tree = DecisionTreeRegressor(max_depth=depth, random_state=42)
    forest = RandomForestRegressor(50, max_depth=depth, min_samples_leaf=5, random_state=42)
    table = pd.DataFrame(columns=["train_r2", "test_r2", "test_mae"])
    for name, model in dict(linear=LinearRegression(), tree=tree, forest=forest).items():
        mae = mean_absolute_error(y_test, model.fit(X_train, y_train).predict(X_test))
        table.loc[name] = [model.score(X_train, y_train), model.score(X_test, y_test), mae]
    return table
