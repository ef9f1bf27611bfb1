"""Trees for classification."""

from autograder.course.quiz import FillIn, Number, Several, question, right, table, wrong


def gini(counts):
    return 1 - sum((count / sum(counts)) ** 2 for count in counts)


@question("In place of the mean")
def class_prediction():
    return FillIn(
        """
        A regression leaf predicts the mean of its rows. A classification leaf holds the labels 0,
        0, 0, 1, 2, 2, 3. It predicts their \\_\\_\\_\\_ class. Give the rule, not the label.
        """,
        right(
            [
                *("majority", "majority class", "majority vote", "plurality", "mode", "modal"),
                *("most common", "most common class", "most frequent", "most frequent class"),
                *("commonest", "most popular", "most likely", "most probable", "most numerous"),
                *("most represented", "most prevalent", "most occurring", "highest frequency"),
                *("dominant", "predominant", "largest", "biggest"),
            ],
            "It predicts the most common label, here 0, even if that is under half of the rows.",
        ),
        wrong(["mean", "average"], "Labels are names. Their mean need not be a class at all."),
        wrong(["median", "middle"], "Labels have no order, so renumbering must change nothing."),
        wrong(["minority", "rarest", "least"], "That guess would be wrong most often."),
        hint="Which single guess would be right for the greatest number of the leaf's rows?",
    )


@question("The impurity of a node")
def node_impurity(draw):
    total = draw.choice([10, 20, 25, 40, 50])
    low, medium = draw.integers(2, 1, total - 2)
    counts = [low, medium, total - low - medium]
    draw.require(counts[2] > 0)
    shares = [count / total for count in counts]
    return Number(
        f"""
        A node holds {counts[0]} minor, {counts[1]} major and {counts[2]} critical incidents. What
        is its Gini impurity?
        """,
        right(
            gini(counts),
            f"1 − {' − '.join(f'{share:g}²' for share in shares)} = {gini(counts):.3f}.",
        ),
        wrong(1 - gini(counts), "That is the sum of the squared shares, which is 1 when pure."),
        wrong(1 - max(shares), "That is the error rate of guessing the most common class."),
        wrong(
            2 * shares[0] * (1 - shares[0]), "2p(1 − p) holds for two classes, and here are three."
        ),
        within=0.005,
        hint="Turn the counts into shares, square each, and take their sum from 1.",
        proof=lambda lab: lab.gini(counts),
    )


@question("The gain from a split")
def impurity_gain(draw):
    small, large = draw.choice([(10, 40), (10, 30), (20, 80), (20, 30), (5, 20)])
    lived = [draw.integer(small * 7 // 10 + 1, small), draw.integer(2, large * 4 // 10)]
    left, other = [lived[0], small - lived[0]], [lived[1], large - lived[1]]
    parent = gini([left[0] + other[0], left[1] + other[1]])
    weight = small / (small + large)
    after = weight * gini(left) + (1 - weight) * gini(other)
    # The explanation's figures must still add up once they are rounded.
    shown = weight * round(gini(left), 3) + (1 - weight) * round(gini(other), 3)
    draw.require(f"{shown:.3f}" == f"{after:.3f}")
    draw.require(f"{round(parent, 3) - round(after, 3):.3f}" == f"{parent - after:.3f}")
    return Number(
        f"""
        A split divides some passengers like this. By how much does it lower the Gini impurity?

        {table({"Child": ["Survived", "Died"], "Left": left, "Right": other})}
        """,
        right(
            parent - after,
            f"""The parent has {parent:.3f}. The children have {weight:g} × {gini(left):.3f} +
            {1 - weight:g} × {gini(other):.3f} = {after:.3f}. The gain is {parent - after:.3f}.""",
        ),
        wrong(
            parent - (gini(left) + gini(other)) / 2,
            "That counts the children equally. Weight each by its share of the rows.",
        ),
        wrong(after, "That is the impurity that remains. Take it from the parent's."),
        wrong(
            parent - gini(left) - gini(other),
            "Impurities are averages, so they cannot be added as SSEs can. Weight them.",
        ),
        within=0.005,
        hint="Pool the rows for the parent's impurity, then take off the children's, weighted.",
        proof=lambda lab: (
            lab.node_totals(lab.classifier(left, other)) @ [1, -1, -1] / (small + large)
        ),
    )


@question("As mixed as can be")
def most_mixed(draw):
    classes = draw.choice([3, 4, 5, 6, 8, 10])
    return Number(
        f"""
        A tree sorts support tickets into {classes} classes. What is the highest Gini impurity that
        one of its nodes could have?
        """,
        right(
            1 - 1 / classes,
            f"With equal shares, 1 − {classes} × (1/{classes})² = {1 - 1 / classes:.3f}.",
        ),
        wrong(0.5, "That is the ceiling for two classes. More classes can be more mixed."),
        wrong(1, "Two rows drawn at random sometimes share a class, so it never reaches 1."),
        wrong(1 / classes, "That is the sum of the squared shares. There is one more step."),
        within=0.005,
        hint="Which class shares make a node most mixed? Put those into the formula.",
        proof=lambda lab: lab.gini([1] * classes),
    )


@question("A leaf's probability")
def leaf_probability(draw):
    calm = [draw.integer(30, 60), draw.integer(2, 9)]
    busy = [draw.integer(3, 12), draw.integer(13, 30)]
    return Number(
        f"""
        A classification tree has two leaves, with these training rows. What probability of
        *critical* does `predict_proba` give an incident with cpu = {draw.integer(75, 95)}?

        {table({"Leaf": ["Routine", "Critical"], "cpu ≤ 70": calm, "cpu > 70": busy})}
        """,
        right(
            busy[1] / sum(busy),
            f"""{busy[1]} of the {sum(busy)} rows in its leaf are critical:
            {busy[1] / sum(busy):.3f}.""",
        ),
        wrong(1, "That is the leaf's vote. The probability keeps the leaf's mix of classes."),
        wrong(
            busy[1] / (busy[1] + calm[1]),
            "That is the share of critical incidents that reach this leaf. Turn it round.",
        ),
        wrong(
            (busy[1] + calm[1]) / sum(busy + calm),
            "That is the rate over all the rows. Use only the incident's own leaf.",
        ),
        within=0.005,
        hint="Find the incident's leaf, and look at the classes of the training rows in it.",
        proof=lambda lab: lab.classifier(calm, busy).predict_proba([[1]])[0, 1],
    )


@question("From minutes to labels")
def minutes_to_labels():
    return Several(
        """
        You have a pipeline that tunes and tests a tree for resolution time in minutes. You change
        the target to a label: routine, major or critical. Which parts have to change?
        """,
        right("The score by which splits are compared", "Gini impurity replaces squared error."),
        right("The summary that each leaf stores", "Class shares replace the mean."),
        wrong(
            "The search over features and thresholds",
            "The same candidates are tried, in the same greedy way.",
        ),
        wrong(
            "The use of cross-validation to set the depth",
            "Any model can be scored on held-out folds. Only the metric differs.",
        ),
        wrong(
            "The scale of the numeric features",
            "A threshold works on any scale, for labels as for numbers.",
        ),
    )
