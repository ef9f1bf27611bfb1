# %% right="pandas draws it, on the current figure"
def plot_importance(importances, measure):
    ax = importances.sort_values().plot.barh(color="grey")
    ax.set_xlabel(measure)
    return ax


# %% right="a bar at a time, on an inverted axis"
def plot_importance(importances, measure):
    fig, ax = plt.subplots()
    ranked = sorted(importances.items(), key=lambda item: -item[1])
    for place, (_, value) in enumerate(ranked):
        ax.barh(place, value)
    ax.set_yticks(range(len(ranked)), [feature for feature, _ in ranked])
    ax.invert_yaxis()
    ax.axvline(0, color="black")
    ax.set(xlabel=measure, title="Feature importance")
    return fig


# %% wrong="the highest at the bottom" says="highest at the top"
def plot_importance(importances, measure):
    ranked = importances.sort_values(ascending=False)
    fig, ax = plt.subplots()
    ax.barh(ranked.index, ranked.values)
    ax.set_xlabel(measure)
    return ax


# %% wrong="sorts the values but not the names" says="sort the names together"
def plot_importance(importances, measure):
    fig, ax = plt.subplots()
    ax.barh(importances.index, sorted(importances))
    ax.set_xlabel(measure)
    return ax


# %% wrong="a fixed label" says="Label the x-axis"
def plot_importance(importances, measure):
    fig, ax = plt.subplots()
    return importances.sort_values().plot.barh(ax=ax, xlabel="MDI")
