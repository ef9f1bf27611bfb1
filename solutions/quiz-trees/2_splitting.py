"""Choosing a split."""

from statistics import mean

from autograder.course.quiz import Choice, Number, question, right, table, wrong


def sse(values):
    centre = sum(values) / len(values)
    return sum((value - centre) ** 2 for value in values)


@question("The error in a node")
def node_error(draw):
    times = draw.integers(4, 10, 30)
    draw.require(sum(times) % 4 == 0)
    centre = mean(times)
    return Number(
        f"""
        A node holds four incidents, which took {", ".join(map(str, times))} minutes. What is its
        sum of squared errors (SSE)?
        """,
        right(
            sse(times),
            f"""The node predicts {centre}, and
            {" + ".join(f"{abs(time - centre)}²" for time in times)} = {sse(times):g}.""",
        ),
        wrong(sse(times) / 4, "That is the mean squared error. SSE is not divided by the count."),
        wrong(sum(abs(time - centre) for time in times), "Square each error before adding."),
        wrong(sum(time**2 for time in times), "Measure each error from the node's prediction."),
        within=0.1,
        hint="Find what the node predicts, then square each row's distance from that and add up.",
        proof=lambda lab: lab.node_totals(lab.regressor([0] * 4, times))[0],
    )


@question("What a split saves")
def error_saved(draw):
    left, others = draw.integers(2, 2, 18), draw.integers(3, 11, 40)
    both = left + others
    draw.require(sum(both) % 5 == 0 and sum(others) % 3 == 0)
    after = sse(left) + sse(others)
    return Number(
        f"""
        A split sends the targets {left} to one child and {others} to the other. By how much does
        it lower the sum of squared errors (SSE)?
        """,
        right(
            sse(both) - after,
            f"""The parent's SSE is {sse(both):g} and the children's are {sse(left):g} and
            {sse(others):g}, so the drop is {sse(both) - after:g}.""",
        ),
        wrong(after, "That is the SSE that remains. Compare it with the parent's."),
        wrong(sse(both), "That is the parent's SSE. The children still have some of it."),
        wrong(
            sse(both) - 0.4 * sse(left) - 0.6 * sse(others),
            "A sum already grows with its number of rows, so add the children's without weights.",
        ),
        within=0.1,
        hint="Work out three SSEs, each about its own mean: the parent's and each child's.",
        proof=lambda lab: lab.node_totals(lab.regressor([0, 0, 1, 1, 1], both)) @ [1, -1, -1],
    )


@question("Find the threshold")
def find_threshold(draw):
    x, y = sorted(draw.integers(5, 10, 60, 2)), draw.integers(5, 1, 16)
    cuts = {size: (x[size - 1] + x[size]) / 2 for size in range(1, 5)}
    costs = {size: sse(y[:size]) + sse(y[size:]) for size in cuts}
    best, second = sorted(cuts, key=costs.get)[:2]
    jumps = {size: abs(y[size] - y[size - 1]) for size in cuts}
    steepest = max(cuts, key=jumps.get)
    draw.require(costs[second] - costs[best] >= 5)
    return Number(
        f"""
        A regression tree of depth 1 is fitted to these rows. As in scikit-learn, its threshold lies
        halfway between two neighbouring values of $x$. Where?

        {table({"x": x, "y": y})}
        """,
        right(
            cuts[best],
            f"""The total SSE is {", ".join(f"{costs[s]:.1f} at {cuts[s]:g}" for s in cuts)}. The
            least is at {cuts[best]:g}.""",
        ),
        wrong(
            cuts[steepest],
            "That is where y jumps most between neighbours. A split is judged on all the rows.",
        ),
        wrong(x[best - 1], "That is a value of x. The threshold lies halfway to the next one."),
        wrong(mean(x), "That is the middle of x. It is the targets that decide where to cut."),
        within=0.1,
        hint="There are four candidates. For each, add the SSE of y on its left and on its right.",
        proof=lambda lab: lab.regressor(x, y, max_depth=1).tree_.threshold[0],
    )


