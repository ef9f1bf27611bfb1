# %% right="a clone, and the earlier function"
from sklearn.base import clone


def critical_auc(model, X_train, y_train, X_test, y_test, limit):
    fitted = clone(model).fit(X_train, (y_train > limit).astype(int))
    risk = fitted.predict_proba(X_test)[:, list(fitted.classes_).index(1)]
    return auc_by_pairs(np.where(y_test > limit, 1, 0), risk)


# %% right="a scorer"
from sklearn.metrics import get_scorer


def critical_auc(model, X_train, y_train, X_test, y_test, limit):
    return get_scorer("roc_auc")(model.fit(X_train, y_train.gt(limit)), X_test, y_test.gt(limit))


# %% wrong="hard predictions" says="Use `predict_proba`"
def critical_auc(model, X_train, y_train, X_test, y_test, limit):
    model.fit(X_train, y_train > limit)
    return roc_auc_score(y_test > limit, model.predict(X_test))


# %% wrong="at least the limit" says="exactly `limit` minutes"
def critical_auc(model, X_train, y_train, X_test, y_test, limit):
    model.fit(X_train, y_train >= limit)
    return roc_auc_score(y_test >= limit, model.predict_proba(X_test)[:, 1])
