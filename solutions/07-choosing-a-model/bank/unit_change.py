# %% right="one model, refitted"
def largest_change(model, X, y, X_new, convert):
    model.fit(X, y)
    first = model.predict(X_new)
    model.fit(convert(X), y)
    return max(abs(a - b) for a, b in zip(first, model.predict(convert(X_new))))


# %% right="the conversion as a pipeline step"
from sklearn.metrics import max_error
from sklearn.preprocessing import FunctionTransformer


def largest_change(model, X, y, X_new, convert):
    other_team = make_pipeline(FunctionTransformer(convert), clone(model))
    return max_error(model.fit(X, y).predict(X_new), other_team.fit(X, y).predict(X_new))


# %% wrong="leaves the new rows unconverted" says="convert `X_new` as well"
def largest_change(model, X, y, X_new, convert):
    before = model.fit(X, y).predict(X_new)
    return np.abs(model.fit(convert(X), y).predict(X_new) - before).max()


# %% wrong="the average change" says="average change"
def largest_change(model, X, y, X_new, convert):
    before = model.fit(X, y).predict(X_new)
    return np.abs(model.fit(convert(X), y).predict(convert(X_new)) - before).mean()


# %% wrong="falls only" says="a fall as much as a rise"
def largest_change(model, X, y, X_new, convert):
    before = model.fit(X, y).predict(X_new)
    return (before - model.fit(convert(X), y).predict(convert(X_new))).max()
