"""Depth and overfitting."""

from autograder.course.quiz import (
    Choice,
    Matching,
    Number,
    Several,
    chart,
    pair,
    question,
    right,
    table,
    wrong,
)


@question("Where overfitting begins")
def overfitting_begins(draw):
    best, low = draw.integer(2, 8), draw.integer(11, 14)
    depths = range(1, 11)
    test = [
        round(low + (2.2 * (best - d) if d < best else 1.3 * (d - best) ** 0.7), 1) for d in depths
    ]
    train = [round((test[0] - 1) * 0.76 ** (d - 1), 1) for d in depths]
    return Number(
        """
        The chart shows the RMSE of trees of each depth. After which depth does going deeper start
        to make the predictions for new rows worse?
        """,
        right(best, f"The held-out error is lowest at depth {best} and climbs after it."),
        wrong(10, "Training error always falls with depth. Follow the other curve."),
        wrong(1, "A gap between the curves is no harm in itself while held-out error still falls."),
        wrong(best + 1, "That tree is already worse. Give the last depth that still helped."),
        within=0,
        hint="Only one of the curves speaks for new rows. Find its lowest point.",
        picture=chart(
            {
                "training": list(zip(depths, train, strict=True)),
                "held-out": list(zip(depths, test, strict=True)),
            },
            x=("depth", depths),
            y=("RMSE", range(0, 31, 5)),
        ),
    )


@question("Choose, then report")
def choose_then_report(draw):
    depths = [3, 5, 7, 9, 12]
    chosen, lucky = draw.choice([(1, 2), (2, 1), (2, 3), (3, 2)])
    peak = draw.integer(56, 66)
    validated = [(peak - 3 * abs(at - chosen)) / 100 for at in range(5)]
    test = [(peak + 3 - draw.integer(2, 4) * abs(at - lucky)) / 100 for at in range(5)]
    train = [(peak + 4 + 6 * at) / 100 for at in range(5)]
    rows = {"Training": train, "Cross-validation": validated, "Test": test}
    return Number(
        f"""
        You must choose a depth, and then report an honest $R^2$ for the chosen tree on new
        listings. Which number in this table do you report?

        {table({"Depth": depths} | {name: map("{:.2f}".format, row) for name, row in rows.items()})}
        """,
        right(
            test[chosen],
            f"""Cross-validation chooses depth {depths[chosen]}. The test set had no part in that,
            so its {test[chosen]:g} is an honest estimate.""",
        ),
        wrong(
            test[lucky], "Picking the best test score uses the test set to tune, which flatters."
        ),
        wrong(
            test[-1], "That depth has the best training score, which always favours the deepest."
        ),
        # With every other test score listed, a draw that repeats the key is refused as ambiguous.
        *(
            wrong(test[at], f"That is the test score at depth {depths[at]}, which was not chosen.")
            for at in range(4)
            if at not in (chosen, lucky)
        ),
        wrong(validated[chosen], "That score made the choice. Report one that had no part in it."),
        wrong(train[-1], "That measures how well the deepest tree remembers its own rows."),
        within=0.002,
        hint="Choose with one row of the table, and report from another.",
    )


