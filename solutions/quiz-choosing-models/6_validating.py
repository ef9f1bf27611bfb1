"""Validating."""

from statistics import mean, pvariance

from autograder.course.quiz import Choice, Number, question, right, wrong


@question("Sketch the two curves")
def sketch_curves():
    return Choice(
        """
        You fit one tree to noisy listing prices at each depth from 1 to 20, with no other limit,
        and plot $R^2$ against depth. What do you expect?
        """,
        right(
            "Training keeps rising; test rises to a peak and then falls",
            "Early splits find real structure. Later ones fit noise that new rows do not share.",
        ),
        wrong(
            "Training keeps rising; test rises and then stays level",
            "That is what more trees do for a forest. In one tree, splits on noise do harm.",
        ),
        wrong(
            "Training and test both rise to a peak and then fall",
            "A further split can never fit the training rows worse than its parent did.",
        ),
        wrong(
            "Training keeps rising; test falls from the very first depth",
            """A tree of depth 1 has two prices to offer. It underfits, so more depth helps at
            first.""",
        ),
    )


@question("From one tree to five hundred")
def five_hundred_trees():
    return Choice(
        "You grow a random forest from 1 tree to 500. What does its test $R^2$ do?",
        right(
            "It climbs quickly, then levels off at a ceiling",
            "More trees average away more variance, until only bias and shared error are left.",
        ),
        wrong(
            "It climbs, peaks, then falls as the forest overfits",
            "That is what depth does. A further tree adds no flexibility: it steadies an average.",
        ),
        wrong(
            "It keeps climbing towards a perfect score of 1",
            "No number of trees removes noise, or an error that all of them share.",
        ),
        wrong(
            "It stays near the score of a typical single tree",
            "The forest averages predictions, not scores, and errors cancel in predictions.",
        ),
    )


@question("The cost of tuning")
def tuning_cost(draw):
    folds, depths, sizes = draw.choice([3, 4, 5, 10]), draw.integer(3, 8), draw.integer(2, 5)
    fits = folds * depths * sizes

    def by_searching(lab):
        grid = {"max_depth": range(depths), "min_samples_leaf": range(sizes)}
        settings = lab.model_selection.ParameterGrid(grid)
        return len(settings) * len(list(lab.model_selection.KFold(folds).split(range(20)))) + 1

    return Number(
        f"""
        You try every combination of {depths} depths and {sizes} leaf sizes by {folds}-fold
        cross-validation, and then fit the winner to all of the training rows. How many trees do you
        fit in all?
        """,
        right(
            fits + 1, f"{depths} × {sizes} settings × {folds} folds, and the last fit: {fits + 1}."
        ),
        wrong(
            fits, "The trees from the folds are thrown away. The one you keep is fitted afterwards."
        ),
        wrong(depths * sizes + 1, "Each setting is fitted once for each fold that is held out."),
        wrong((depths + sizes) * folds + 1, "Every depth is tried with every leaf size."),
        within=0,
        unit="trees",
        hint="Count the settings, then the fits that each needs, then what happens last.",
        proof=by_searching,
    )


@question("Score the folds")
def score_the_folds(draw):
    values = draw.integers(3, 6, 30, 2)
    errors = [(value - (sum(values) - value) / 2) ** 2 for value in values]
    return Number(
        f"""
        A model always predicts the mean of its training targets. You score it by 3-fold
        cross-validation on three rows, whose targets are {", ".join(map(str, values))}. What is its
        cross-validated mean squared error?
        """,
        right(
            mean(errors),
            f"""Each row is predicted by the mean of the other two. The squared errors are
            {", ".join(f"{error:g}" for error in errors)}, with mean {mean(errors):.1f}.""",
        ),
        wrong(pvariance(values), "That is the training error: each row helped to predict itself."),
        wrong(sum(errors), "That is the sum over the folds. Average them."),
        wrong(min(errors), "That is the best fold. Every fold counts."),
        within=0.5,
        hint="Hold out each row in turn, and predict it from the other two.",
        proof=lambda lab: (
            -lab.model_selection.cross_val_score(
                lab.regressor([0], [0]), [[0]] * 3, values, cv=3, scoring="neg_mean_squared_error"
            ).mean()
        ),
    )
