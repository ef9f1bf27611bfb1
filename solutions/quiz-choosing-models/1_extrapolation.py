"""Beyond the training data."""

from autograder.course.quiz import Choice, Number, Several, question, right, tree, wrong


@question("A huge flat, by a line")
def huge_flat_line(draw):
    base, slope, most = draw.integer(60, 110, 5), draw.integer(25, 45), draw.integer(5, 7)
    seen = range(1, most + 1)
    return Number(
        rf"""
        A linear model was fitted to listings with at most {most} bedrooms, none priced above 500
        dollars a night:

        $$\widehat{{\text{{price}}}} = {base} + {slope} \times \text{{bedrooms}}$$

        What does it predict for a flat with 20 bedrooms?
        """,
        right(
            base + 20 * slope, f"The slope carries on: {base} + {slope} × 20 = {base + 20 * slope}."
        ),
        wrong(500, "The model keeps only its coefficients. It knows of no highest price."),
        wrong(base + most * slope, "A line does not stop where its training data did."),
        wrong(20 * slope, "The intercept is part of every prediction."),
        within=0.5,
        unit="dollars",
        hint="Put the number of bedrooms into the formula.",
        proof=lambda lab: (
            lab.linear_model.LinearRegression()
            .fit(lab.column(seen), [base + slope * rooms for rooms in seen])
            .predict([[20]])[0]
        ),
    )


@question("A huge flat, by a tree")
def huge_flat_tree(draw):
    small, step = draw.integer(110, 150, 5), draw.integer(65, 95, 5)
    middle = small + draw.integer(40, 60, 5)
    large = middle + step
    root = (
        "bedrooms ≤ 1.5",
        f"{small} dollars",
        ("bedrooms ≤ 2.5", f"{middle} dollars", f"{large} dollars"),
    )
    return Number(
        """
        This tree was fitted to listings of ordinary sizes, the dearest of which cost 500 dollars a
        night. What does it predict for a flat with 20 bedrooms?
        """,
        right(large, f"Every flat with more than 2.5 bedrooms reaches the same leaf: {large}."),
        wrong(large + 17 * step, "That carries on the last step. A leaf has no slope to extend."),
        wrong(500, "A leaf predicts the mean of its rows, not the highest price ever seen."),
        wrong((small + middle + large) / 3, "A strange row still reaches just one leaf."),
        within=0.5,
        unit="dollars",
        hint="Answer each test for this flat, as for any other.",
        picture=tree(root),
        proof=lambda lab: lab.follow(root, {"bedrooms": 20}),
    )


@question("Which one to believe")
def which_to_believe():
    return Choice(
        """
        A line and a tree, both fitted to ordinary flats priced up to 500 dollars, quote very
        different prices for a flat with 20 bedrooms. The tree had the better test score. What do
        you tell the host?
        """,
        right(
            "Trust neither, since no listing in the data was like this one",
            """One assumes that the trend goes on and one that it stops. No data tested either
            guess.""",
        ),
        wrong(
            "Trust the tree, since it did better on the held-out listings",
            "The held-out listings were ordinary flats too. The score says nothing of this one.",
        ),
        wrong(
            "Trust the line, since it is built to carry a trend onwards",
            "It does carry on, but nothing shows that real prices stay on that line so far out.",
        ),
        wrong(
            "Take the midpoint, since the truth must lie between the two",
            "Both may be far too low. Neither model has seen what such a place can charge.",
        ),
    )


@question("Rules learned and rules written")
def learned_rules():
    return Choice(
        """
        A hand-written `if`/`else` router raises an error for a CPU load above 100%. You replace it
        with a tree fitted to its past decisions, on loads from 20% to 99%. A faulty sensor then
        reports 900%. What does the tree do?
        """,
        right(
            "It answers just as it would for 99%, with no warning",
            """Its outer leaves run on for ever. It learned the router's outputs, but not its
            guards.""",
        ),
        wrong(
            "It raises an error, as the router that it copied did",
            "No training row showed that case, so nothing of that rule was learned.",
        ),
        wrong(
            "It answers, but with a much lower stated confidence",
            "A leaf's probabilities are the same for every row in it, however far out.",
        ),
        wrong(
            "It falls back on the most common decision at the root",
            "There is no default branch. Each test has an answer for 900, so a leaf is reached.",
        ),
    )


@question("Where it will fail quietly")
def quiet_failures():
    return Several(
        """
        A forest predicts resolution time well on held-out incidents from last year, when traffic
        was 1,000 to 100,000 requests a minute. For which incidents does that score give you no
        assurance?
        """,
        right(
            "One at 400,000 requests a minute",
            "Past the last threshold the forest is flat, whatever really happens there.",
        ),
        right(
            "One after new tools halved repair times",
            "When the link from features to target shifts, the leaves still hold the old means.",
        ),
        wrong(
            "One at a traffic level between two it has seen",
            "Held-out rows fall between training values too, so the score covers this.",
        ),
        wrong(
            "One from last year that was in neither set",
            "That comes from the same source as the held-out rows, which is what they stand for.",
        ),
    )


@question("Next year's prices")
def next_years_prices(draw):
    first, rise, ahead = draw.integer(100, 160, 10), draw.integer(6, 15), draw.integer(2, 4)
    prices = [first + rise * year for year in range(6)]
    return Number(
        f"""
        A flat cost {first} dollars a night in year 0, and exactly {rise} dollars more in each year
        after. A forest of deep trees is fitted to many bookings from each of years 0 to 5, with the
        year as its only feature. By how much is its prediction for year {5 + ahead} too low?
        """,
        right(
            rise * ahead,
            f"""Every tree repeats year 5's price of {prices[-1]}, while the truth rises by another
            {ahead} × {rise} = {rise * ahead}.""",
        ),
        wrong(0, "An average of leaf means can never exceed the highest training price."),
        wrong(
            rise * (ahead + 2.5), "An unseen year goes to the last leaf, not to the overall mean."
        ),
        wrong(prices[-1], "That is the prediction. Compare it with the true price."),
        within=0.5,
        unit="dollars",
        hint="Which leaf does a later year reach, and what is the true price by then?",
        proof=lambda lab: (
            prices[-1]
            + rise * ahead
            - lab.ensemble.RandomForestRegressor(3, random_state=0)
            .fit(lab.column([*range(6)] * 30), prices * 30)
            .predict([[5 + ahead]])[0]
        ),
    )
