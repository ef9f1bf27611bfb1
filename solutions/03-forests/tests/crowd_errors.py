import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "crowd_errors"
points = 2
all_or_nothing = True


def mistakes(guesses, truth):
    guesses = np.asarray(guesses)
    members = np.mean((guesses - truth) ** 2)
    median = np.median(guesses)
    return {
        "The crowd's guess is the mean here, not the median.": (
            [members, (median - truth) ** 2, np.mean((guesses - median) ** 2)]
        ),
        "The disagreement divides by the number of guesses, not by one less as pandas does.": (
            [members, (guesses.mean() - truth) ** 2, guesses.var(ddof=1)]
        ),
    }


@test_case(name="the worked example", points=0)
def test_example(crowd_errors):
    got = call(crowd_errors, [7, 10, 16], 10)
    message = f"`crowd_errors([7, 10, 16], 10)` returned {got!r}; expected (15, 1, 14)."
    expect(got, [15, 1, 14], message, mistakes([7, 10, 16], 10))


@test_case(name="other crowds", hidden=True)
def test_unseen(crowd_errors):
    for size, truth in [(40, 512.5), (7, 431)]:
        guesses = np.random.default_rng(size).gamma(30, 15, size).round(1).tolist()
        want = reference.crowd_errors(guesses, truth)
        expect(
            call(crowd_errors, guesses, truth),
            want,
            "`crowd_errors` went wrong on another crowd. Check which two things each of the three "
            "distances lies between.",
            mistakes={
                "The crowd's error is a squared distance too.": [want[0], want[1] ** 0.5, want[2]],
                **mistakes(guesses, truth),
            },
        )


@test_case(name="a crowd of one", hidden=True)
def test_one(crowd_errors):
    expect(
        call(crowd_errors, [31.5], 24),
        reference.crowd_errors([31.5], 24),
        "`crowd_errors` went wrong on a single guess. How much can one person disagree?",
    )
