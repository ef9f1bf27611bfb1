import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import once, reference

OK_FORMAT = False
name = "boost_stages"
points = 2
all_or_nothing = True


def fitted(X, targets):
    from sklearn.tree import DecisionTreeRegressor

    return [DecisionTreeRegressor(max_depth=2, random_state=42).fit(X, y) for y in targets]


def mistakes(want, start, rate):
    return {
        "Every stage is the final one. `+=` changes the array that you stored, so store a copy.": (
            [want[-1]] * len(want)
        ),
        "The trees went in at full strength. Scale each by `rate`.": start + (want - start) / rate,
        "The starting prediction is missing from the stages.": want - start,
        "Leave out the starting prediction: the first row comes after one tree.": (
            [np.full(want.shape[1], start), *want]
        ),
        "That is only the last stage. Return one for each round.": want[-1],
        "Rounds go down and the rows of `X` go across. Transpose the result.": want.T,
    }


@test_case(name="the worked example", points=0)
def test_example(boost_stages):
    X = pd.DataFrame({"x": [1.0, 2.0]})
    got = call(boost_stages, 20.0, fitted(X, [[-10, 10], [-5, 5]]), 0.5, X)
    want = [[15, 25], [12.5, 27.5]]
    expect(
        got,
        want,
        f"`boost_stages` returned {got!r}; expected {want}.",
        mistakes(np.array(want), 20, 0.5),
    )


@once
def unseen(rounds, start, rate):
    rng = np.random.default_rng(rounds)
    X = pd.DataFrame(rng.uniform(0, 10, (30, 2)), rng.permutation(30), ["a", "b"])
    trees, new = fitted(X, rng.normal(0, 20, (rounds, 30))), X.iloc[:9] + 0.4
    want = reference.boost_stages(start, trees, rate, new)
    return (start, trees, rate, new), want, mistakes(want, start, rate)


@test_case(name="every stage of other models", hidden=True)
def test_unseen(boost_stages):
    for settings in [(5, 47.25, 0.2), (1, -3.5, 0.9)]:
        args, want, known = unseen(*settings)
        expect(
            call(boost_stages, *args),
            want,
            "`boost_stages` went wrong on another model. Each stage is the one before it plus "
            "`rate` times the next tree's predictions.",
            mistakes=known,
        )
