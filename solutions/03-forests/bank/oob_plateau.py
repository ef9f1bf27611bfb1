# %% right="walks backwards"
def plateau(sizes, scores, tolerance):
    i = len(sizes) - 1
    while i > 0 and abs(scores[i - 1] - scores[-1]) <= tolerance:
        i -= 1
    return sizes[i]


# %% right="worst gap still to come"
def plateau(sizes, scores, tolerance):
    gaps = (pd.Series(scores, index=sizes) - scores[-1]).abs()
    worst = gaps.iloc[::-1].cummax()
    return worst[worst <= tolerance].index.min()


# %% wrong="first time close" says="must also stay close"
def plateau(sizes, scores, tolerance):
    for size, score in zip(sizes, scores):
        if abs(score - scores[-1]) <= tolerance:
            return size


# %% wrong="looks only below" says="too far above"
def plateau(sizes, scores, tolerance):
    for i, size in enumerate(sizes):
        if min(scores[i:]) >= scores[-1] - tolerance:
            return size
