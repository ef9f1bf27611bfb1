# %% right="combinations"
from itertools import combinations


def correlated_pairs(X, threshold):
    return {(a, b) for a, b in combinations(X, 2) if abs(X[a].corr(X[b])) > threshold}


# %% right="the upper triangle"
def correlated_pairs(X, threshold):
    strong = np.triu(np.abs(X.corr().to_numpy()) > threshold, k=1)
    return X.columns.to_numpy()[np.argwhere(strong)]


# %% right="a set of unordered pairs"
def correlated_pairs(X, threshold):
    r = X.corr().stack()
    return {frozenset(pair) for pair in r.index[r**2 > threshold**2] if pair[0] != pair[1]}


# %% wrong="positive correlations only" says="negative correlation"
def correlated_pairs(X, threshold):
    r = X.corr()
    return [(a, b) for a in X for b in X if a < b and r.loc[a, b] > threshold]


# %% wrong="both ways round" says="listed twice"
def correlated_pairs(X, threshold):
    r = X.corr().abs()
    return [(a, b) for a in X for b in X if a != b and r.loc[a, b] > threshold]


# %% wrong="skips the diagonal by its value" says="identical columns"
def correlated_pairs(X, threshold):
    r = X.corr().abs()
    return {frozenset((a, b)) for a in X for b in X if threshold < r.loc[a, b] < 0.999999}
