import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "staged_rmse"
points = 2
all_or_nothing = True

NO_ROOT = "That is the mean squared error. Take its square root."


def fitted(X, y, rounds, rate):
    from sklearn.ensemble import GradientBoostingRegressor

    model = GradientBoostingRegressor(n_estimators=rounds, learning_rate=rate, random_state=42)
    return model.fit(X, y)


@test_case(name="the worked example", points=0)
def test_example(staged_rmse):
    X, y = pd.DataFrame({"x": [1.0, 2.0]}), pd.Series([10.0, 30.0])
    got = call(staged_rmse, fitted(X, y, 2, 0.5), X, y)
    expect(
        got, [5, 2.5], f"`staged_rmse` returned {got!r}; expected [5, 2.5].", {NO_ROOT: [25, 6.25]}
    )


@once
def unseen():
    rng = np.random.default_rng(8)
    X = pd.DataFrame(rng.uniform(0, 10, (80, 3)), rng.permutation(80), ["a", "b", "c"])
    y = X["a"] * X["b"] + rng.normal(0, 10, 80)
    model = fitted(X.iloc[:50], y.iloc[:50], 9, 0.3)
    X, y = X.iloc[50:], y.iloc[50:]
    want = np.array(reference.staged_rmse(model, X, y))
    mistakes = {
        NO_ROOT: want**2,
        "That is the mean absolute error. Square, average, then take the root.": (
            [np.mean(np.abs(y - stage)) for stage in model.staged_predict(X)]
        ),
        "The model was fitted again, on the rows that should test it. Use it as it comes.": (
            reference.staged_rmse(fitted(X, y, 9, 0.3), X, y)
        ),
        "That is the error on the model's training rows. Use the `X` and `y` passed in.": (
            np.sqrt(model.train_score_)
        ),
    }
    return (model, X, y), want, mistakes


@test_case(name="a model on rows that it has not seen", hidden=True)
def test_unseen(staged_rmse):
    args, want, mistakes = unseen()
    expect(
        call(staged_rmse, *args),
        want,
        "`staged_rmse` went wrong on another model. Give one RMSE for each item that "
        "`model.staged_predict(X)` yields.",
        mistakes=mistakes,
    )
