# %% right="multiplies draw by draw"
def left_out_chance(n, draws):
    chance = 1
    for _ in range(draws):
        chance *= (n - 1) / n
    return chance


# %% right="binomial distribution"
from scipy.stats import binom


def left_out_chance(n, draws):
    return binom.pmf(0, draws, 1 / n)


# %% wrong="the in-bag share" says="chance of being in the sample"
def left_out_chance(n, draws):
    return 1 - (1 - 1 / n) ** draws


# %% wrong="always n draws" says="Use `draws` too"
def left_out_chance(n, draws):
    return (1 - 1 / n) ** n
