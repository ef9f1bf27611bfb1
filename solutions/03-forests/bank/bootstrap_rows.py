# %% right="one draw at a time"
def bootstrap_rows(n, rng):
    sample = [int(rng.random() * n) for _ in range(n)]
    return sample, [row for row in range(n) if row not in sample]


# %% right="choice and a set"
def bootstrap_rows(n, rng):
    sample = rng.choice(n, n, replace=True)
    return [sample, set(range(n)) - set(sample)]


# %% right="multinomial counts"
def bootstrap_rows(n, rng):
    counts = rng.multinomial(n, np.ones(n) / n)
    return np.repeat(np.arange(n), counts), np.flatnonzero(counts == 0)


# %% wrong="without replacement" says="this is a shuffle"
def bootstrap_rows(n, rng):
    sample = rng.choice(n, n, replace=False)
    return sample, np.setdiff1d(range(n), sample)


# %% wrong="never the last row" says="leaves out its upper limit"
def bootstrap_rows(n, rng):
    sample = rng.integers(0, n - 1, n)
    return sample, np.setdiff1d(range(n), sample)


# %% wrong="its own seed" says="Two seeds gave the same sample"
def bootstrap_rows(n, rng):
    sample = np.random.default_rng(42).integers(0, n, n)
    return sample, np.setdiff1d(range(n), sample)
