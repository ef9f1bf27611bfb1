# %% right="uses fold_errors"
def choose_family(models, X_train, y_train, X_test, y_test, folds):
    means = pd.Series(
        {k: np.mean(fold_errors(m, X_train, y_train, folds)) for k, m in models.items()}
    )
    winner = models[means.idxmin()].fit(X_train, y_train)
    return means.idxmin(), np.sqrt(np.mean((y_test - winner.predict(X_test)) ** 2))


# %% right="a grid search over whole models"
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline


def choose_family(models, X_train, y_train, X_test, y_test, folds):
    search = GridSearchCV(
        Pipeline([("model", LinearRegression())]),
        {"model": list(models.values())},
        scoring="neg_root_mean_squared_error",
        cv=folds,
    ).fit(X_train, y_train)
    return [list(models)[search.best_index_], -search.score(X_test, y_test)]


# %% wrong="chooses on the test set" says="never by the error on the training set or the test set"
def choose_family(models, X_train, y_train, X_test, y_test, folds):
    errors = {
        label: root_mean_squared_error(y_test, model.fit(X_train, y_train).predict(X_test))
        for label, model in models.items()
    }
    return min(errors.items(), key=lambda item: item[1])


# %% wrong="the lowest negated error" says="check the sign"
def choose_family(models, X_train, y_train, X_test, y_test, folds):
    scoring = "neg_root_mean_squared_error"
    scores = {
        label: cross_val_score(model, X_train, y_train, cv=folds, scoring=scoring).mean()
        for label, model in models.items()
    }
    best = min(scores, key=scores.get)
    return best, root_mean_squared_error(y_test, models[best].fit(X_train, y_train).predict(X_test))


# %% wrong="keeps the last fold's fit" says="Refit it to the whole training set"
def choose_family(models, X_train, y_train, X_test, y_test, folds):
    totals = dict.fromkeys(models, 0)
    for label, model in models.items():
        for a, b in folds:
            model.fit(X_train.iloc[a], y_train.iloc[a])
            totals[label] += root_mean_squared_error(
                y_train.iloc[b], model.predict(X_train.iloc[b])
            )
    best = min(totals, key=totals.get)
    return best, root_mean_squared_error(y_test, models[best].predict(X_test))
