# %% right="loops and arrays"
def fit_bag(X, y, samples):
    trees = []
    for rows in samples:
        tree = DecisionTreeRegressor(random_state=42)
        tree.fit(X.to_numpy()[rows], y.to_numpy()[rows])
        trees.append(tree)
    return trees


def predict_bag(trees, X):
    total = np.zeros(len(X))
    for tree in trees:
        total += tree.predict(X.to_numpy())
    return total / len(trees)


# %% right="repeats as weights"
def fit_bag(X, y, samples):
    weights = [np.bincount(rows, minlength=len(X)) for rows in samples]
    return tuple(DecisionTreeRegressor(random_state=42).fit(X, y, w) for w in weights)


def predict_bag(trees, X):
    return pd.DataFrame({i: t.predict(X) for i, t in enumerate(trees)}, index=X.index).mean(axis=1)


# %% wrong="index labels" says="positions, not index labels"
def fit_bag(X, y, samples):
    return [DecisionTreeRegressor(random_state=42).fit(X.loc[s], y.loc[s]) for s in samples]


def predict_bag(trees, X):
    return sum(tree.predict(X) for tree in trees) / len(trees)


# %% wrong="one tree refitted" says="Make a new one for each sample"
def fit_bag(X, y, samples):
    tree = DecisionTreeRegressor(random_state=42)
    return [tree.fit(X.iloc[s], y.iloc[s]) for s in samples]


def predict_bag(trees, X):
    return sum(tree.predict(X) for tree in trees) / len(trees)


# %% wrong="the median" says="not the median"
def fit_bag(X, y, samples):
    return [DecisionTreeRegressor(random_state=42).fit(X.iloc[s], y.iloc[s]) for s in samples]


def predict_bag(trees, X):
    return np.median([tree.predict(X) for tree in trees], axis=0)
