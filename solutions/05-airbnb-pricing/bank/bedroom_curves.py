# %% right="pyplot, one prediction at a time"
def plot_bedroom_curves(models, listing, bedrooms, edge):
    plt.figure()
    for model in models.values():
        prices = []
        for count in bedrooms:
            listing["bedrooms"] = count
            prices.append(model.predict(listing)[0])
        plt.plot(bedrooms, prices, "o-")
    plt.legend(list(models))
    plt.axvline(x=edge)
    plt.xlabel("Number of bedrooms")
    plt.ylabel("price ($)")
    return plt.gca()


# %% right="pandas draws it"
def plot_bedroom_curves(models, listing, bedrooms, edge):
    rows = listing.loc[listing.index.repeat(len(bedrooms))].assign(bedrooms=bedrooms)
    curves = pd.DataFrame(
        {f"{name} model": m.predict(rows) for name, m in models.items()}, bedrooms
    )
    ax = curves.plot(xlabel="bedrooms", ylabel="Predicted prices")
    ax.axvline(edge, ls="--", label="edge of the data")
    ax.legend()
    return ax


# %% wrong="no legend" says="legend should name every model"
def plot_bedroom_curves(models, listing, bedrooms, edge):
    rows = pd.concat([listing] * len(bedrooms)).assign(bedrooms=bedrooms)
    _, ax = plt.subplots()
    for name, model in models.items():
        ax.plot(bedrooms, model.predict(rows), label=name)
    ax.axvline(edge)
    ax.set(xlabel="bedrooms", ylabel="price")
    return ax


# %% wrong="forgets the listing's other columns" says="others keep the listing's values"
def plot_bedroom_curves(models, listing, bedrooms, edge):
    rows = pd.DataFrame({"bedrooms": bedrooms}).reindex(columns=listing.columns, fill_value=0)
    ax = pd.DataFrame({name: m.predict(rows) for name, m in models.items()}, bedrooms).plot()
    ax.axvline(edge)
    ax.set(xlabel="bedrooms", ylabel="price")
    return ax


# %% wrong="names in alphabetical order" says="wrong name in the legend"
def plot_bedroom_curves(models, listing, bedrooms, edge):
    rows = pd.concat([listing] * len(bedrooms)).assign(bedrooms=bedrooms)
    _, ax = plt.subplots()
    for model in models.values():
        ax.plot(bedrooms, model.predict(rows))
    ax.legend(sorted(models))
    ax.axvline(edge)
    ax.set(xlabel="bedrooms", ylabel="price")
    return ax
