# %% right="fills an array, refitting one model"
def simulate_fits(model, training_sets, X_new):
    out = np.zeros((len(training_sets), len(X_new)))
    for i in range(len(training_sets)):
        model.fit(training_sets[i][0], training_sets[i][1])
        out[i] = model.predict(X_new)
    return out


# %% right="a DataFrame, transposed"
def simulate_fits(model, training_sets, X_new):
    fitted = [clone(model).fit(*pair) for pair in training_sets]
    return pd.DataFrame({i: each.predict(X_new) for i, each in enumerate(fitted)}).T


# %% wrong="keeps one model many times" says="comes from the last fit"
def simulate_fits(model, training_sets, X_new):
    fitted = [model.fit(X, y) for X, y in training_sets]
    return np.array([each.predict(X_new) for each in fitted])


# %% wrong="a column per training set" says="on its side"
def simulate_fits(model, training_sets, X_new):
    return np.column_stack([model.fit(X, y).predict(X_new) for X, y in training_sets])


# %% wrong="always fits a line" says="the `model` that it is given"
def simulate_fits(model, training_sets, X_new):
    return np.array([LinearRegression().fit(X, y).predict(X_new) for X, y in training_sets])
