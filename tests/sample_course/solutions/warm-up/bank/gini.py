# %% right="chance that two draws differ"
def gini(proportions):
    return sum(p * (1 - p) for p in proportions)


# %% right="dot product"
def gini(proportions):
    p = np.asarray(proportions)
    return 1 - p @ p


# %% wrong="two classes only" says="two classes only"
def gini(proportions):
    return 2 * proportions[0] * (1 - proportions[0])


# %% wrong="forgets the 1 minus" says="expected 1 − 0.64"
def gini(proportions):
    return sum(p**2 for p in proportions)
