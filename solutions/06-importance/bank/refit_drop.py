# %% right="one model, fitted twice"
def refit_drop(model, X_train, y_train, X_test, y_test, columns):
    scores = []
    for keep in (list(X_train), [c for c in X_train if c not in columns]):
        model.fit(X_train[keep], y_train)
        scores.append(r2_score(y_test, model.predict(X_test[keep])))
    return scores[0] - scores[1]


# %% right="a pipeline that drops them"
from sklearn.compose import make_column_transformer
from sklearn.pipeline import make_pipeline


def refit_drop(model, X_train, y_train, X_test, y_test, columns):
    dropper = make_column_transformer(("drop", columns), remainder="passthrough")
    without = make_pipeline(dropper, clone(model)).fit(X_train, y_train).score(X_test, y_test)
    return model.fit(X_train, y_train).score(X_test, y_test) - without


# %% wrong="blanks the columns without refitting" says="Fit the model again"
def refit_drop(model, X_train, y_train, X_test, y_test, columns):
    model.fit(X_train, y_train)
    blanked = X_test.assign(**X_train[columns].mean())
    return model.score(X_test, y_test) - model.score(blanked, y_test)


# %% wrong="scores the training rows" says="come from the training rows"
def refit_drop(model, X_train, y_train, X_test, y_test, columns):
    full = model.fit(X_train, y_train).score(X_train, y_train)
    fewer = X_train.drop(columns=columns)
    return full - model.fit(fewer, y_train).score(fewer, y_train)


# %% wrong="drops in place" says="in place"
def refit_drop(model, X_train, y_train, X_test, y_test, columns):
    full = model.fit(X_train, y_train).score(X_test, y_test)
    X_train.drop(columns=columns, inplace=True)
    X_test.drop(columns=columns, inplace=True)
    return full - model.fit(X_train, y_train).score(X_test, y_test)
