"""Ensembles."""

from autograder.course.quiz import Matching, Several, pair, question, right, wrong


@question("Different trees")
def different_trees():
    return Several(
        "What makes a forest's trees differ?",
        right("Bootstrap rows", "Each tree has its own sample."),
        right("Random features", "Each split has its own candidates."),
        wrong("Fitting residuals", "That is boosting."),
        wrong("Other targets", "All trees have one target."),
    )


@question("Settings")
def settings():
    return Matching(
        "Match each model to a setting that restrains it.",
        pair("A tree", "Depth", "A tree is restrained by its size."),
        pair("Boosting", "Learning rate", "Boosting is restrained by small steps."),
        pair("The lasso", "Penalty", "The lasso is restrained by a cost on coefficients."),
        wrong("Seed", "A seed restrains nothing."),
    )
