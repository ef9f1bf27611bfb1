"""Reading a tree."""

from statistics import mean, median

from autograder.course.quiz import Choice, Number, question, right, table, tree, wrong


@question("Follow the branches")
def follow_branches(draw):
    cpu, memory, services = draw.integer(55, 80, 5), draw.integer(55, 80, 5), draw.integer(3, 8)
    leaves = sorted(draw.integers(4, 20, 120))
    root = (
        f"cpu ≤ {cpu}",
        (f"services ≤ {services}", f"{leaves[0]} min", f"{leaves[1]} min"),
        (f"memory ≤ {memory}", f"{leaves[2]} min", f"{leaves[3]} min"),
    )
    # The incident sits exactly on the threshold of its second split.
    busy = draw.choice([False, True])
    if busy:
        row = {"cpu": cpu + draw.integer(3, 15), "memory": memory, "services": services + 2}
    else:
        row = {"cpu": cpu - draw.integer(3, 15), "memory": memory + 12, "services": services}
    key, sibling, other_side = (
        (leaves[2], leaves[3], leaves[1]) if busy else leaves[:2] + leaves[3:]
    )
    return Number(
        f"""
        This tree predicts how long an incident takes to resolve. What does it predict for an
        incident with cpu = {row["cpu"]}, memory = {row["memory"]} and services = {row["services"]}?
        """,
        right(
            key,
            f"""The root answers {"no" if busy else "yes"}. At the next split the incident equals
            the threshold, which counts as yes, so it reaches the leaf of {key} minutes.""",
        ),
        wrong(sibling, "A value that equals the threshold passes a ≤ test, so it goes to yes."),
        wrong(
            other_side, "That leaf is on the other side of the root. Check the first test again."
        ),
        wrong(mean(leaves), "That averages all the leaves. A row reaches exactly one of them."),
        within=0,
        unit="minutes",
        hint="Start at the top, answer each test for this incident, and read off the leaf.",
        picture=tree(root),
        proof=lambda lab: lab.follow(root, row),
    )


@question("How deep is it?")
def measure_depth(draw):
    features = draw.sample(["area", "floor", "age", "rooms", "baths", "distance", "reviews"], 7)
    prices, deepest = draw.integers(8, 60, 300, 5), draw.integer(3, 6)
    forks = draw.sample(range(deepest - 1), draw.integer(1, min(2, 7 - deepest)))
    depths = []

    def grow(depth, limit):
        """One path runs down to `limit`. The longest has a side branch at each of the forks."""
        if depth == limit:
            depths.append(depth)
            return prices.pop()
        side = depth + (2 if limit == deepest and depth in forks else 1)
        test = f"{features.pop()} ≤ {draw.integer(1, 6)}.5"
        return test, *(grow(depth + 1, end) for end in draw.sample([limit, side], 2))

    root = grow(0, deepest)
    return Number(
        "What is the smallest `max_depth` under which scikit-learn could have grown this tree?",
        right(max(depths), f"The longest path from the root to a leaf has {max(depths)} splits."),
        wrong(max(depths) + 1, "That counts the rows of boxes. A root on its own has depth 0."),
        wrong(min(depths), "That is the shortest path. The limit must allow the longest."),
        wrong(len(depths), "That counts the leaves. Depth follows a single path."),
        within=0,
        hint="Count the tests that a row meets on the longest way down.",
        picture=tree(root),
    )


@question("Leaves and tests")
def count_tests(draw):
    leaves = draw.integer(9, 60)
    return Number(
        f"""
        A fitted tree has {leaves} leaves. You rewrite it by hand as nested `if`/`else` statements,
        one `if` for each internal node, the root included. How many `if`s do you write?
        """,
        right(
            leaves - 1,
            f"""A tree starts as one leaf and each split adds one more, so {leaves} leaves take
            {leaves - 1} splits, whatever the shape.""",
        ),
        wrong(leaves, "A tree with two leaves has only one test. Carry on from there."),
        wrong(2 * leaves - 1, "That counts every node. Leaves predict; they test nothing."),
        wrong(leaves - 2, "The root asks a question too, so it is an internal node."),
        within=0,
        hint="Start from a single leaf. How many leaves does each split add?",
        proof=lambda lab: (lab.regressor(range(leaves), range(leaves)).tree_.feature >= 0).sum(),
    )


