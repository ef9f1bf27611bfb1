# %% right="fills the blanks with an extreme value, calling sse"
def missing_side(x, y, threshold):
    if not np.isnan(x).any():
        return "left" if np.mean(x <= threshold) >= 0.5 else "right"
    scores = {}
    for side, filler in [("left", -np.inf), ("right", np.inf)]:
        filled = np.where(np.isnan(x), filler, x)
        scores[side] = sse(y[filled <= threshold]) + sse(y[filled > threshold])
    return min(scores, key=scores.get)


# %% right="the rise in SSE from a merge"
def missing_side(x, y, threshold):
    blanks, sides = y[pd.isna(x)], {"left": y[x <= threshold], "right": y[x > threshold]}
    if blanks.size == 0:
        return max(sides, key=lambda side: sides[side].size)
    rise = lambda child: (child.mean() - blanks.mean()) ** 2 / (1 / child.size + 1 / blanks.size)
    return min(sides, key=lambda side: rise(sides[side]))


# %% wrong="the nearer mean" says="chose the worse side"
def missing_side(x, y, threshold):
    blanks, sides = y[np.isnan(x)], {"left": y[x <= threshold], "right": y[x > threshold]}
    if blanks.size == 0:
        return max(sides, key=lambda side: sides[side].size)
    return min(sides, key=lambda side: abs(sides[side].mean() - blanks.mean()))


# %% wrong="no rule for complete data" says="nothing is missing"
def missing_side(x, y, threshold):
    if_left = sse(y[~(x > threshold)]) + sse(y[x > threshold])
    if_right = sse(y[x <= threshold]) + sse(y[~(x <= threshold)])
    return "left" if if_left < if_right else "right"


# %% wrong="always the larger child" says="add the SSE of both children"
def missing_side(x, y, threshold):
    return "left" if (x <= threshold).sum() > (x > threshold).sum() else "right"
