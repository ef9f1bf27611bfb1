# %% right="a table of formulas"
from scipy.special import expit


def negative_gradient(y, F, loss):
    return {"squared": y - F, "absolute": 1 * (y > F) - 1 * (y < F), "log": y - expit(F)}[loss]


# %% right="numerical slopes"
def negative_gradient(y, F, loss):
    value = {
        "squared": lambda f: (y - f) ** 2 / 2,
        "absolute": lambda f: abs(y - f),
        "log": lambda f: np.logaddexp(0, f) - y * f,
    }[loss]
    return list((value(F - 1e-4) - value(F + 1e-4)) / 2e-4)


# %% wrong="the wrong class" says="probability of class 0"
def negative_gradient(y, F, loss):
    if loss == "log":
        return y - 1 / (1 + np.exp(F))
    return y - F if loss == "squared" else np.sign(y - F)


# %% wrong="no zero" says="where `y` equals `F`"
def negative_gradient(y, F, loss):
    if loss == "log":
        return y - np.exp(F) / (1 + np.exp(F))
    return y - F if loss == "squared" else np.where(y > F, 1, -1)
