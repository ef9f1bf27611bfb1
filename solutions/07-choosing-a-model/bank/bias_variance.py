# %% right="variance as what is left of the squared error"
def bias_variance(predictions, truth):
    errors = predictions - truth
    bias2 = (errors.mean(0) ** 2).mean()
    return [bias2, (errors**2).mean() - bias2]


# %% right="column by column"
import statistics


def bias_variance(predictions, truth):
    gaps, spreads = [], []
    for column, target in zip(predictions.T.tolist(), truth):
        gaps.append((statistics.mean(column) - target) ** 2)
        spreads.append(statistics.pvariance(column))
    return sum(gaps) / len(gaps), sum(spreads) / len(spreads)


# %% wrong="the pandas default" says="ddof=0"
def bias_variance(predictions, truth):
    table = pd.DataFrame(predictions)
    return ((table.mean() - truth) ** 2).mean(), table.var().mean()


# %% wrong="squares after averaging" says="Square each column's gap"
def bias_variance(predictions, truth):
    return np.mean(predictions - truth) ** 2, predictions.var(axis=0).mean()


# %% wrong="the whole error as bias" says="variance included"
def bias_variance(predictions, truth):
    return np.mean((predictions - truth) ** 2), predictions.var(axis=0).mean()


# %% wrong="the median prediction" says="not the median"
def bias_variance(predictions, truth):
    return np.mean((np.median(predictions, axis=0) - truth) ** 2), predictions.var(axis=0).mean()
