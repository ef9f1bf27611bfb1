# %% right="a clone, and the difference of two means"
from sklearn.base import clone


def shift_bias(model, X, y, column, limit):
    small, big = X.query(f"`{column}` <= @limit"), X.query(f"`{column}` > @limit")
    fitted = clone(model).fit(small, y.loc[small.index])
    return fitted.predict(big).mean() - y.loc[big.index].mean()


# %% right="arrays"
def shift_bias(model, X, y, column, limit):
    hidden = X[column].to_numpy() > limit
    X, y = np.array(X), np.array(y)
    errors = model.fit(X[~hidden], y[~hidden]).predict(X) - y
    return float(np.average(errors, weights=hidden))


# %% wrong="residuals, the other way round" says="sign is wrong"
def shift_bias(model, X, y, column, limit):
    seen = X[column] <= limit
    return (y[~seen] - model.fit(X[seen], y[seen]).predict(X[~seen])).mean()


# %% wrong="hides the limit itself" says="equal to `limit`"
def shift_bias(model, X, y, column, limit):
    seen = X[column] < limit
    return (model.fit(X[seen], y[seen]).predict(X[~seen]) - y[~seen]).mean()


# %% wrong="fits on one column" says="saw only `column`"
def shift_bias(model, X, y, column, limit):
    seen, X = X[column] <= limit, X[[column]]
    return (model.fit(X[seen], y[seen]).predict(X[~seen]) - y[~seen]).mean()
