# %% right="records"
def rate_table(curves):
    rows = []
    for rate, errors in sorted(curves.items()):
        best = errors.index(min(errors)) + 1
        rows.append((rate, best, min(errors), best == len(errors)))
    columns = ["rate", "best_round", "best_rmse", "needs_more"]
    return pd.DataFrame(rows, columns=columns).set_index("rate")


# %% right="a transposed dictionary"
def rate_table(curves):
    def describe(e):
        at = np.argmin(e)
        return {"best_rmse": e[at], "best_round": at + 1, "needs_more": at == len(e) - 1}

    return pd.DataFrame({rate: describe(e) for rate, e in curves.items()}).T


# %% wrong="counts from 0" says="Rounds count from 1"
def rate_table(curves):
    rows = [(np.argmin(e), min(e), np.argmin(e) == len(e) - 1) for e in curves.values()]
    return pd.DataFrame(rows, list(curves), ["best_round", "best_rmse", "needs_more"])


# %% wrong="a tie at the end" says="merely ties"
def rate_table(curves):
    rows = [(np.argmin(e) + 1, min(e), e[-1] == min(e)) for e in curves.values()]
    return pd.DataFrame(rows, list(curves), ["best_round", "best_rmse", "needs_more"])