@question("Room for leaves")
def room_for_leaves(draw):
    depth, least = draw.integer(4, 8), draw.choice([5, 10, 20, 25])
    rows = least * draw.integer(2**depth // 2, 2**depth * 3 // 2, 2)
    by_depth, by_rows = 2**depth, rows // least
    return Number(
        f"""
        A tree is fitted to {rows} rows with `max_depth={depth}` and `min_samples_leaf={least}`. At
        most how many leaves can it have?
        """,
        right(
            min(by_depth, by_rows),
            f"Depth allows {by_depth} leaves and the rows allow {by_rows}. The smaller one binds.",
        ),
        wrong(max(by_depth, by_rows), "That meets one of the limits. Both must hold at once."),
        wrong(2 * depth, "Each level can double the number of leaves, not just add two."),
        within=0,
        hint="Work out how many leaves each setting allows on its own.",
    )


@question("No limits")
def no_limits(draw):
    rooms, prices = sorted(draw.integers(4, 1, 7)), draw.integers(5, 80, 200, 10)
    twin = draw.integer(0, 3)
    rooms.insert(twin, rooms[twin])
    gap = abs(prices[twin] - prices[twin + 1])
    return Number(
        f"""
        A regression tree with no limits is fitted to these five listings. What is its sum of
        squared errors on the same five?

        {table({"Rooms": rooms, "Price": prices})}
        """,
        right(
            gap**2 / 2,
            f"""The two listings with {rooms[twin]} rooms share a leaf, and each is {gap / 2:g} from
            its mean: 2 × {gap / 2:g}² = {gap**2 / 2:g}. The rest are fitted exactly.""",
        ),
        wrong(0, "A tree can give each row its own leaf only if the features tell them all apart."),
        wrong(gap**2, "A leaf with two rows predicts their mean, not one of their prices."),
        wrong(gap**2 / 4, "That is one row's squared error. Its leaf has another row."),
        within=0.5,
        hint="Which rows can no threshold separate, and what does their leaf predict?",
        proof=lambda lab: (
            (lab.regressor(rooms, prices).predict(lab.column(rooms)) - prices) ** 2
        ).sum(),
    )


@question("A bedroom that costs money")
def costly_bedroom():
    return Choice(
        """
        A tree of depth 20 prices a flat with 4 bedrooms and 3 bathrooms well below one with 3
        bedrooms and 3 bathrooms. You refit it on a fresh sample from the same city. What is most
        likely?
        """,
        right(
            "This dip changes or vanishes, and other dips turn up elsewhere",
            "Rare combinations get leaves of a few rows, whose means follow those rows' quirks.",
        ),
        wrong(
            "The same dip returns, since a deep tree has very little bias",
            "Low bias means right on average over samples. Any one deep tree may be far off.",
        ),
        wrong(
            "Every dip vanishes, since prices in the city rise with bedrooms",
            "The fresh sample has quirks of its own, and the tree knows nothing about order.",
        ),
        wrong(
            "The very same tree returns, since fitting has no random step",
            "The same rows give the same tree. Other rows can change even the first split.",
        ),
    )


@question("Four samples, four trees")
def four_samples(draw):
    truth, lean = draw.integer(150, 250, 10), draw.integer(10, 30, 5) * draw.choice([-1, 1])
    near, far = sorted(draw.integers(2, 10, 60, 10))
    says = [truth + lean + step for step in draw.sample([-far, -near, near, far], 4)]
    variance = (near**2 + far**2) / 2
    error = variance + lean**2
    return Number(
        f"""
        Depending on its training sample, a deep tree prices one flat at
        {", ".join(map(str, says))} dollars, each equally often. The true price is {truth}. What
        share of the tree's mean squared error on this flat, between 0 and 1, is due to variance?
        """,
        right(
            variance / error,
            f"""The predictions have mean {truth + lean} and variance {variance:g}. The squared
            bias is {abs(lean)}² = {lean**2}, so the share is {variance:g}/{error:g} =
            {variance / error:.3f}.""",
        ),
        wrong(lean**2 / error, "That is the share of bias, the error of the average prediction."),
        wrong(1, "Variance is measured about the predictions' own mean, not about the truth."),
        wrong(
            variance**0.5 / (variance**0.5 + abs(lean)),
            "It is the squares that add up: variance and squared bias.",
        ),
        within=0.005,
        hint="Compare the predictions' spread about their own mean with that about the truth.",
        proof=lambda lab: lab.np.var(says) / lab.metrics.mean_squared_error([truth] * 4, says),
    )


@question("Read the scores")
def read_scores(draw):
    good = draw.integer(60, 68)

    def scores(train, test):
        return f"Training R² {train / 100:.2f}, held-out R² {test / 100:.2f}"

    low = draw.integer(28, 38)
    return Matching(
        """
        Three trees of different depths are fitted to the same listings, on which no model has
        beaten a held-out $R^2$ of 0.70. Match each to the best next step.
        """,
        pair(
            scores(low + 1, low),
            "Let it grow deeper",
            "Scores that are close together and both poor are a sign of underfitting.",
        ),
        pair(
            scores(draw.integer(93, 99), draw.integer(28, 38)),
            "Cut it back",
            "A near-perfect training score far above the held-out one is a sign of memorising.",
        ),
        pair(
            scores(good + 4, good),
            "Keep it about as it is",
            """A small gap is normal, and a held-out score near the best known leaves little to
            gain.""",
        ),
        wrong("Standardise its features", "Rescaling moves the thresholds and changes no split."),
    )


@question("Rein it in")
def rein_it_in():
    return Several(
        """
        A tree fits its training rows far better than new ones. Which changes should narrow the gap?
        """,
        right("Raise `min_samples_leaf`", "Larger leaves average over more rows."),
        right("Lower `max_depth`", "Fewer levels leave less room to fit noise."),
        wrong("Lower `ccp_alpha`", "A smaller price per leaf keeps more leaves."),
        wrong(
            "Raise `max_leaf_nodes`", "That lets the tree cut its rows into still smaller groups."
        ),
        wrong("Add a column of row ids", "An id lets the tree single out any row it likes."),
    )
