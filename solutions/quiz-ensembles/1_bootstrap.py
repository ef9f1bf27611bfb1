"""The bootstrap and out-of-bag rows."""

import math
from statistics import mean

from autograder.course.quiz import Choice, Number, Several, question, right, table, wrong


@question("Left out")
def left_out(draw):
    rows, draws = draw.integer(5, 12), draw.integer(3, 9)
    draw.require(draws < rows)
    missed = (1 - 1 / rows) ** draws
    return Number(
        f"""
        A forest has {rows} training rows. With `max_samples={draws}`, each tree draws {draws} of
        them with replacement. For what share of the trees, between 0 and 1, do you expect the first
        row to be out of bag?
        """,
        right(
            missed,
            f"""Each draw misses it with probability {rows - 1}/{rows}, and all {draws} must:
            ({rows - 1}/{rows})^{draws} = {missed:.3f}.""",
        ),
        wrong(1 - missed, "That is the share of trees that do see the row."),
        wrong(1 - draws / rows, "That is sampling without replacement. Here draws can repeat."),
        wrong(1 / math.e, "1/e is the limit for a large sample of the same size as the data."),
        within=0.005,
        hint="What is the chance that one draw misses the row? Every draw has to miss it.",
        proof=lambda lab: lab.simulate(
            lambda rng, trials: rng.integers(rows, size=(trials, draws)).all(axis=1)
        ).mean(),
    )


@question("How much does one tree see?")
def rows_seen(draw):
    rows = draw.integer(1200, 9600, 400)
    seen = rows * (1 - (1 - 1 / rows) ** rows)
    return Number(
        f"""
        Each tree of a forest is fitted to a bootstrap sample of {rows} rows, drawn from a table of
        {rows}. About how many *different* rows does one tree see?
        """,
        right(seen, f"A row is missed with probability near 1/e, so 0.632 × {rows} ≈ {seen:.0f}."),
        wrong(rows - seen, "That is about how many rows the tree never sees."),
        wrong(rows, "The sample has that many rows, but many of them are repeats."),
        wrong(rows / 2, "A row is more likely to be drawn than not. Work out how much more."),
        within=rows // 100,
        hint="Find the chance that all the draws miss a given row.",
        proof=lambda lab: lab.simulate(
            lambda rng, trials: mean(len(set(r)) for r in rng.integers(rows, size=(trials, rows))),
            20,
        ),
    )


@question("Who may judge this row?")
def fair_judges(draw):
    row = draw.integer(1, 5)
    others = [other for other in range(1, 6) if other != row]

    def sample(copies):
        drawn = [row] * copies + [draw.choice(others) for _ in range(5 - copies)]
        return "The tree fitted to rows " + ", ".join(map(str, draw.sample(drawn, 5)))

    judges = draw.integer(1, 2)
    return Several(
        f"""
        A forest is fitted to rows 1 to 5. Which trees make the out-of-bag prediction for row {row}?
        """,
        right(sample(0), f"Only a tree whose sample lacks row {row} can judge it as a new row."),
        *[right(sample(0), "Every such tree takes part.") for _ in range(judges - 1)],
        wrong(sample(1), "One copy of the row is enough for a deep tree to memorise it."),
        wrong(sample(2), "A row drawn twice is doubly in the bag. Repeats are not set aside."),
        *[
            wrong(
                sample(3), "This tree leaves out other rows, but it has seen this one most of all."
            )
            for _ in range(judges - 1)
        ],
        wrong(
            "A further tree, fitted to the other four rows", "No new tree is ever fitted for it."
        ),
    )


@question("An out-of-bag prediction")
def unseen_prediction(draw):
    copies = draw.sample([0, 0, draw.choice([0, 1]), 1, 2, 1], 6)
    says = [draw.integer(58, 64) if seen else draw.integer(35, 56) for seen in copies]
    outside = [value for value, seen in zip(says, copies, strict=True) if not seen]
    inside = [value for value, seen in zip(says, copies, strict=True) if seen]
    rows = {"Tree": range(1, 7), "Copies in its sample": copies, "Prediction": says}
    return Number(
        f"""
        The table shows how often one training incident was drawn for each of six trees, and what
        each predicts for it. What is its out-of-bag prediction?

        {table(rows)}
        """,
        right(mean(outside), f"The trees that never drew it say {outside}: {mean(outside):.1f}."),
        wrong(mean(says), "That is the whole forest's prediction, and some trees saw the answer."),
        wrong(mean(inside), "Those are the trees that were fitted to this incident."),
        wrong(sum(outside) / 6, "Divide by the number of trees that took part, not by all six."),
        within=0.1,
        unit="minutes",
        hint="Average the trees for which this incident is new.",
    )


@question("Out of bag, with few trees")
def few_trees():
    return Choice(
        """
        A forest has only 10 trees. How do you expect its out-of-bag error to compare with its error
        on a large test set?
        """,
        right(
            "Higher: each row is predicted by only about four of the trees",
            """An average of four trees is noisier than one of ten. The gap closes as trees are
            added.""",
        ),
        wrong(
            "Lower: each row has been used to fit about six of the trees",
            "Those trees take no part in that row's out-of-bag prediction.",
        ),
        wrong(
            "Equal: both use all ten trees, on rows that are new to them",
            "Hardly any training row is new to all ten trees.",
        ),
        wrong(
            "Zero: deep trees fit all of their training rows exactly",
            "A tree fits its own sample exactly, but it is scored on the rows outside it.",
        ),
    )


@question("Enough trees")
def enough_trees(draw):
    spans = (5, 10, 5), (15, 30, 5), (40, 80, 10), (90, 160, 10), (200, 300, 50), (400, 600, 100)
    sizes = [draw.integer(*span) for span in spans]
    final, enough = draw.integer(740, 820), draw.integer(2, 3)
    behind = [draw.integer(90, 120), draw.integer(35, 50), draw.integer(14, 22), 3, -2, 0]
    behind[enough] = draw.integer(5, 8)
    scores = [f"{(final - gap) / 1000:.3f}" for gap in behind]
    return Number(
        f"""
        Every tree slows your service down, and you will give up 0.01 of out-of-bag $R^2$ against
        the largest forest for the sake of speed. How many trees do you ship?

        {table({"Trees": sizes, "Out-of-bag R²": scores})}
        """,
        right(
            sizes[enough],
            f"It is the smallest forest that scores {(final - 10) / 1000:.3f} or more.",
        ),
        wrong(
            sizes[-2],
            "That is the top score, but wobbles so small are chance. Fewer trees will do.",
        ),
        wrong(sizes[-1], "That meets the target, and so do much quicker forests."),
        wrong(sizes[enough - 1], "That forest is more than 0.01 behind the largest."),
        within=0,
        unit="trees",
        hint="Take 0.01 from the last score, and find the first forest that reaches it.",
    )
