# %% right="joins the moved block to the rest"
def group_drops(model, X, y, groups, orders):
    X = X.reset_index(drop=True)

    def score(columns, order):
        block = X.loc[order, columns].reset_index(drop=True)
        return model.score(X.drop(columns=columns).join(block)[X.columns], y)

    base = model.score(X, y)
    return {g: np.mean([base - score(c, order) for order in orders]) for g, c in groups.items()}


# %% right="a mask over the columns"
def group_drops(model, X, y, groups, orders):
    drops = pd.Series(0.0, index=list(groups))
    for order in orders:
        for group in groups:
            mixed = np.where(X.columns.isin(groups[group]), X.values[order], X.values)
            drops[group] += model.score(X, y) - model.score(pd.DataFrame(mixed, columns=list(X)), y)
    return drops / len(orders)


# %% wrong="adds up separate drops" says="separate drops"
def group_drops(model, X, y, groups, orders):
    scores = {c: [model.score(X.assign(**{c: X[c].values[o]}), y) for o in orders] for c in X}
    alone = model.score(X, y) - pd.DataFrame(scores).mean()
    return pd.Series({group: alone[columns].sum() for group, columns in groups.items()})


# %% wrong="another order for each column" says="that same order"
def group_drops(model, X, y, groups, orders):
    drops = {}
    for group, columns in groups.items():
        scores = []
        for i in range(len(orders)):
            moved = {c: X[c].values[orders[(i + j) % len(orders)]] for j, c in enumerate(columns)}
            scores.append(model.score(X.assign(**moved), y))
        drops[group] = model.score(X, y) - np.mean(scores)
    return pd.Series(drops)


# %% wrong="pandas undoes the shuffle" says="undoes a shuffle"
def group_drops(model, X, y, groups, orders):
    def score(columns, order):
        shuffled = X.copy()
        shuffled[columns] = X[columns].iloc[order]
        return model.score(shuffled, y)

    base = model.score(X, y)
    return pd.Series({g: base - np.mean([score(c, o) for o in orders]) for g, c in groups.items()})
