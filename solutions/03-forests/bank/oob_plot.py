# %% right="pyplot"
def plot_oob(sizes, scores):
    plt.figure()
    plt.semilogx(sizes, scores, "o-")
    plt.axhline(scores[-1], linestyle=":")
    plt.xlabel("n_estimators")
    plt.ylabel("$R^2$")
    return plt.gca()


# %% right="pandas"
def plot_oob(sizes, scores):
    table = pd.DataFrame({"Trees": sizes, "score": scores})
    return table.plot(x="Trees", y="score", ylabel="OOB score").figure


# %% wrong="no sizes" says="Pass the sizes as x"
def plot_oob(sizes, scores):
    fig, ax = plt.subplots()
    ax.plot(scores)
    ax.set(xlabel="Trees", ylabel="OOB R²")
    return ax


# %% wrong="no labels" says="label both axes"
def plot_oob(sizes, scores):
    fig, ax = plt.subplots()
    ax.plot(sizes, scores)
    return ax


# %% right="segment by segment, in other words"
def plot_oob(sizes, scores):
    fig, ax = plt.subplots()
    for start in range(len(sizes) - 1):
        ax.plot(sizes[start : start + 2], scores[start : start + 2], color="C0")
    ax.set(xlabel="B", ylabel="Share of variance explained")
    return fig, ax


# %% wrong="labels swapped" says="labels are the wrong way round"
def plot_oob(sizes, scores):
    fig, ax = plt.subplots()
    ax.plot(sizes, scores)
    ax.set(xlabel="OOB R²", ylabel="Trees")
    return ax


# %% wrong="shown before it is returned" says="closes the figure"
def plot_oob(sizes, scores):
    plt.plot(sizes, scores)
    plt.xlabel("Trees")
    plt.ylabel("OOB R²")
    plt.show()
    return plt.gca()
