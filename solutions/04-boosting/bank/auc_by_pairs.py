# %% right="two loops"
def auc_by_pairs(labels, scores):
    wins = pairs = 0
    for label, score in zip(labels, scores):
        for other_label, other in zip(labels, scores):
            if label == 1 and other_label == 0:
                pairs += 1
                wins += 1 if score > other else 0.5 if score == other else 0
    return wins / pairs


# %% right="the sum of the ranks"
def auc_by_pairs(labels, scores):
    ranks = pd.Series(scores).rank()
    critical = labels.sum()
    wins = ranks[labels == 1].sum() - critical * (critical + 1) / 2
    return wins / (critical * (len(labels) - critical))


# %% wrong="ties lose" says="not as nothing"
def auc_by_pairs(labels, scores):
    return np.mean(scores[labels == 1][:, None] > scores[labels == 0])


# %% wrong="calls the library" says="Count the pairs yourself"
def auc_by_pairs(labels, scores):
    return roc_auc_score(labels, scores)
