# %% right="counts in a dict, with a tolerance"
def selection_share(X, y, alpha, samples):
    counts = dict.fromkeys(X.columns, 0)
    for rows in samples:
        lasso = Lasso(alpha=alpha).fit(X.values[rows], y.values[rows])
        for column, coefficient in zip(X.columns, lasso.coef_):
            counts[column] += abs(coefficient) > 1e-5
    return {column: count / len(samples) for column, count in counts.items()}


# %% right="repeats as weights, sorted by share"
def selection_share(X, y, alpha, samples):
    weights = [np.bincount(rows, minlength=len(X)) for rows in samples]
    fits = [Lasso(alpha).fit(X, y, sample_weight=weight).coef_ for weight in weights]
    return pd.DataFrame(fits, columns=X.columns).ne(0).mean().sort_values()


# %% wrong="positive coefficients only" says="negative coefficient"
def selection_share(X, y, alpha, samples):
    fits = [Lasso(alpha=alpha).fit(X.iloc[rows], y.iloc[rows]).coef_ for rows in samples]
    return (pd.DataFrame(fits, columns=X.columns) > 0).mean()


# %% wrong="counts" says="Divide by the number of samples"
def selection_share(X, y, alpha, samples):
    fits = [Lasso(alpha=alpha).fit(X.iloc[rows], y.iloc[rows]).coef_ for rows in samples]
    return (pd.DataFrame(fits, columns=X.columns) != 0).sum()


# %% wrong="loses the repeats" says="as often as it is repeated"
def selection_share(X, y, alpha, samples):
    masks = [np.isin(np.arange(len(X)), rows) for rows in samples]
    fits = [Lasso(alpha=alpha).fit(X[mask], y[mask]).coef_ for mask in masks]
    return (pd.DataFrame(fits, columns=X.columns) != 0).mean()