@question("What a leaf says")
def leaf_value(draw):
    areas = sorted(draw.integers(7, 30, 120, 2))
    prices = draw.integers(3, 50, 100, 5) + draw.integers(4, 180, 280, 10)
    cut, new, large = (areas[2] + areas[3]) / 2, areas[-1] - 1, prices[3:]
    return Number(
        f"""
        A regression tree has a single split, area ≤ {cut:g}, and these training rows.

        {table({"Area (m²)": areas, "Price (dollars)": prices})}

        What price does it predict for a flat of {new} m²?
        """,
        right(mean(large), f"It joins the four larger flats, whose mean price is {mean(large):g}."),
        wrong(median(large), "That is the leaf's median. Squared error is least at another value."),
        wrong(mean(prices), "That is the root's value. Only the rows in the flat's leaf count."),
        wrong(prices[-1], "That is the nearest flat's price. All rows in a leaf count equally."),
        within=0.5,
        unit="dollars",
        hint="Find the training rows that share this flat's leaf. What one number sums them up?",
        proof=lambda lab: lab.regressor(areas, prices, max_depth=1).predict([[new]])[0],
    )


@question("Sweep one feature")
def sweep_one_feature():
    return Choice(
        """
        You hold every feature of a flat fixed except its area, raise the area smoothly, and plot
        what a fitted regression tree predicts. What shape do you see?
        """,
        right(
            "Flat stretches joined by sudden jumps, up or down",
            "The prediction changes only when the flat crosses a threshold into another leaf.",
        ),
        wrong(
            "Sloping stretches joined at sharp corners",
            "A leaf holds one number, not a line, so there is no slope within it.",
        ),
        wrong(
            "A smooth curve through the values of the leaves",
            "Nothing blends neighbouring leaves: a row belongs wholly to one of them.",
        ),
        wrong(
            "Flat stretches joined by jumps that can only go up",
            "Each leaf takes its own rows' mean, and nothing keeps those means in order.",
        ),
    )


@question("A rule drawn by hand")
def titanic_by_hand():
    return Choice(
        """
        Someone drew these rules for who survived the Titanic. One test could be replaced by a leaf
        without changing the prediction for any passenger. Which?
        """,
        right("age > 20", "Both of its leaves say the same, so its answer never matters."),
        wrong(
            "age > 60",
            "A first-class passenger of 65 is predicted to die only because of this test.",
        ),
        wrong(
            "age < 10",
            "Its two leaves differ. Applying to few passengers is not the same as doing nothing.",
        ),
        wrong(
            "second class",
            "A child of 5 is predicted to die in second class and to survive in third.",
        ),
        picture=tree(
            (
                "age > 60",
                "died",
                (
                    "first class",
                    "survived",
                    (
                        "second class",
                        ("age > 20", "died", "died"),
                        ("age < 10", "survived", "died"),
                    ),
                ),
            )
        ),
    )


@question("A blank in the table")
def blank_area(draw):
    small, large = draw.integers(3, 60, 100, 5), draw.integers(2, 200, 260, 10)
    joins_large = draw.choice([False, True])
    blank = draw.integers(2, 165, 195, 5) if joins_large else draw.integers(2, 105, 135, 5)
    home, away = (large, small) if joins_large else (small, large)
    prices = small + large + blank
    areas = [30, 35, 40, 80, 90]
    return Number(
        f"""
        scikit-learn (1.3 or later) fits a regression tree of depth 1 to these rows, two of which
        have no area. It splits at area ≤ 60.

        {table({"Area (m²)": [*areas, "blank", "blank"], "Price (dollars)": prices})}

        What does it predict for a new flat whose area is blank?
        """,
        right(
            mean(home + blank),
            f"""The blank rows add less squared error among the
            {"large" if joins_large else "small"} flats, so blanks are sent there. That leaf's mean
            is {mean(home + blank):.1f}.""",
        ),
        wrong(mean(away + blank), "Blanks go to whichever child leaves the smaller squared error."),
        wrong(mean(home), "The blank rows are not dropped. They count in their leaf's mean."),
        wrong(
            mean(blank), "A split has two children, so the blanks get no leaf of their own here."
        ),
        wrong(mean(prices), "That is the root's value. A row with a blank still reaches a leaf."),
        within=0.5,
        unit="dollars",
        hint="Try the blank rows in each child. Which fits them better, and what is its mean then?",
        proof=lambda lab: lab.regressor(areas + [None] * 2, prices, max_depth=1).predict(
            lab.column([None])
        )[0],
    )
