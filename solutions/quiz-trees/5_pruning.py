"""Pruning."""

from autograder.course.quiz import Choice, Number, question, right, table, tree, wrong


@question("The cost of a tree")
def tree_cost(draw):
    errors, alpha = draw.integers(4, 10, 90, 5), draw.integer(6, 30, 2)
    first, second, third, fourth = (f"SSE {error}" for error in errors)
    total = sum(errors)
    return Number(
        rf"""
        Cost-complexity pruning scores a tree $T$ by $\mathrm{{SSE}}(T) + \alpha\,|T|$, where $|T|$
        is its number of leaves. What is the score of this tree when $\alpha = {alpha}$?
        """,
        right(total + 4 * alpha, f"Its leaves give {total} + 4 × {alpha} = {total + 4 * alpha}."),
        wrong(total + 3 * alpha, "That charges for the splits. Count the leaves."),
        wrong(
            total + 7 * alpha, "That charges for every node. Only those that predict are charged."
        ),
        wrong(total + alpha, "α is a price for each leaf, not for the whole tree."),
        within=0,
        hint="Add up the leaves' errors, then add α for each leaf.",
        picture=tree(("area ≤ 50", first, ("rooms ≤ 2.5", ("floor ≤ 3.5", second, third), fourth))),
    )


@question("Which subtree survives?")
def surviving_subtree(draw):
    leaves = [1, *(draw.integer(*span) for span in ((2, 4), (5, 8), (9, 13), (14, 18)))]
    savings = [draw.integer(*span) for span in ((200, 300, 10), (80, 120, 5), (30, 50, 2), (5, 15))]
    errors = [draw.integer(2200, 2600, 100)]
    for at, saving in enumerate(savings):
        errors.append(errors[-1] - saving * (leaves[at + 1] - leaves[at]))
    best = draw.integer(1, 3)
    alpha = draw.integer(savings[best] + 3, savings[best - 1] - 3)
    costs = [error + alpha * size for error, size in zip(errors, leaves, strict=True)]
    return Number(
        rf"""
        Pruning a tree gives these subtrees. Each is scored by its SSE plus $\alpha$ for each leaf.
        How many leaves has the one that is chosen when $\alpha = {alpha}$?

        {table({"Leaves": leaves, "Training SSE": errors})}
        """,
        right(
            leaves[best],
            f"The scores are {', '.join(map(str, costs))}. The least has {leaves[best]} leaves.",
        ),
        wrong(leaves[-1], "That has the least SSE, but its last leaves save less than they cost."),
        wrong(1, "That pays the least penalty, but the first split saves more than it costs."),
        wrong(min(costs), "That is the winning score. The question asks for its number of leaves."),
        within=0,
        hint="Work out SSE + α × leaves for each column, and take the least.",
    )


@question("The price at which a branch goes")
def branch_price(draw):
    leaves, kept = draw.integer(3, 6), draw.integer(40, 160, 10)
    alpha = draw.integer(12, 60, 2)
    saved = alpha * (leaves - 1)

    def by_pruning(lab):
        """Targets that alternate make a branch that is pruned all at once."""
        x, y = lab.column(range(leaves)), lab.np.arange(leaves) % 2
        y = y * (saved / leaves / y.var()) ** 0.5
        return lab.regressor(x, y).cost_complexity_pruning_path(x, y).ccp_alphas[-1] * leaves

    return Number(
        rf"""
        A branch has {leaves} leaves, whose SSEs add up to {kept}. Collapsed into one leaf, it would
        have an SSE of {kept + saved}. With a charge of $\alpha$ for each leaf, at what $\alpha$ do
        the branch and the single leaf score the same?
        """,
        right(alpha, f"The branch saves {saved} with {leaves - 1} extra leaves: {alpha} for each."),
        wrong(
            saved / leaves, "The collapsed branch still pays for one leaf. Count the extra ones."
        ),
        wrong(saved, "That is the whole saving. It has to pay for several extra leaves."),
        wrong((kept + saved) / (leaves - 1), "Only the error that the branch removes is a saving."),
        within=0.1,
        hint="Write SSE + α × leaves for both, set them equal, and solve for α.",
        proof=by_pruning,
    )


@question("Within one standard error")
def within_one_error(draw):
    leaves = [
        draw.integer(*span) for span in ((3, 5), (7, 10), (12, 17), (20, 28), (32, 45), (50, 80))
    ]
    best, error = draw.integer(3, 4), draw.integer(8, 14, 2)
    chosen, low = best - draw.integer(1, 2), draw.integer(150, 190)
    above = {best: 0, chosen: error - 2, chosen - 1: error + 4}
    scores = [low + above.get(at, 3 * error - 5 * at if at < chosen else at) for at in range(6)]
    return Number(
        f"""
        Cross-validation gives these mean squared errors for six pruned trees. The lowest has a
        standard error of {error}. How many leaves has the tree that the one-standard-error rule
        chooses?

        {table({"Leaves": leaves, "Mean squared error": scores})}
        """,
        right(
            leaves[chosen],
            f"""Any error up to {low} + {error} = {low + error} counts as a tie with the best. The
            smallest such tree has {leaves[chosen]} leaves.""",
        ),
        wrong(leaves[best], "That has the lowest error. The rule treats near-ties as ties."),
        wrong(leaves[-1], "That is within the band, but the rule breaks ties towards simplicity."),
        wrong(leaves[chosen - 1], "That tree's error is more than one standard error too high."),
        within=0,
        hint="Add one standard error to the lowest error. Which trees stay under that?",
    )


@question("A weak split over a strong one")
def weak_over_strong():
    return Choice(
        """
        A split lowers a tree's error by 1 and makes possible a second, below it, that lowers it by
        99. You fit with `ccp_alpha` set so that each extra leaf costs 10, in the same units. Which
        of the two splits does the final tree have?
        """,
        right(
            "Both, since together they save more than they cost",
            "The tree is grown in full and pruned afterwards. The branch saves 100 and costs 20.",
        ),
        wrong(
            "Neither, since growth stops at a split that saves too little",
            "That is how `min_impurity_decrease` works. `ccp_alpha` plays no part in growing.",
        ),
        wrong(
            "Only the second, since the first does not pay its way",
            "Pruning collapses whole branches. A split cannot stay once its parent has gone.",
        ),
        wrong(
            "Only the first, since the deepest splits are cut first",
            "Branches go in order of saving per leaf, not in order of depth.",
        ),
    )


@question("Hundreds of tries")
def hundreds_of_tries():
    return Choice(
        """
        Ana tries 400 values of `ccp_alpha`, keeps the one with the lowest RMSE on 120 test rows and
        reports that RMSE, 12.0. Ben picks from the same values by cross-validation on the training
        rows, and reports 12.9 on the same test rows. Whose method tends to understate the error on
        new rows?
        """,
        right(
            "Ana's alone, as the same rows chose her tree and scored it",
            "The best of 400 tries on the same rows is partly luck, and luck does not carry over.",
        ),
        wrong(
            "Both, as each of them kept the best of 400 candidate trees",
            "Ben's luck is in his cross-validation score, which is not the one that he reports.",
        ),
        wrong(
            "Neither, as neither of the trees was fitted to any test row",
            "Choosing among models is a kind of fitting too.",
        ),
        wrong(
            "Ben's alone, as his folds use each row several times",
            "The folds reuse training rows only. His test rows were looked at once.",
        ),
    )
