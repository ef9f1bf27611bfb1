# %% right="pyplot, the whole tree"
def draw_tree(X, y, depth):
    model = DecisionTreeRegressor(random_state=42, max_depth=depth)
    model.fit(X, y)
    plt.figure(figsize=(18, 8))
    plot_tree(model, feature_names=X.columns.tolist(), precision=1, node_ids=True, fontsize=7)
    return model, plt.gca()


# %% right="bare boxes, names from the model"
def draw_tree(X, y, depth):
    model = DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X, y)
    ax = plt.figure().add_subplot()
    names = list(model.feature_names_in_)
    plot_tree(model, max_depth=3, feature_names=names, label="none", fontsize=6, ax=ax)
    return [model, ax]


# %% wrong="no column names" says="as `feature_names`"
def draw_tree(X, y, depth):
    model = DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X, y)
    fig, ax = plt.subplots()
    plot_tree(model, max_depth=3, fontsize=6, ax=ax)
    return model, ax


# %% wrong="trims the model instead of the picture" says="belongs to `plot_tree` alone"
def draw_tree(X, y, depth):
    model = DecisionTreeRegressor(max_depth=min(depth, 3), random_state=42).fit(X, y)
    fig, ax = plt.subplots()
    plot_tree(model, feature_names=list(X), fontsize=6, ax=ax)
    return model, ax
