"""Random forests."""

from autograder.course.quiz import (
    Choice,
    FillIn,
    Matching,
    Number,
    Several,
    pair,
    question,
    right,
    wrong,
)


@question("The strong feature")
def strong_feature(draw):
    features, offered = draw.choice([8, 10, 12, 16, 20, 25]), draw.integer(2, 6)

    return Number(
        f"""
        One of {features} features is so strong that a tree prefers it to any of the others.
        With `max_features={offered}`, what share of a forest's trees, between 0 and 1, do you
        expect to split on it at the root?
        """,
        right(
            offered / features,
            f"""It wins when it is among the {offered} candidates drawn from {features}:
            {offered / features:.3f}. The other trees have to start differently.""",
        ),
        wrong(1, "It cannot win a split for which it was not drawn as a candidate."),
        wrong(1 / features, "That would hold if each split had a single candidate."),
        wrong(1 / offered, "Among the candidates it always wins. How often is it among them?"),
        within=0.005,
        hint="What is the chance that a given feature is among those drawn for one split?",
        proof=lambda lab: lab.simulate(
            lambda rng, trials: rng.hypergeometric(1, features - 1, offered, trials)
        ).mean(),
    )


@question("Drawn how often?")
def drawn_how_often():
    return Choice(
        """
        A forest is fitted to 12 features with `max_features=3`. You list the features that one of
        its deep trees splits on. How many do you expect to find?
        """,
        right(
            "Up to 12, as each split draws its own 3",
            """The candidates are drawn afresh at every node, so a deep tree meets nearly all of
            them.""",
        ),
        wrong(
            "Up to 3, as each tree draws its own 3",
            "The rows are drawn once for each tree, but the features are drawn more often.",
        ),
        wrong(
            "The same 3 as in all the other trees",
            "That would throw nine features away, and make the trees more alike.",
        ),
        wrong(
            "Up to 9, as each tree holds 3 out of bag",
            "The setting says how many features are offered, not how many are withheld.",
        ),
    )


@question("From twelve to two")
def fewer_features():
    return Several(
        "You lower a forest's `max_features` from all 12 features to 2. What do you expect?",
        right("The trees resemble each other less", "Trees are pushed into different splits."),
        right(
            "A typical tree predicts worse on its own",
            "Each often misses its best split, so the forest may gain or lose overall.",
        ),
        wrong(
            "The trees stop growing at a smaller depth",
            "Trees still grow until their leaves are pure, which takes weaker splits longer.",
        ),
        wrong(
            "Each tree leaves more rows out of bag",
            "Rows are sampled apart from features, and that sampling has not changed.",
        ),
        wrong(
            "The search for a split takes more time",
            "There are fewer candidates to try at each node, which is less work.",
        ),
    )


@question("In place of squared error")
def class_criterion():
    return FillIn(
        """
        The trees of a `RandomForestClassifier` score a pure node 0, an 80/20 node 0.32 and a 50/50
        node 0.5. So the measure that they use in place of squared error is \\_\\_\\_\\_.
        """,
        right(
            ["Gini impurity", "Gini", "Gini index", "Gini coefficient", "Gini criterion"],
            "Gini impurity is 1 minus the sum of squared shares: 1 − 0.64 − 0.04 = 0.32.",
        ),
        wrong(
            ["entropy", "information gain", "log loss"],
            "Trees can use entropy, but it scores a 50/50 node 1 bit, not 0.5.",
        ),
        wrong(
            ["error rate", "misclassification", "accuracy"],
            "The majority class is wrong on 0.2 of an 80/20 node, not on 0.32.",
        ),
        wrong(["variance", "SSE", "MSE"], "The variance of 0/1 labels in a 50/50 node is 0.25."),
        hint="Name the particular measure. It is built from the squares of the class shares.",
    )


@question("Under the floor")
def under_the_floor(draw):
    tree_before, tree_after = sorted(draw.integers(2, 40, 100, 10))
    after, before = sorted(draw.integers(2, 4, 30))
    return Number(
        f"""
        Over repeated training sets, one tree's prediction has variance {tree_before}, and that of a
        forest of 5,000 such trees has variance {before}. You lower `max_features`. One tree's
        variance rises to {tree_after}, and yet the forest's falls to {after}. What is the
        correlation between two of its trees now?
        """,
        right(
            after / tree_after,
            f"""With so many trees the forest's variance is about ρσ², so ρ = {after}/{tree_after} =
            {after / tree_after:.3f}, down from {before / tree_before:.3f}. That fall outweighs the
            noisier trees.""",
        ),
        wrong(before / tree_before, "That is the correlation before the change."),
        wrong(after / tree_before, "The trees' own variance has changed too. Use the new one."),
        wrong((after / tree_after) ** 0.5, "That is the ratio of the standard deviations."),
        within=0.005,
        hint="With thousands of trees, which part of one tree's variance is left in the average?",
    )


@question("Out of the box")
def out_of_the_box():
    return Choice(
        """
        A colleague fits `RandomForestRegressor(n_estimators=200)`, leaving `max_features` at its
        default of 1.0. It beats one deep tree by far, and she credits random feature subsets. What
        will happen if she refits with `bootstrap=False`?
        """,
        right(
            "The trees come out nearly alike, and most of the gain goes",
            "1.0 means all of the features, so resampling rows was all that made the trees differ.",
        ),
        wrong(
            "Little changes, as feature subsets keep the trees different",
            "The float 1.0 is a share of the features. It is the integer 1 that means one feature.",
        ),
        wrong(
            "The forest improves, as each tree now learns from every row",
            "Each tree gains a little, but the average gains only where the trees differ.",
        ),
        wrong(
            "The forest underfits, as its trees now stop growing earlier",
            "Sampling does not limit growth. The trees still fit their rows exactly.",
        ),
    )


@question("A column and its copy")
def column_and_copy():
    return Choice(
        """
        Shuffling `guests` costs a forest 0.14 of held-out $R^2$. You add an exact copy of that
        column and refit. What do you expect from shuffling each alone, and both together?
        """,
        right(
            "Each alone costs well under 0.14; together, about 0.14",
            "The splits are shared between the copies, so shuffling one spoils only some of them.",
        ),
        wrong(
            "Each alone costs about 0.14; together, about twice that",
            "A copy brings no new information, so the pair cannot be worth more than the original.",
        ),
        wrong(
            "Each alone costs exactly nothing; together, about 0.14",
            "A fitted split cannot switch to the other copy. Those on the shuffled one go wrong.",
        ),
        wrong(
            "The original costs about 0.14 and the copy nothing at all",
            "The forest cannot tell which came first, and uses both about equally.",
        ),
    )


@question("Three levers")
def three_levers():
    return Matching(
        "Match each complaint about a random forest to the change that addresses it most directly.",
        pair(
            "Its predictions shift when only the seed changes",
            "Raise n_estimators",
            "Seed-to-seed noise is the part of the variance that averaging removes.",
        ),
        pair(
            "It misses a clear pattern, even in its training rows",
            "Raise max_depth",
            "A pattern missed in training is bias, which no amount of averaging cures.",
        ),
        pair(
            "Nearly all of its trees begin with the same splits",
            "Lower max_features",
            "Trees differ more when the best feature is not always on offer.",
        ),
        wrong("Set oob_score=True", "That measures the forest and changes nothing in it."),
    )
