"""Feature importance."""

from autograder.course.quiz import Choice, FillIn, Number, question, right, table, tree, wrong


@question("Importance from a tree")
def impurity_share(draw):
    top, second, third = draw.integer(30, 60, 5), draw.integer(12, 28, 2), draw.integer(4, 16, 2)
    rows = draw.choice([20, 40, 60, 80])
    area = top + third * (100 - rows) / 100
    floor = second * rows / 100
    root = (
        f"area ≤ 60\n100 rows, drop {top}",
        (f"floor ≤ 2.5\n{rows} rows, drop {second}", "leaf", "leaf"),
        (f"area ≤ 95\n{100 - rows} rows, drop {third}", "leaf", "leaf"),
    )

    def by_fitting(lab):
        """Make 100 rows that have exactly these drops."""
        gap = (top * 100**2 / (rows * (100 - rows))) ** 0.5
        left = [(50, 2, second**0.5), (50, 3, -(second**0.5))] * (rows // 2)
        others = [(70, at, gap + third**0.5) for at in (2, 3)]
        others += [(120, at, gap - third**0.5) for at in (2, 3)]
        data = lab.column(left + others * ((100 - rows) // 4))
        return lab.regressor(data[:, :2], data[:, 2], max_depth=2).feature_importances_[1]

    return Number(
        """
        Each split shows its number of rows, and the drop from its mean squared error to the
        weighted mean of its children's. What does `feature_importances_` give for floor?
        """,
        right(
            floor / (area + floor),
            f"""Weighted by their shares of the rows, the drops come to {floor:g} for floor and
            {area:g} for area: {floor:g}/{area + floor:g} = {floor / (area + floor):.3f}.""",
        ),
        wrong(
            second / (top + second + third), "Weight each drop by the share of rows at its split."
        ),
        wrong(
            1 / 3, "That is how often floor is used. Importance adds up what its splits achieve."
        ),
        wrong(floor, "That is the weighted drop. The importances are then scaled to add up to 1."),
        within=0.005,
        hint="Weight each drop by its rows, add up by feature, and divide by the total.",
        picture=tree(root),
        proof=by_fitting,
    )


@question("Shuffle a column")
def shuffle_column(draw):
    base, drop = draw.integer(58, 72), draw.integer(9, 24)
    shuffled = [base - drop + wobble for wobble in draw.sample([-3, 1, 2], 3)]
    refitted = base - draw.integer(2, 5)
    return Number(
        f"""
        A forest has a held-out $R^2$ of {base / 100:g}. With the held-out bedrooms column shuffled,
        three times over, it scores {", ".join(f"{score / 100:g}" for score in shuffled)}. Refitted
        without bedrooms, it scores {refitted / 100:g}. What is the permutation importance of
        bedrooms?
        """,
        right(
            drop / 100,
            f"The shuffled scores average {(base - drop) / 100:g}, a drop of {drop / 100:g}.",
        ),
        wrong((base - drop) / 100, "That is the score that is left. Importance is what was lost."),
        wrong((base - refitted) / 100, "That scores another model. Permuting involves no refit."),
        wrong(drop / base, "The drop is given as it is, not as a share of the score."),
        within=0.005,
        hint="Compare the same fitted model's score before and after shuffling.",
    )


@question("Hidden in the pair")
def hidden_in_pair(draw):
    first, second = draw.integers(2, 4, 13)
    base, extra = draw.integer(60, 70), draw.integer(5, 15)
    both = first + second + extra
    scores = [f"{(base - drop) / 100:.2f}" for drop in (0, first, second, both)]
    return Number(
        f"""
        Bedrooms and guests are correlated. By how much does adding up their separate permutation
        importances understate the importance of the two as a group?

        {table({"Shuffled": ["nothing", "bedrooms", "guests", "both"], "Held-out R²": scores})}
        """,
        right(
            extra / 100,
            f"""Together they cost {both / 100:g}, and apart {first / 100:g} + {second / 100:g}. The
            other {extra / 100:g} was hidden, as each covered for the other.""",
        ),
        wrong(0, "Drops need not add up. While one column is shuffled, the other still informs."),
        wrong(both / 100, "That is the group's importance. Compare it with the separate ones."),
        wrong((first + second) / 100, "That is the sum of the two. Compare it with the group's."),
        within=0.004,
        hint="Turn each score into a drop from the unshuffled one.",
    )


@question("Two kinds of noise")
def two_noises():
    return Choice(
        """
        You add two columns of pure noise to a table: a coin flip, and a random decimal. You then
        fit a forest of deep trees. What does impurity importance (MDI) give them?
        """,
        right(
            "Both get some, and the decimal gets much more",
            "The decimal offers a threshold in every gap, so one of them often fits noise by luck.",
        ),
        wrong(
            "Both get some, and the coin flip gets much more",
            """A coin flip offers one split, once on each path, so it has few chances to look
            useful.""",
        ),
        wrong(
            "Both get the same small amount, being equally useless",
            "They are equally useless on new rows, but MDI counts gains on the training rows.",
        ),
        wrong(
            "Both get zero, since neither lowers the impurity",
            "In a small node, almost any split lowers the training impurity a little.",
        ),
    )


@question("Shuffled where?")
def shuffled_where():
    return FillIn(
        """
        A booking number is pure noise, yet shuffling it clearly lowers the score of a forest of
        deep trees, time after time. The score must have been computed on the \\_\\_\\_\\_ rows.
        """,
        right(
            [
                "training",
                "train",
                "training set",
                "training data",
                "training rows",
                "in-sample",
                "in-bag",
            ],
            """The trees used the number to memorise their own rows. On new rows it is worth
            nothing.""",
        ),
        wrong(
            ["test", "testing", "held-out", "validation", "out-of-bag", "oob", "new", "unseen"],
            "On rows that the trees never saw, one meaningless number is as good as another.",
        ),
        hint="On which rows could a meaningless number help a tree to get the answer right?",
    )


@question("Advice for a host")
def advice_for_host():
    return Choice(
        """
        The number of guests ranks first in a price forest, by both impurity and permutation
        importance. A host with a studio raises its listed capacity from 2 to 8, and changes nothing
        else. Which claim do the rankings support?
        """,
        right(
            "The forest leans heavily on capacity when it sets a price",
            """In the data, capacity comes with space. The rankings say what predicts, not what
            causes.""",
        ),
        wrong(
            "Guests will probably pay more, as two measures agree",
            "Both measures describe one model of the same observations. Neither tests a change.",
        ),
        wrong(
            "Guests may well pay more, as shuffling is an experiment",
            "It is an experiment on the model's inputs. No real flat or price was changed.",
        ),
        wrong(
            "Capacity is likely just a proxy, with no effect of its own",
            "It may have one. Importance can neither show an effect nor rule one out.",
        ),
    )
