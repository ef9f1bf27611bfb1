"""Lines or boxes."""

from autograder.course.quiz import Choice, Number, Several, chart, question, right, table, wrong


@question("Look before you fit")
def look_first(draw):
    shape = draw.choice(["diagonal", "box", "cut", "band"])
    x_name, y_name = draw.sample(["cpu", "memory", "disk", "traffic"], 2)
    x, y, width, height = (draw.integer(*span) for span in ((2, 4), (2, 4), (1, 2), (1, 2)))
    rising, shift, inside = draw.choice([False, True]), draw.integer(-1, 1), draw.choice([0, 1])

    def above_diagonal(a, b):
        return b - (a if rising else 8 - a) + shift

    rules = {
        "diagonal": lambda a, b: above_diagonal(a, b) > 0,
        "box": lambda a, b: x <= a <= x + width and y <= b <= y + height,
        "cut": lambda a, b: (a if rising else b) > x + width - 1,
        "band": lambda a, b: abs(above_diagonal(a, b)) <= 1,
    }
    points = [(a, b) for a in range(1, 8) for b in range(1, 8)]
    critical = [point for point in points if rules[shape](*point) == inside]
    line_can, tree_can = shape in ("diagonal", "cut"), shape in ("box", "cut")
    why = {
        "diagonal": "One slanted line divides them. A tree needs a staircase, with many leaves.",
        "box": "Four cuts fence in the block, and no single straight line can.",
        "cut": "One cut parallel to an axis is both a straight line and a split.",
        "band": "The band has two edges, too many for a line. Both slant, so a tree needs stairs.",
    }
    on_line = {
        True: "Logistic regression may put its one straight line at any angle.",
        False: "One straight line cannot fence a region in on more than one side.",
    }
    on_tree = {
        True: "Count the cuts parallel to the axes that this needs: five leaves allow four.",
        False: "A tree cuts parallel to the axes, and each step of a staircase takes another leaf.",
    }

    texts = {
        (True, False): "Only the logistic regression",
        (False, True): "Only the five-leaf tree",
        (True, True): "Both of the two models",
        (False, False): "Neither of the two models",
    }

    def by_fitting(lab):
        labels = [point in critical for point in points]
        line = lab.linear_model.LogisticRegression(C=1e4).fit(points, labels)
        boxes = lab.regressor(points, labels, max_leaf_nodes=5)
        return texts[tuple(list(model.predict(points)) == labels for model in (line, boxes))]

    def option(text, by_line, by_tree):
        slips = [on_line[line_can]] * (by_line != line_can) + [on_tree[tree_can]] * (
            by_tree != tree_can
        )
        return wrong(text, " ".join(slips)) if slips else right(text, why[shape])

    return Choice(
        """
        Which can classify all of these points correctly from the two features as they are: logistic
        regression, or a tree with at most five leaves?
        """,
        *(option(text, *claim) for claim, text in texts.items()),
        picture=chart(
            {"routine": [point for point in points if point not in critical], "critical": critical},
            x=(x_name, range(9)),
            y=(y_name, range(9)),
            joined=False,
        ),
        proof=by_fitting,
    )


@question("When both are high")
def both_high(draw):
    usual, spike = draw.integer(20, 50, 5), draw.integer(24, 60, 4)
    rows = {"CPU high": [0, 1, 0, 1], "Memory high": [0, 0, 1, 1]}
    minutes = [usual, usual, usual, usual + spike]
    return Number(
        f"""
        Incidents are slow only when CPU and memory are both high. You fit a linear regression to
        these four, with an intercept, the two indicators and no interaction term. What does it
        predict for the last one?

        {table({"Incident": range(1, 5), **rows, "Minutes": minutes})}
        """,
        right(
            usual + 0.75 * spike,
            f"""High CPU adds 0 minutes when memory is low and {spike} when it is high. The line has
            one slope for both cases, so it takes their average, {spike / 2:g}; likewise for memory.
            The line also passes through the mean, {usual + spike / 4:g} minutes, where both
            indicators are 0.5. The last incident is 0.5 higher on each: {usual + spike / 4:g} +
            0.5 × {spike / 2:g} + 0.5 × {spike / 2:g} = {usual + 0.75 * spike:g}.""",
        ),
        wrong(usual + spike, "To hit that and the other three, it would need an interaction term."),
        wrong(usual + spike / 4, "That is the overall mean. Each indicator does help on average."),
        wrong(usual + spike / 2, "That is the mean with one indicator high. Here both count."),
        within=0.5,
        unit="minutes",
        hint="""Each slope is the mean with that indicator at 1, less the mean with it at 0. The
        line passes through the mean of all four rows.""",
        proof=lambda lab: (
            lab.linear_model.LinearRegression()
            .fit(list(zip(*rows.values(), strict=True)), minutes)
            .predict([[1, 1]])[0]
        ),
    )


