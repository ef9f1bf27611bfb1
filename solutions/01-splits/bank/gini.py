# %% right="the chance that two draws differ"
def gini(proportions):
    return sum(p * (1 - p) for p in proportions)


# %% right="a dot product"
def gini(proportions):
    p = np.asarray(proportions)
    return 1 - p @ p


# %% right="written for arrays"
def gini(proportions):
    return 1 - (proportions**2).sum()


# %% wrong="two classes only" says="works for two classes only"
def gini(proportions):
    return 2 * proportions[0] * (1 - proportions[0])


# %% wrong="forgets the 1 minus" says="Take it from 1"
def gini(proportions):
    return sum(p**2 for p in proportions)


# %% wrong="entropy" says="expected 1 − 0.64"
def gini(proportions):
    return -sum(p * np.log2(p) for p in proportions if p)
