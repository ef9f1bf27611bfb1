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


# %% wrong="no labels" says="label that mentions trees"
def plot_oob(sizes, scores):
    fig, ax = plt.subplots()
    ax.plot(sizes, scores)
    return ax
