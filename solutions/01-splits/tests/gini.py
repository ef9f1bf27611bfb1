import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "gini"
points = 2
all_or_nothing = True


def impurity(gini, shares):
    """An answer may be written for lists or for arrays."""
    try:
        return call(gini, shares)
    except (TypeError, AttributeError):
        return call(gini, np.array(shares))


@test_case(name="the worked example", points=0)
def test_example(gini):
    got = impurity(gini, [0.8, 0.2])
    expect(
        got,
        0.32,
        f"`gini([0.8, 0.2])` returned {got!r}; expected 1 − 0.64 − 0.04 = 0.32.",
        mistakes={
            "`gini([0.8, 0.2])` returned 0.68, the chance that two draws agree. Take it from 1.": (
                0.68
            )
        },
    )


@test_case(name="any number of classes", hidden=True)
def test_classes(gini):
    rng = np.random.default_rng(6)
    many = rng.dirichlet(np.ones(11)).tolist()
    for shares in (many, [0.25, 0.0, 0.25, 0.5], rng.dirichlet([1, 1]).tolist(), [1.0]):
        expect(
            impurity(gini, shares),
            reference.gini(shares),
            "`gini` went wrong on other proportions. Use every class, equal shares and zeros "
            "included, and do not round.",
            mistakes={
                "`gini` works for two classes only. Add up the squared share of every class.": (
                    2 * shares[0] * (1 - shares[0])
                ),
                "`gini` looks at two classes only. Add up the squared share of every class.": (
                    1 - sum(share**2 for share in shares[:2])
                ),
            },
        )
