# %% right="plain Python"
def sse(y):
    mean = sum(y) / max(len(y), 1)
    return sum((value - mean) ** 2 for value in y)


# %% right="size times variance"
def sse(y):
    return len(y) * np.var(y) if len(y) else 0


# %% wrong="the mean squared error" says="Add them up instead"
def sse(y):
    return np.var(y)


# %% wrong="nan for an empty group" says="empty group"
def sse(y):
    return len(y) * np.var(y)


# %% wrong="a whole-number mean" says="exact mean"
def sse(y):
    return sum((value - sum(y) // len(y)) ** 2 for value in y)
