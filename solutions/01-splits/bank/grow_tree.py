# %% right="a stack, with extra keys"
def grow_tree(X, y, max_depth, find_split):
    root = {}
    todo = [(root, np.arange(len(y)), 0)]
    while todo:
        node, rows, level = todo.pop()
        node.update(value=y[rows].mean(), rows=len(rows))
        if level < max_depth and y[rows].min() < y[rows].max():
            j, t = find_split(X[rows], y[rows])
            if j is not None:
                node.update(feature=j, threshold=t, left={}, right={})
                todo.append((node["left"], rows[X[rows, j] <= t], level + 1))
                todo.append((node["right"], rows[X[rows, j] > t], level + 1))
    return root


# %% right="searches first, then decides"
def grow_tree(X, y, max_depth, find_split):
    j, t = find_split(X, y)
    if max_depth <= 0 or len(set(y)) == 1 or t is None:
        return dict(value=sum(y) / len(y))
    node = dict(feature=j, threshold=t)
    for side, rows in [("left", X[:, j] <= t), ("right", X[:, j] > t)]:
        node[side] = grow_tree(X[rows], y[rows], max_depth - 1, find_split)
    return node


# %% wrong="splits pure nodes" says="targets are all equal"
def grow_tree(X, y, max_depth, find_split):
    j, t = find_split(X, y)
    if max_depth == 0 or j is None:
        return {"value": y.mean()}
    m = X[:, j] <= t
    left, right = (grow_tree(X[s], y[s], max_depth - 1, find_split) for s in (m, ~m))
    return {"feature": j, "threshold": t, "left": left, "right": right}


# %% wrong="takes column 0 for no split" says="expected {'feature': 0"
def grow_tree(X, y, max_depth, find_split):
    j, t = find_split(X, y)
    if max_depth == 0 or len(set(y)) == 1 or not j:
        return {"value": y.mean()}
    m = X[:, j] <= t
    left, right = (grow_tree(X[s], y[s], max_depth - 1, find_split) for s in (m, ~m))
    return {"feature": j, "threshold": t, "left": left, "right": right}


# %% wrong="the median in each leaf" says="a leaf holds the mean"
def grow_tree(X, y, max_depth, find_split):
    j, t = find_split(X, y)
    if max_depth == 0 or len(set(y)) == 1 or j is None:
        return {"value": np.median(y)}
    m = X[:, j] <= t
    left, right = (grow_tree(X[s], y[s], max_depth - 1, find_split) for s in (m, ~m))
    return {"feature": j, "threshold": t, "left": left, "right": right}
