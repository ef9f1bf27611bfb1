# %% right="a running total"
def tree_mdi(features, drops, n_features):
    shares = [0] * n_features
    for feature, drop in zip(features, drops):
        if drop > 0:
            shares[feature] += drop / sum(drops)
    return shares


# %% right="groupby"
def tree_mdi(features, drops, n_features):
    totals = pd.Series(drops).groupby(features).sum().reindex(range(n_features))
    return (totals / totals.sum()).fillna(0)


# %% wrong="counts the splits" says="counts the splits"
def tree_mdi(features, drops, n_features):
    counts = np.bincount(features[features >= 0], minlength=n_features)
    return counts / max(counts.sum(), 1)


# %% wrong="a repeated feature keeps its last drop" says="several times"
def tree_mdi(features, drops, n_features):
    totals = np.zeros(n_features)
    totals[features[features >= 0]] += drops[features >= 0]
    return totals / (totals.sum() or 1)


# %% wrong="divides by zero" says="no drop to share"
def tree_mdi(features, drops, n_features):
    totals = np.array([drops[features == j].sum() for j in range(n_features)])
    return totals / totals.sum()
