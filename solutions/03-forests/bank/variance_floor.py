# %% right="counts up"
def forest_variance(variance, rho, n_trees):
    return variance * (1 + (n_trees - 1) * rho) / n_trees


def trees_needed(variance, rho, target):
    if target <= rho * variance:
        return float("inf")
    trees = 1
    while forest_variance(variance, rho, trees) > target:
        trees += 1
    return trees


# %% right="the covariance matrix"
def forest_variance(variance, rho, n_trees):
    covariance = np.full((n_trees, n_trees), rho * variance, dtype=float)
    np.fill_diagonal(covariance, variance)
    return covariance.mean()


def trees_needed(variance, rho, target):
    share = target / variance
    return np.ceil((1 - rho) / (share - rho)) if share > rho else np.inf


# %% wrong="rounds down" says="Round up"
def forest_variance(variance, rho, n_trees):
    return rho * variance + (1 - rho) * variance / n_trees


def trees_needed(variance, rho, target):
    if target <= rho * variance:
        return math.inf
    return int((1 - rho) * variance / (target - rho * variance))


# %% wrong="forgets the floor" says="at or below the floor"
def forest_variance(variance, rho, n_trees):
    return rho * variance + (1 - rho) * variance / n_trees


def trees_needed(variance, rho, target):
    return max(1, math.ceil((1 - rho) * variance / (target - rho * variance)))
