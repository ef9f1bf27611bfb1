# %% right="lists every candidate, calling sse"
def best_split(X, y):
    options = []
    for j in range(X.shape[1]):
        values = sorted(set(X[:, j]))
        for low, high in zip(values, values[1:]):
            t = (low + high) / 2
            options.append((sse(y[X[:, j] <= t]) + sse(y[X[:, j] > t]), -j, t))
    if not options:
        return None, None
    _, j, t = min(options)
    return [-j, t]


# %% right="running sums"
def best_split(X, y):
    best, top = (None, None), -np.inf
    sizes = np.arange(1, len(y))
    for j in range(X.shape[1]):
        order = np.argsort(X[:, j])
        x, sums = X[order, j], np.cumsum(y[order])[:-1]
        explained = sums**2 / sizes + (y.sum() - sums) ** 2 / sizes[::-1]
        for i in np.flatnonzero(np.diff(x)):
            if explained[i] > top:
                best, top = (j, x[i : i + 2].mean()), explained[i]
    return best


# %% wrong="a data value as the threshold" says="halfway between"
def best_split(X, y):
    options = [
        (sse(y[column <= t]) + sse(y[column > t]), j, t)
        for j, column in enumerate(X.T)
        for t in np.unique(column)[:-1]
    ]
    return min(options)[1:] if options else (None, None)


# %% wrong="adds variances" says="a tiny child counts as much"
def best_split(X, y):
    options = [
        (y[column <= t].var() + y[column > t].var(), j, t)
        for j, column in enumerate(X.T)
        for t in np.unique(column)[:-1] + np.diff(np.unique(column)) / 2
    ]
    return min(options)[1:] if options else (None, None)


# %% wrong="cuts between equal values" says="every column is constant"
def best_split(X, y):
    options = [
        (sse(y[column <= t]) + sse(y[column > t]), j, -t)
        for j, column in enumerate(X.T)
        for t in (np.sort(column)[:-1] + np.sort(column)[1:]) / 2
    ]
    _, j, t = min(options)
    return j, -t


# %% wrong="asks scikit-learn" says="Write the search yourself"
def best_split(X, y):
    stump = DecisionTreeRegressor(max_depth=1, random_state=42).fit(X, y).tree_
    return (stump.feature[0], stump.threshold[0]) if stump.node_count > 1 else (None, None)
