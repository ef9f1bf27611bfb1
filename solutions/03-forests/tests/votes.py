import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "votes"
points = 2

OTHER_VOTE = (
    "That is the other kind of vote. A hard vote picks classes first and then counts; a soft vote "
    "averages first and then picks."
)
EXAMPLE = np.array([[[0.6, 0.4]], [[0.6, 0.4]], [[0.0, 1.0]]])


@test_case(name="hard_vote on the worked example", points=0)
def test_hard_example(hard_vote):
    got = call(hard_vote, EXAMPLE)
    expect(
        got,
        [0],
        f"`hard_vote` returned {got!r}; expected [0], one class for the one row.",
        {OTHER_VOTE: [1]},
    )


@test_case(name="soft_vote on the worked example", points=0)
def test_soft_example(soft_vote):
    got = call(soft_vote, EXAMPLE)
    expect(
        got,
        [1],
        f"`soft_vote` returned {got!r}; expected [1], one class for the one row.",
        {OTHER_VOTE: [0]},
    )


def check(vote, right, other):
    # Eighths, and tree counts that are powers of two, keep every tie exact however it is added up.
    for trees, classes in [(8, 2), (4, 3), (16, 5), (1, 3)]:
        rng = np.random.default_rng(trees)
        shares = rng.multinomial(8, rng.dirichlet(np.ones(classes), (trees, 80))) / 8
        got = call(vote, shares)
        want = right(shares)
        expect(
            got,
            want,
            "The vote went wrong on other forests. Try one with several rows and three classes, "
            "and one with a tie, which goes to the lowest class.",
            mistakes={
                OTHER_VOTE: other(shares),
                "A tie must go to the lowest class number, not the highest.": (
                    classes - 1 - right(shares[:, :, ::-1])
                ),
            },
        )


@test_case(name="the hard vote", hidden=True)
def test_hard(hard_vote):
    check(hard_vote, reference.hard_vote, reference.soft_vote)


@test_case(name="the soft vote", hidden=True)
def test_soft(soft_vote):
    check(soft_vote, reference.soft_vote, reference.hard_vote)
