import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, close
from treecheck.plots import panels
from treecheck.solution import once
from treecheck.typed import mentions

OK_FORMAT = False
name = "bedroom_curves"
points = 3
all_or_nothing = True


def drawn(plot_bedroom_curves, models, listing, bedrooms, edge):
    panel = panels(call(plot_bedroom_curves, models, listing, bedrooms, edge))[0]
    assert mentions(panel.xlabel, "bedroom"), 'Label the x axis with the word "bedrooms".'
    assert mentions(panel.ylabel, "price"), 'Label the y axis with the word "price".'
    assert all(any(mentions(entry, model) for entry in panel.legend) for model in models), (
        "The legend should name every model. Give each line a `label`, and call `ax.legend()`."
    )
    assert any(len(line.x) > 1 and close(line.x, [edge] * len(line.x)) for line in panel.series), (
        "There is no vertical line at `edge`. Draw it with `ax.axvline(edge)`."
    )
    return panel


@once
def trial():
    from sklearn.linear_model import LinearRegression
    from sklearn.tree import DecisionTreeRegressor

    rng = np.random.default_rng(8)
    X = pd.DataFrame({"accommodates": rng.integers(1, 9, 90), "bedrooms": rng.integers(0, 6, 90)})
    X["borough_Manhattan"] = 1.0 * rng.integers(0, 2, 90)
    y = X @ [9, 35, 60] + rng.normal(50, 15, 90)
    models = {
        "straight": LinearRegression().fit(X, y),
        "shallow": DecisionTreeRegressor(max_depth=2, random_state=42).fit(X, y),
        "overgrown": DecisionTreeRegressor(random_state=42).fit(X, y),
    }
    listing = pd.DataFrame([[7, 2, 1.0]], columns=X.columns, index=[31])
    bedrooms = [1, 2, 3, 5, 8, 13]
    copies = pd.concat([listing.assign(bedrooms=count) for count in bedrooms])
    return models, listing, bedrooms, {key: model.predict(copies) for key, model in models.items()}


@test_case(name="the worked example", points=0)
def test_example(plot_bedroom_curves):
    from sklearn.linear_model import LinearRegression

    X = pd.DataFrame({"bedrooms": [1, 2, 3]})
    models = {"linear": LinearRegression().fit(X, [110, 140, 170])}
    panel = drawn(plot_bedroom_curves, models, X.head(1), [1, 2, 4], 3)
    assert panel.find([1, 2, 4], [110, 140, 200]), (
        "For the example, no line passes through (1, 110), (2, 140) and (4, 200). "
        "The counts go on the x axis, and the predictions on the y axis."
    )


@test_case(name="three models and another listing", hidden=True)
def test_unseen(plot_bedroom_curves):
    models, listing, bedrooms, curves = trial()
    panel = drawn(plot_bedroom_curves, models, listing, bedrooms, 4.5)
    for model, prices in curves.items():
        series = panel.find(bedrooms, prices)
        assert series, (
            "A model's line is missing or wrong. Draw every model on the same axes, and change "
            "only the column named `bedrooms`: the others keep the listing's values."
        )
        assert mentions(panel.legend_label(series), model), (
            "A line has the wrong name in the legend. Label each with its own key in `models`."
        )
