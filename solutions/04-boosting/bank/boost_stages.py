# %% right="a running prediction"
def boost_stages(start, trees, rate, X):
    prediction = np.full(len(X), float(start))
    stages = []
    for tree in trees:
        prediction += rate * tree.predict(X)
        stages.append(prediction.copy())
    return stages


# %% right="a DataFrame"
def boost_stages(start, trees, rate, X):
    return pd.DataFrame([tree.predict(X) for tree in trees]).mul(rate).cumsum().add(start)


# %% wrong="stores one array" says="store a copy"
def boost_stages(start, trees, rate, X):
    prediction = np.full(len(X), float(start))
    stages = []
    for tree in trees:
        prediction += rate * tree.predict(X)
        stages.append(prediction)
    return np.array(stages)


# %% wrong="no start" says="starting prediction is missing"
def boost_stages(start, trees, rate, X):
    return np.cumsum([rate * tree.predict(X) for tree in trees], axis=0)
