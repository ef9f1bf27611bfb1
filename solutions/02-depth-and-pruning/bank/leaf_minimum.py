# %% right="from the tree's arrays"
def leaf_sizes(X, y, minimum):
    nodes = DecisionTreeRegressor(min_samples_leaf=minimum, random_state=42).fit(X, y).tree_
    return [int(n) for n, left in zip(nodes.n_node_samples, nodes.children_left) if left == -1]


# %% right="value_counts"
def leaf_sizes(X, y, minimum):
    model = DecisionTreeRegressor(random_state=42, min_samples_leaf=minimum)
    return pd.Series(model.fit(X, y).apply(X)).value_counts()


# %% wrong="min_samples_split" says="limits only the parent"
def leaf_sizes(X, y, minimum):
    model = DecisionTreeRegressor(min_samples_split=minimum, random_state=42).fit(X, y)
    return np.unique(model.apply(X), return_counts=True)[1]


# %% wrong="every node" says="includes the root"
def leaf_sizes(X, y, minimum):
    model = DecisionTreeRegressor(min_samples_leaf=minimum, random_state=42).fit(X, y)
    return model.tree_.n_node_samples


# %% wrong="counts predictions" says="same prediction"
def leaf_sizes(X, y, minimum):
    model = DecisionTreeRegressor(min_samples_leaf=minimum, random_state=42).fit(X, y)
    return np.unique(model.predict(X), return_counts=True)[1]
