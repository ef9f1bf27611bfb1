import numpy as np
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.solution import reference

OK_FORMAT = False
name = "oob_plateau"
points = 2
all_or_nothing = True

POSITION = "That is a position in the list. Return the size at that position."
FIRST_VISIT = "That is where the curve first comes close. It must also stay close."


@test_case(name="the worked example", points=0)
def test_example(plateau):
    got = call(plateau, [10, 20, 30, 40, 50], [0.60, 0.79, 0.75, 0.81, 0.80], 0.02)
    expect(
        got,
        40,
        f"`plateau` returned {got!r} on the example; expected the size 40.",
        {POSITION: 3, FIRST_VISIT: 20},
    )


@test_case(name="curves that wobble", hidden=True)
def test_wobbles(plateau):
    sizes = [10, 25, 40, 60, 90, 130, 200, 300, 420, 500]
    scores = [0.512, 0.698, 0.655, 0.683, 0.738, 0.709, 0.693, 0.706, 0.702, 0.700]
    gaps = np.array(scores) - scores[-1]
    for tolerance in (0.02, 0.008, 0.05, 0.004):
        want = reference.plateau(sizes, scores, tolerance)
        expect(
            call(plateau, sizes, scores, tolerance),
            want,
            "`plateau` went wrong on another curve. Compare each score with the last score, not "
            "with its neighbour or with the highest.",
            mistakes={
                POSITION: sizes.index(want),
                FIRST_VISIT: sizes[np.argmax(np.abs(gaps) <= tolerance)],
                "A score can be too far above the last one as well as too far below.": (
                    reference.plateau(sizes, np.minimum(gaps, 0).tolist(), tolerance)
                ),
            },
        )


@test_case(name="the ends of the curve", hidden=True)
def test_ends(plateau):
    for sizes, scores in [
        ([5, 8, 9], [0.71, 0.7, 0.72]),
        ([5, 8, 9], [0.1, 0.4, 0.7]),
        ([7], [0.3]),
    ]:
        expect(
            call(plateau, sizes, scores, 0.05),
            reference.plateau(sizes, scores, 0.05),
            "`plateau` went wrong at an end. Try a curve that is flat from the start, one that is "
            "still climbing at the last size, and one with a single point.",
        )


@test_case(name="a score right at the tolerance", hidden=True)
def test_boundary(plateau):
    sizes, scores = [15, 35, 55, 75], [0.25, 0.625, 0.875, 0.75]  # exact in binary
    expect(
        call(plateau, sizes, scores, 0.125),
        reference.plateau(sizes, scores, 0.125),
        "A score that is exactly `tolerance` away still counts as close.",
    )