@question("How many splits to try?")
def splits_to_try(draw):
    flats, largest, highest = draw.integer(6, 11), draw.integer(3, 7), draw.integer(4, 16)
    rooms = [draw.integer(1, largest) for _ in range(flats)]
    floors = [draw.integer(0, highest) for _ in range(flats)]
    first, second = len(set(rooms)) - 1, len(set(floors)) - 1
    return Number(
        f"""
        A node holds these {flats} flats. How many (feature, threshold) pairs does the tree have to
        compare, if it tries one threshold in each gap between a feature's values?

        {table({"Flat": range(1, flats + 1), "Rooms": rooms, "Floor": floors})}
        """,
        right(
            first + second,
            f"""Rooms has {first + 1} different values and so {first} gaps, and floor has {second}
            gaps: {first + second} in all.""",
        ),
        wrong(
            2 * (flats - 1), "No threshold can separate equal values, so repeats add no candidates."
        ),
        wrong(first + second + 2, "That counts the different values. Count the gaps between them."),
        wrong(first * second, "A split tests one feature, so the counts add and do not multiply."),
        within=0,
        hint="Sort each feature's different values and count the gaps.",
    )


@question("Four candidates")
def four_candidates(draw):
    names = draw.sample(["bedrooms", "bathrooms", "guests", "latitude"], 4)
    best, purest, even, famous = names
    total = draw.integer(500, 700, 20)
    candidates = {
        best: (draw.integer(62, 72), total * 6 // 10, total * 4 // 10),
        purest: (draw.integer(4, 9), draw.integer(5, 20, 5), total + draw.integer(60, 120, 10)),
        even: (50, total // 2 + 40, total // 2 + draw.integer(40, 80, 10)),
        famous: (draw.integer(25, 38), total * 3 // 10, total * 7 // 10 + draw.integer(20, 60, 10)),
    }
    shown = {name: candidates[name] for name in sorted(names)}
    return Choice(
        f"""
        A node has 100 listings. Here is the best cut on each feature. Over the whole tree so far,
        {famous} has been the most important feature. Which feature does this node split on?

        {table({"Feature": ["Rows going left", "SSE left", "SSE right"], **shown})}
        """,
        right(best, f"Its children's SSEs add up to {total}, the least of the four."),
        wrong(purest, "One tiny child is nearly pure, but the other child's error counts too."),
        wrong(even, "An even split earns no credit. Only the error that is left matters."),
        wrong(famous, "Each node chooses afresh from its own rows. Earlier splits have no say."),
    )


@question("Why that feature?")
def why_that_feature():
    return Choice(
        """
        Among entire homes, a price tree splits on bedrooms ≤ 1.5, although it could have used
        bathrooms or the number of guests. What can you conclude?
        """,
        right(
            "No other single cut left less squared error among those homes",
            "The search is local: every feature and threshold is tried on that node's rows alone.",
        ),
        wrong(
            "Bedrooms is the feature most correlated with price in the whole table",
            "The node sees only its own rows, and it scores cuts, not straight-line correlation.",
        ),
        wrong(
            "Bathrooms and guests say little about the price of those homes",
            "They may have come a close second. Correlated features often cut almost equally well.",
        ),
        wrong(
            "That cut leads to the best tree once later splits are added",
            "The tree never looks ahead. A cut that is worse now could have ended better.",
        ),
    )


@question("One step at a time")
def one_step_at_a_time():
    return Choice(
        """
        A server fails when exactly one of two switches, A and B, is on. All four settings are
        equally common in the training rows. A third feature, C, agrees with failure on 60% of the
        rows of each setting. You grow a tree of depth 2. What happens?
        """,
        right(
            "It splits on C first, and cannot fit the training rows perfectly",
            """Alone, A or B leaves both children half failures and gains nothing, so C wins. One
            level is then too few for A and B, though A then B would have been perfect.""",
        ),
        wrong(
            "It splits on A and then on B, and fits the training rows perfectly",
            "That is the best tree of depth 2, but splits are chosen one at a time, by gain now.",
        ),
        wrong(
            "It splits on C first, then goes back and replaces that split with A",
            "Growing never revisits a split, however the later ones turn out.",
        ),
        wrong(
            "It makes no split, since no feature predicts failure on its own",
            "C is weak, but its children are purer than their parent, and any gain will do.",
        ),
    )
