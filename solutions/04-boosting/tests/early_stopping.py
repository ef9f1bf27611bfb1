from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "early_stopping"
points = 3
all_or_nothing = True


def mistakes(best, last):
    return {
        "Rounds count from 1, but positions in a list count from 0.": (best - 1, last - 1),
        "That waits one round too long. Stop once `patience` rounds have failed.": (best, last + 1),
        "The pair is the wrong way round: the best round comes first.": (last, best),
    }


@test_case(name="the worked examples", points=0)
def test_examples(stop_early):
    for patience, want in [(2, (2, 4)), (3, (5, 5))]:
        got = call(stop_early, [9, 7, 8, 7, 5], patience)
        message = f"`stop_early([9, 7, 8, 7, 5], {patience})` returned {got!r}; expected {want}."
        expect(got, want, message, mistakes(*want))


def check(stop_early, errors, patience, message):
    want = reference.stop_early(errors, patience)
    expect(call(stop_early, errors, patience), want, message, mistakes(*want))


@test_case(name="a curve with setbacks", hidden=True)
def test_setbacks(stop_early):
    errors = [20.5, 16.0, 16.5, 14.0, 15.5, 14.5, 13.0, 14.8, 14.2, 13.6, 13.3, 12.0, 12.5, 12.25]
    for patience in (1, 2, 3, 4, 5):
        check(
            stop_early,
            errors,
            patience,
            "`stop_early` went wrong on a curve with several setbacks. Compare each round with the "
            "best so far, not with the one before, and start counting afresh when one improves.",
        )


@test_case(name="level, rising and one-round curves", hidden=True)
def test_edges(stop_early):
    check(
        stop_early, [6.5, 4.0, 4.0, 4.0, 4.0, 1.0], 3, "Equalling the best error is no improvement."
    )
    for errors, patience in [([3e4, 4e4, 5e4, 6e4], 2), ([0.8, 0.5, 0.6], 10), ([2.5], 1)]:
        check(
            stop_early,
            errors,
            patience,
            "`stop_early` went wrong at an end. Try a curve that only rises, one that runs out "
            "before the patience does, and one with a single round.",
        )
