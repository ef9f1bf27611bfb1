# %% right="takes away the clipped part"
def soft_threshold(coefficients, alpha):
    return coefficients - np.clip(coefficients, -alpha, alpha)


# %% right="three cases"
def soft_threshold(coefficients, alpha):
    return [b - alpha if b > alpha else b + alpha if b < -alpha else 0 for b in coefficients]


# %% wrong="drops but does not shrink" says="survivors must shrink"
def soft_threshold(coefficients, alpha):
    return np.where(np.abs(coefficients) > alpha, coefficients, 0)


# %% wrong="overshoots zero" says="Stop it at zero"
def soft_threshold(coefficients, alpha):
    return coefficients - alpha * np.sign(coefficients)


# %% wrong="divides by a zero coefficient" says="a coefficient of 0"
def soft_threshold(coefficients, alpha):
    return coefficients / abs(coefficients) * np.maximum(abs(coefficients) - alpha, 0)
