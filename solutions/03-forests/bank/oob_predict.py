# %% right="row by row"
def oob_predict(predictions, samples):
    result = []
    for i in range(predictions.shape[1]):
        votes = [predictions[b, i] for b, sample in enumerate(samples) if i not in sample]
        result.append(sum(votes) / len(votes) if votes else float("nan"))
    return result


# %% right="masked array"
def oob_predict(predictions, samples):
    in_bag = [np.isin(np.arange(predictions.shape[1]), sample) for sample in samples]
    return np.ma.array(predictions, mask=in_bag).mean(axis=0).filled(np.nan)


# %% wrong="the in-bag trees" says="trees that did see the row"
def oob_predict(predictions, samples):
    mask = np.array([np.isin(np.arange(predictions.shape[1]), s) for s in samples])
    return (predictions * mask).sum(axis=0) / mask.sum(axis=0)


# %% wrong="divides by every tree" says="not by all of them"
def oob_predict(predictions, samples):
    mask = np.array([~np.isin(np.arange(predictions.shape[1]), s) for s in samples])
    return (predictions * mask).mean(axis=0)


# %% wrong="zero marks the bag" says="where trees predict 0"
def oob_predict(predictions, samples):
    kept = predictions.copy()
    for b, sample in enumerate(samples):
        kept[b, sample] = 0
    return kept.sum(axis=0) / np.count_nonzero(kept, axis=0)
