# %% right="pyplot and a scatter, calling sse"
def plot_split_sse(x, y, thresholds):
    plt.figure()
    scores = []
    for cut in thresholds:
        below = [target for value, target in zip(x, y) if value <= cut]
        above = [target for value, target in zip(x, y) if value > cut]
        scores.append(sse(below) + sse(above))
    plt.scatter(thresholds, scores)
    plt.xlabel("cut")
    plt.ylabel("SSE")
    return plt.gca()


# %% right="pandas"
def plot_split_sse(x, y, thresholds):
    y = pd.Series(y)
    scores = {t: ((y - y.groupby(x <= t).transform("mean")) ** 2).sum() for t in thresholds}
    return pd.Series(scores).plot(ax=plt.subplots()[1], xlabel="threshold", ylabel="error left")


# %% wrong="no labels" says="label both axes"
def plot_split_sse(x, y, thresholds):
    fig, ax = plt.subplots()
    ax.plot(thresholds, [sse(y[x <= t]) + sse(y[x > t]) for t in thresholds])
    return ax


# %% wrong="averages the children" says="with no weights"
def plot_split_sse(x, y, thresholds):
    fig, ax = plt.subplots()
    ax.plot(thresholds, [(sse(y[x <= t]) + sse(y[x > t])) / 2 for t in thresholds])
    ax.set(xlabel="threshold", ylabel="SSE")
    return ax


# %% wrong="the threshold goes right" says="equals the threshold"
def plot_split_sse(x, y, thresholds):
    fig, ax = plt.subplots()
    ax.plot(thresholds, [sse(y[x < t]) + sse(y[x >= t]) for t in thresholds])
    ax.set(xlabel="threshold", ylabel="SSE")
    return ax


# %% right="a point at a time"
def plot_split_sse(x, y, thresholds):
    fig, ax = plt.subplots()
    for t in thresholds:
        ax.plot(t, sse(y[x <= t]) + sse(y[x > t]), "ko")
    ax.set(xlabel="threshold", ylabel="SSE")
    return ax


# %% wrong="a point at a time, for each child apart" says="Add the two children"
def plot_split_sse(x, y, thresholds):
    fig, ax = plt.subplots()
    for t in thresholds:
        ax.scatter(t, sse(y[x <= t]))
        ax.scatter(t, sse(y[x > t]))
    ax.set(xlabel="threshold", ylabel="SSE")
    return ax
