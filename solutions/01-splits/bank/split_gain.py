# %% right="NumPy, calling gini"
def split_gain(left, right):
    def node(labels):
        return gini(np.unique(labels, return_counts=True)[1] / len(labels))

    both = np.concatenate([left, right])
    return node(both) - np.average([node(left), node(right)], weights=[len(left), len(right)])


# %% right="pandas, on its own"
def split_gain(left, right):
    rows = pd.Series([*left, *right])
    sides = [rows[: len(left)], rows[len(left) :]]
    purity = lambda labels: (labels.value_counts(normalize=True) ** 2).sum()
    return sum(len(side) / len(rows) * purity(side) for side in sides) - purity(rows)


# %% right="a share for every class, zeros included"
def split_gain(left, right):
    left, right = list(left), list(right)
    classes = set(left + right)
    g = [gini([s.count(c) / len(s) for c in classes]) for s in (left + right, left, right)]
    w = len(left) / (len(left) + len(right))
    return g[0] - w * g[1] - (1 - w) * g[2]


# %% wrong="a plain average of the children" says="Weight each by its share"
def split_gain(left, right):
    g = lambda labels: 1 - sum((n / len(labels)) ** 2 for n in Counter(labels).values())
    return g([*left, *right]) - (g(left) + g(right)) / 2


# %% wrong="forgets the parent" says="Subtract it from the parent's"
def split_gain(left, right):
    g = lambda labels: gini([n / len(labels) for n in Counter(labels).values()])
    return (len(left) * g(left) + len(right) * g(right)) / (len(left) + len(right))


# %% wrong="0/1 labels only" says="more than two classes"
def split_gain(left, right):
    g = lambda labels: 2 * np.mean(labels) * (1 - np.mean(labels))
    n = len(left) + len(right)
    return g([*left, *right]) - len(left) / n * g(left) - len(right) / n * g(right)