@question("What the line leaves over")
def line_leftovers():
    return Choice(
        """
        Resolution time is flat up to 60,000 requests a minute, and climbs steadily from there to
        100,000. You fit a straight line, and plot actual minus predicted against requests. What
        pattern do you see, from left to right?
        """,
        right(
            "Positive, then negative, then positive",
            """The line cuts across the bend: below the truth at both ends, and above it at the
            corner.""",
        ),
        wrong(
            "Negative, then positive, then negative",
            "That is predicted minus actual, or a curve that bends the other way.",
        ),
        wrong(
            "Zero up to the bend, then positive",
            """Least squares tilts the line to serve all of the rows, so it misses the flat part
            too.""",
        ),
        wrong(
            "An even scatter about zero throughout",
            "Residuals average zero overall, but need not do so in each stretch.",
        ),
    )


@question("On another scale")
def another_scale(draw):
    low, high = sorted(draw.integers(2, 2, 12))
    draw.require(high - low >= 4)
    before, after = (low**2 + high**2) / 2, (low + high) / 2
    return Number(
        rf"""
        A tree's best split falls between flats of {low**2} m² and {high**2} m², so its threshold is
        {before:g}. You replace area with $\sqrt{{\text{{area}}}}$ and refit. What is the threshold
        now, on the new scale?
        """,
        right(
            after,
            f"""The order is unchanged, so the split falls between the same flats, halfway from
            {low} to {high}. That is {after**2:g} m², so a new flat in the gap may change sides.""",
        ),
        wrong(before, "The rows are divided as before, but the threshold is in the new units."),
        wrong(
            before**0.5, "The tree takes the midpoint of the new values, not the old one's root."
        ),
        within=0.05,
        unit="metres",
        hint="Does the split divide the same rows? Where between them is a threshold put?",
        proof=lambda lab: lab.regressor([low, high], [0, 1]).tree_.threshold[0],
    )


@question("Metres to kilometres")
def metres_to_kilometres():
    return Several(
        """
        You change one useful feature from metres to kilometres, standardise nothing and refit with
        the same settings. Which models' predictions can change by more than rounding?
        """,
        right("The lasso", "The lasso charges for coefficient size, which depends on the units."),
        right("Nearest neighbours", "Distances depend on units, so the neighbours change."),
        wrong("A random forest", "Thresholds are rescaled with the feature, and no split changes."),
        wrong("Boosted trees", "Each tree sees only the order of the values, which is the same."),
        wrong("Least squares", "With no penalty, the coefficient simply grows a thousandfold."),
    )


@question("No formula in mind")
def no_formula():
    return Choice(
        """
        You have 20,000 rows, and suspect curves and interactions but cannot say which. On held-out
        rows a forest then scores slightly *worse* than a plain linear model. What is the best
        reading?
        """,
        right(
            "The pattern is close to linear, and steps only approximate it",
            "A forest assumes no formula, and pays for that when a simple one happens to be true.",
        ),
        wrong(
            "There is a bug, since a forest can fit whatever a line can",
            "Being able to approximate a slope is not the same as estimating it as precisely.",
        ),
        wrong(
            "The forest needed the interaction terms to be added by hand",
            "A split below another split already is an interaction.",
        ),
        wrong(
            "The features should have been standardised for the forest",
            "Splits depend on the order of the values, which standardising keeps.",
        ),
    )
