# %% right="plain Python"
def make_folds(n_rows, k):
    size, spare = divmod(n_rows, k)
    folds, start = [], 0
    for i in range(k):
        stop = start + size + (i < spare)
        folds.append(([*range(start), *range(stop, n_rows)], list(range(start, stop))))
        start = stop
    return folds


# %% right="a generator over fold numbers"
def make_folds(n_rows, k):
    fold_of_row = np.sort(np.arange(n_rows) % k)
    for i in range(k):
        yield np.flatnonzero(fold_of_row != i), np.flatnonzero(fold_of_row == i)


# %% wrong="drops the remainder" says="never validated"
def make_folds(n_rows, k):
    size = n_rows // k
    blocks = [list(range(i * size, (i + 1) * size)) for i in range(k)]
    return [([row for row in range(n_rows) if row not in block], block) for block in blocks]


# %% wrong="all spare rows in the first block" says="shared out"
def make_folds(n_rows, k):
    edges = [0] + [n_rows % k + (i + 1) * (n_rows // k) for i in range(k)]
    blocks = [list(range(a, b)) for a, b in zip(edges, edges[1:])]
    return [([row for row in range(n_rows) if row not in block], block) for block in blocks]


# %% wrong="calls KFold" says="Cut the blocks yourself"
def make_folds(n_rows, k):
    return list(KFold(k).split(np.arange(n_rows)))
