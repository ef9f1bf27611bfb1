# %% right="shuffles in place and puts it back"
def permutation_drops(model, X, y, orders):
    base = r2_score(y, model.predict(X))
    result = {}
    for column in list(X):
        saved = X[column].values.copy()
        result[column] = 0
        for order in orders:
            X[column] = saved[order]
            result[column] += (base - r2_score(y, model.predict(X))) / len(orders)
        X[column] = saved
    return result


# %% right="a table of scores, with the order applied the other way"
def permutation_drops(model, X, y, orders):
    scores = pd.DataFrame(
        {c: model.score(X.assign(**{c: X[c].set_axis(X.index[order])}), y) for c in X}
        for order in orders
    )
    return (model.score(X, y) - scores.mean()).sort_values(ascending=False)


# %% wrong="pandas undoes the shuffle" says="undoes a shuffle"
def permutation_drops(model, X, y, orders):
    scores = {c: [model.score(X.assign(**{c: X[c].iloc[o]}), y) for o in orders] for c in X}
    return model.score(X, y) - pd.DataFrame(scores).mean()


# %% wrong="never puts a column back" says="fresh copy"
def permutation_drops(model, X, y, orders):
    work, drops = X.copy(), {}
    for column in X:
        scores = []
        for order in orders:
            work[column] = X[column].values[order]
            scores.append(model.score(work, y))
        drops[column] = model.score(X, y) - np.mean(scores)
    return pd.Series(drops)


# %% wrong="clips at zero" says="Keep a negative drop"
def permutation_drops(model, X, y, orders):
    scores = {c: [model.score(X.assign(**{c: X[c].values[o]}), y) for o in orders] for c in X}
    return (model.score(X, y) - pd.DataFrame(scores).mean()).clip(lower=0)


# %% wrong="calls scikit-learn" says="Shuffle the columns yourself"
def permutation_drops(model, X, y, orders):
    result = permutation_importance(model, X, y, n_repeats=len(orders), random_state=42)
    return pd.Series(result.importances_mean, index=X.columns)
