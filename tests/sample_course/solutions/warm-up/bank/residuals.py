# %% right="a list"
def residuals(y):
    return [value - sum(y) / len(y) for value in y]


# %% right="a Series"
def residuals(y):
    return pd.Series(y) - pd.Series(y).mean()


# %% wrong="the median" says="not the median"
def residuals(y):
    return np.asarray(y) - np.median(y)


# %% wrong="the wrong sign" says="expected [-1, 1]"
def residuals(y):
    return np.mean(y) - np.asarray(y)
