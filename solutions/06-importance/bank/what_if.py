# %% right="the mean of the differences"
def what_if(model, X, column, change):
    moved = model.predict(X.assign(**{column: X[column] + change})) - model.predict(X)
    return float(sum(moved) / len(moved))


# %% right="adds one row of changes to the table"
def what_if(model, X, column, change):
    step = np.where(X.columns == column, change, 0)
    return np.average(model.predict(X + step)) - np.average(model.predict(X))


# %% wrong="no copy, so no difference" says="same table under a new name"
def what_if(model, X, column, change):
    changed = X
    changed[column] += change
    return model.predict(changed).mean() - model.predict(X).mean()


# %% wrong="changes the caller's table" says="Change a copy"
def what_if(model, X, column, change):
    before = model.predict(X).mean()
    X[column] += change
    return model.predict(X).mean() - before


# %% wrong="asks about the average row" says="an average row"
def what_if(model, X, column, change):
    typical = X.mean().to_frame().T
    moved = typical.assign(**{column: typical[column] + change})
    return model.predict(moved)[0] - model.predict(typical)[0]
