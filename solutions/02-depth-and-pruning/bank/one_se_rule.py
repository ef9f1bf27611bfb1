# %% right="pandas"
def one_se_alpha(alphas, fold_errors):
    folds = pd.DataFrame(fold_errors.T, columns=alphas)
    best = folds.mean().idxmin()
    return folds.columns[folds.mean() <= folds[best].mean() + folds[best].sem()][-1]


# %% right="walks down from the largest"
import statistics


def one_se_alpha(alphas, fold_errors):
    best = min(fold_errors.tolist(), key=sum)
    limit = statistics.mean(best) + statistics.stdev(best) / len(best) ** 0.5
    for alpha, row in zip(alphas[::-1], fold_errors[::-1]):
        if row.mean() <= limit:
            return alpha


# %% wrong="NumPy's default ddof" says="Use `ddof=1`"
def one_se_alpha(alphas, fold_errors):
    means = fold_errors.mean(axis=1)
    se = fold_errors[means.argmin()].std() / np.sqrt(fold_errors.shape[1])
    return alphas[means <= means.min() + se][-1]


# %% wrong="a standard deviation" says="Divide it by the square root"
def one_se_alpha(alphas, fold_errors):
    means = fold_errors.mean(axis=1)
    return alphas[means <= means.min() + fold_errors[means.argmin()].std(ddof=1)][-1]


# %% wrong="each alpha's own standard error" says="best row only"
def one_se_alpha(alphas, fold_errors):
    means = fold_errors.mean(axis=1)
    se = fold_errors.std(axis=1, ddof=1) / np.sqrt(fold_errors.shape[1])
    return alphas[means <= means.min() + se][-1]
