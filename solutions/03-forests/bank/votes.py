# %% right="plain Python"
def hard_vote(probabilities):
    winners = []
    for row in range(probabilities.shape[1]):
        ballots = [list(p).index(max(p)) for p in probabilities[:, row]]
        winners.append(max(sorted(set(ballots)), key=ballots.count))
    return winners


def soft_vote(probabilities):
    totals = sum(probabilities)
    return [list(row).index(max(row)) for row in totals]


# %% right="modes"
from scipy import stats


def hard_vote(probabilities):
    return stats.mode(probabilities.argmax(-1), axis=0).mode


def soft_vote(probabilities):
    return pd.DataFrame(probabilities.mean(0)).idxmax(axis=1)


# %% wrong="both are soft" says="other kind of vote"
def soft_vote(probabilities):
    return probabilities.mean(axis=0).argmax(axis=1)


def hard_vote(probabilities):
    return probabilities.sum(axis=0).argmax(axis=1)


# %% wrong="two classes only" says="three classes"
def hard_vote(probabilities):
    return ((probabilities[:, :, 1] > 0.5).mean(axis=0) > 0.5).astype(int)


def soft_vote(probabilities):
    return (probabilities[:, :, 1].mean(axis=0) > 0.5).astype(int)
