# %% right="all rows at once"
def predict_tree(tree, X):
    if "value" in tree:
        return np.full(len(X), tree["value"])
    left = X[:, tree["feature"]] <= tree["threshold"]
    return np.where(left, predict_tree(tree["left"], X), predict_tree(tree["right"], X))


# %% right="recursion on one row"
def leaf_value(node, row):
    if "left" not in node:
        return node["value"]
    return leaf_value(node["right" if row[node["feature"]] > node["threshold"] else "left"], row)


def predict_tree(tree, X):
    return [leaf_value(tree, row) for row in X]


# %% wrong="the threshold goes right" says="Compare with `<=`"
def predict_tree(tree, X):
    if "value" in tree:
        return np.full(len(X), tree["value"])
    left = X[:, tree["feature"]] < tree["threshold"]
    return np.where(left, predict_tree(tree["left"], X), predict_tree(tree["right"], X))


# %% wrong="one number for a leaf" says="single leaf"
def predict_tree(tree, X):
    if "value" in tree:
        return tree["value"]
    left = X[:, tree["feature"]] <= tree["threshold"]
    return np.where(left, predict_tree(tree["left"], X), predict_tree(tree["right"], X))


# %% wrong="loses the order of the rows" says="expected [7.0, 1.5]"
def predict_tree(tree, X):
    if "value" in tree:
        return [tree["value"]] * len(X)
    left = X[:, tree["feature"]] <= tree["threshold"]
    return predict_tree(tree["left"], X[left]) + predict_tree(tree["right"], X[~left])
