import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "gini"
points = 2
all_or_nothing = True


@test_case(name="the worked example", points=0)
def test_example(gini):
    got = call(gini, [0.8, 0.2])
    expect(got, 0.32, f"`gini([0.8, 0.2])` returned {got!r}; expected 1 − 0.64 − 0.04 = 0.32.")


@test_case(name="any number of classes", hidden=True)
def test_classes(gini):
    for classes in (1, 2, 3, 7):
        shares = np.random.default_rng(classes).dirichlet(np.ones(classes)).tolist()
        expect(
            call(gini, shares),
            reference.gini(shares),
            "`gini` went wrong on other proportions. Does it use every class?",
            mistakes={
                "`2p(1 − p)` holds for two classes only. Add up every class's squared share.": (
                    2 * shares[0] * (1 - shares[0])
                )
            },
        )
