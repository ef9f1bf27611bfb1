# %% right="pandas"
def plot_rates(curves):
    table = pd.DataFrame(curves)
    table.index += 1
    return table.plot(xlabel="Number of trees", ylabel="RMSE", logx=True)


# %% right="pyplot, with the legend given as a list"
def plot_rates(curves):
    plt.figure()
    for rate in sorted(curves):
        plt.plot(np.arange(len(curves[rate])) + 1, curves[rate])
    plt.legend([f"η = {rate:.2f}" for rate in sorted(curves)])
    plt.xlabel("boosting rounds")
    plt.ylabel("validation rmse")
    return plt.gca()


# %% wrong="counts from 0" says="start at round 0"
def plot_rates(curves):
    fig, ax = plt.subplots()
    for rate, errors in curves.items():
        ax.plot(errors, label=rate)
    ax.set(xlabel="Round", ylabel="RMSE")
    ax.legend()
    return ax


# %% wrong="no legend" says="Add a legend"
def plot_rates(curves):
    fig, ax = plt.subplots()
    for rate, errors in curves.items():
        ax.plot(range(1, len(errors) + 1), errors, label=rate)
    ax.set(xlabel="Round", ylabel="RMSE")
    return ax


# %% wrong="the legend in another order" says="each line's own rate"
def plot_rates(curves):
    fig, ax = plt.subplots()
    for errors in curves.values():
        ax.plot(range(1, len(errors) + 1), errors)
    ax.set(xlabel="Round", ylabel="RMSE")
    ax.legend(sorted(curves))
    return ax
