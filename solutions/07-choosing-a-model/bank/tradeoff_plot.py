# %% right="pandas draws it"
def plot_tradeoff(depths, squared_bias, variance, noise_sd):
    table = pd.DataFrame({"squared bias": squared_bias, "variance": variance}, index=depths)
    table["test MSE"] = table.sum(axis=1) + noise_sd * noise_sd
    return table.plot(xlabel="max_depth", ylabel="error", logy=True)


# %% right="pyplot, a legend from a list and a noise floor"
def plot_tradeoff(depths, squared_bias, variance, noise_sd):
    plt.plot(depths, noise_sd**2 + variance + squared_bias, "k")
    plt.plot(depths, variance, "r--", depths, squared_bias, "b:")
    plt.axhline(noise_sd**2, color="grey")
    plt.legend(["Test MSE", "Variance", "Bias²", "Noise"])
    plt.xlabel("depth")
    plt.ylabel("MSE")
    return plt.gca()


# %% wrong="does not square the noise" says="Square it"
def plot_tradeoff(depths, squared_bias, variance, noise_sd):
    fig, ax = plt.subplots()
    ax.plot(depths, squared_bias, label="squared bias")
    ax.plot(depths, variance, label="variance")
    ax.plot(depths, squared_bias + variance + noise_sd, label="test MSE")
    ax.set(xlabel="depth", ylabel="error")
    ax.legend()
    return ax


# %% wrong="the legend is in another order" says="legend does not match"
def plot_tradeoff(depths, squared_bias, variance, noise_sd):
    fig, ax = plt.subplots()
    for values in (variance, squared_bias, squared_bias + variance + noise_sd**2):
        ax.plot(depths, values)
    ax.set(xlabel="depth", ylabel="error")
    ax.legend(["squared bias", "variance", "test MSE"])
    return ax


# %% wrong="no x values" says="Pass `depths`"
def plot_tradeoff(depths, squared_bias, variance, noise_sd):
    fig, ax = plt.subplots()
    ax.plot(squared_bias, label="squared bias")
    ax.plot(variance, label="variance")
    ax.plot(squared_bias + variance + noise_sd**2, label="test MSE")
    ax.set(xlabel="depth", ylabel="error")
    ax.legend()
    return ax
