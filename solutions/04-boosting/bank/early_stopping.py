# %% right="a counter"
def stop_early(errors, patience):
    best, waited = 0, 0
    for i in range(1, len(errors)):
        if errors[i] < errors[best]:
            best, waited = i, 0
        else:
            waited += 1
            if waited >= patience:
                return best + 1, i + 1
    return best + 1, len(errors)


# %% right="the best of each prefix"
def stop_early(errors, patience):
    rounds = np.arange(1, len(errors) + 1)
    best = np.array([np.argmin(errors[:k]) + 1 for k in rounds])
    last = min([*rounds[rounds - best >= patience], len(errors)])
    return [best[last - 1], last]


# %% wrong="never resets the counter" says="start counting afresh"
def stop_early(errors, patience):
    best, waited = 0, 0
    for i in range(1, len(errors)):
        if errors[i] < errors[best]:
            best = i
        else:
            waited += 1
            if waited >= patience:
                return best + 1, i + 1
    return best + 1, len(errors)


# %% wrong="a tie improves" says="expected (2, 4)"
def stop_early(errors, patience):
    best = 0
    for i, error in enumerate(errors):
        if error <= errors[best]:
            best = i
        elif i - best == patience:
            break
    return best + 1, i + 1
