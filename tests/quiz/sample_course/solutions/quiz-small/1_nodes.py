"""Nodes."""

from autograder.course.quiz import Choice, FillIn, Number, question, right, tree, wrong


@question("Impurity")
def gini(draw):
    ones, zeros = draw.integers(2, 1, 30)
    share = ones / (ones + zeros)
    return Number(
        rf"A node has {ones} ones & {zeros} zeros. What is $1 - \sum_k p_k^2$, if $p_k < 1$?",
        right(2 * share * (1 - share), "Square both shares, and take their sum from 1."),
        wrong(1 - 2 * share * (1 - share), "That is the purity."),
        within=0.005,
        hint="Start from each class's share.",
        proof=lambda lab: lab.gini([ones, zeros]),
    )


@question("A price")
def price():
    return Number(
        r"What does this tree charge for 20 bedrooms, in \$?",
        right(680, "Twenty is more than two."),
        wrong(135, "That leaf is for small flats."),
        within=0,
        unit="dollars",
        hint="Follow the branches.",
        picture=tree(("bedrooms ≤ 2.5", "135", "680")),
    )


@question("A large flat")
def large_flat():
    return Choice(
        "A tree saw flats of up to 120 m². What does it predict for 200 m²?",
        right("The same as for 120 m²", "Both sizes reach one leaf."),
        wrong("A price on the same trend", "A leaf has no slope."),
        wrong("The mean of all prices", "That is the root's value."),
    )


@question("The end of a path")
def path_end():
    return FillIn(
        "A row goes down a tree until it reaches a ____.",
        right(["leaf", "terminal node"], "Only a node with no children predicts."),
        wrong(["root"], "That is where a path starts."),
        hint="Which nodes have no children?",
    )
