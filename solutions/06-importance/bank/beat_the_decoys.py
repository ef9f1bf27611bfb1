# %% right="plain Python"
def above_decoys(importances, decoys):
    scores = dict(importances)
    kept = [f for f in scores if all(scores[f] > scores[decoy] for decoy in decoys)]
    return sorted(kept, key=scores.get, reverse=True)


# %% right="by rank"
def above_decoys(importances, decoys):
    ranks = importances.rank(ascending=False, method="min").sort_values()
    return ranks.index[ranks < ranks[decoys].min()]


# %% wrong="keeps a tie" says="only ties"
def above_decoys(importances, decoys):
    real = importances.drop(decoys).sort_values(ascending=False)
    return real[real >= importances[decoys].max()].index.tolist()


# %% wrong="unsorted" says="most important first"
def above_decoys(importances, decoys):
    return importances.index[importances > importances[decoys].max()].tolist()


# %% wrong="beats any one decoy" says="beat them all"
def above_decoys(importances, decoys):
    real = importances.drop(decoys).sort_values(ascending=False)
    return real[real > importances[decoys].min()].index.tolist()
