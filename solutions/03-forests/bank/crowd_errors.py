# %% right="plain Python"
def crowd_errors(guesses, truth):
    n = len(guesses)
    mean = sum(guesses) / n
    members = sum((g - truth) ** 2 for g in guesses) / n
    spread = sum((g - mean) ** 2 for g in guesses) / n
    return [members, (mean - truth) ** 2, spread]


# %% right="bias and variance"
def crowd_errors(guesses, truth):
    miss = pd.Series(guesses) - truth
    return np.array([miss.pow(2).mean(), miss.mean() ** 2, miss.var(ddof=0)])


# %% wrong="Galton's median" says="not the median"
def crowd_errors(guesses, truth):
    g = np.array(guesses)
    middle = np.median(g)
    return np.mean((g - truth) ** 2), (middle - truth) ** 2, np.mean((g - middle) ** 2)


# %% wrong="sample variance" says="not by one less"
def crowd_errors(guesses, truth):
    g = pd.Series(guesses)
    return ((g - truth) ** 2).mean(), (g.mean() - truth) ** 2, g.var()


# %% wrong="crowd's error not squared" says="squared distance too"
def crowd_errors(guesses, truth):
    g = np.array(guesses)
    return np.mean((g - truth) ** 2), abs(g.mean() - truth), g.var()
