"""Averages and votes."""

from statistics import mean

from autograder.course.quiz import Choice, Number, question, right, table, wrong


@question("Flexible, yet steady")
def flexible_yet_steady():
    return Choice(
        """
        A deep tree captures the pattern in your data but changes wildly from sample to sample. You
        want to keep its flexibility and steady it. Which average of 200 trees will do that?
        """,
        right(
            "Deep trees, each fitted to its own resample of the rows",
            "Each keeps its low bias, and their different mistakes partly cancel.",
        ),
        wrong(
            "Copies of the deep tree, all fitted to the same rows",
            "Identical trees make identical mistakes, and their average is the same tree.",
        ),
        wrong(
            "Trees of depth 1, each fitted to its own resample of the rows",
            "The average is steady, but it keeps the bias that all of the stumps share.",
        ),
        wrong(
            "Deep trees, each fitted to its own shuffle of the targets",
            "Shuffling the targets destroys the pattern, so the average is nearly a constant.",
        ),
    )


@question("Two ways to vote")
def two_ways_to_vote(draw):
    leaning, lean_critical = draw.choice([2, 3, 3]), draw.choice([False, True])
    chances = [draw.integer(55, 70, 5) for _ in range(leaning)]
    chances += [draw.integer(5, 45, 10) for _ in range(5 - leaning)]
    chances = [chance if lean_critical else 100 - chance for chance in draw.sample(chances, 5)]
    draw.require(abs(mean(chances) - 50) >= 3)
    votes, average = sum(chance > 50 for chance in chances), mean(chances) / 100
    truth = ["critical" if says else "routine" for says in (votes > 2, average > 0.5)]
    slips = {
        (True, False): "The vote is right. But in an average, a confident tree pulls harder.",
        (False, True): "The average is right. But in a vote, each tree counts once, however sure.",
        (False, False): "Count the trees above 0.5 for one rule, and take the mean for the other.",
    }

    def option(by_vote, by_average):
        text = f"The vote says {by_vote}, and the average says {by_average}"
        if slip := slips.get((by_vote == truth[0], by_average == truth[1])):
            return wrong(text, slip)
        return right(text, f"{votes} of the 5 trees are above 0.5, and their mean is {average:g}.")

    return Choice(
        f"""
        Five trees give these probabilities that an incident is critical. What does a majority vote
        of their labels say, and what does their average probability say?

        {table({"Tree": range(1, 6), "Probability": [f"{c / 100:.2f}" for c in chances]})}
        """,
        *(
            option(one, other)
            for one in ("critical", "routine")
            for other in ("critical", "routine")
        ),
    )


@question("A forest's probability")
def forest_probability(draw):
    sizes = draw.sample([5, 10, 20, 40], 3)
    survivors = [draw.integer(1, size - 1) for size in sizes]
    shares = [lived / size for lived, size in zip(survivors, sizes, strict=True)]
    draw.require(0.5 not in shares)
    rows = {"Tree": range(1, 4), "Rows in the leaf": sizes, "Survivors among them": survivors}
    return Number(
        f"""
        A passenger reaches these leaves in the three trees of a `RandomForestClassifier`. What
        probability of survival does `predict_proba` give?

        {table(rows)}
        """,
        right(
            mean(shares),
            f"""scikit-learn averages the trees' probabilities,
            {", ".join(f"{share:g}" for share in shares)}, which gives {mean(shares):.3f}.""",
        ),
        wrong(
            sum(share > 0.5 for share in shares) / 3,
            "That is the share of votes. scikit-learn does not round each tree to a label first.",
        ),
        wrong(
            sum(survivors) / sum(sizes),
            "That pools the rows. Each tree counts equally, whatever the size of its leaf.",
        ),
        within=0.005,
        hint="Find each tree's own probability first.",
        proof=lambda lab: mean(
            lab.classifier([size - lived, lived]).predict_proba([[0]])[0, 1]
            for lived, size in zip(survivors, sizes, strict=True)
        ),
    )


@question("Best of three")
def best_of_three(draw):
    skill = draw.integer(58, 86, 2) / 100
    majority = skill**3 + 3 * skill**2 * (1 - skill)
    return Number(
        f"""
        Three classifiers choose between two classes. Each is right with probability {skill:g},
        independently of the others. What is the probability that their majority is right?
        """,
        right(
            majority,
            f"""All three, or any two: {skill:g}³ + 3 × {skill:g}² × {1 - skill:.2f} =
            {majority:.3f}.""",
        ),
        wrong(skill, "That would hold if they always agreed. Independent errors get outvoted."),
        wrong(skill**3, "That needs all three to be right. Two are enough."),
        wrong(majority - skill**3, "That is exactly two right. Three right is a majority as well."),
        wrong(1 - (1 - skill) ** 3, "That is at least one right, and one can be outvoted."),
        within=0.005,
        hint="List the ways in which two or more of the three are right.",
        proof=lambda lab: lab.simulate(
            lambda rng, trials: rng.binomial(3, skill, trials) >= 2
        ).mean(),
    )


@question("A crowd that leans")
def leaning_crowd(draw):
    lean, spread = draw.integer(15, 60, 5), draw.integer(70, 120, 10)
    return Number(
        f"""
        Francis Galton reported in 1907 that the middle one of 787 guesses at an ox's weight was
        within 1% of the truth. Suppose that a misleading sign makes another crowd guess {lean}
        pounds too high on average, with independent scatter of standard deviation {spread} pounds
        around that. If a million people guess, how far from the truth will their mean be?
        """,
        right(
            lean,
            f"""The scatter shrinks to {spread / 1000:g} pounds, but the {lean} pounds that everyone
            shares stays. Averaging cures variance, not bias.""",
        ),
        wrong(
            0, "Errors cancel only where they point different ways. Some of this error does not."
        ),
        wrong(spread, "That is how much single guesses scatter, which averaging removes."),
        wrong(lean + spread, "One of those two errors shrinks as the crowd grows."),
        within=1,
        unit="pounds",
        hint="Split each guess's error into a part that all share and a part of its own.",
        proof=lambda lab: lab.simulate(lambda rng, n: rng.normal(lean, spread, n), 10**6).mean(),
    )


@question("The variance of an average")
def average_variance(draw):
    variance, trees = draw.integer(20, 60, 10), draw.choice([4, 5, 8, 10])
    rho = draw.integer(2, 6) / 10
    total = rho * variance + (1 - rho) * variance / trees
    return Number(
        rf"""
        Over repeated training sets, each tree's prediction for an incident has variance
        $\sigma^2 = {variance}$, and any two trees' predictions have correlation $\rho = {rho:g}$.
        What is the variance of the average of {trees} trees?
        """,
        right(
            total,
            f"ρσ² + (1 − ρ)σ²/B = {rho * variance:g} + {total - rho * variance:g} = {total:g}.",
        ),
        wrong(variance / trees, "σ²/B holds only for uncorrelated trees."),
        wrong(rho * variance, "That is the shared part alone. Some of the rest is still there."),
        wrong(
            rho * variance + variance / trees, "Only the part that is not shared is divided by B."
        ),
        within=0.2,
        hint="A share ρ of the variance is common to all trees. Only the rest averages away.",
        proof=lambda lab: lab.correlated_averages(variance**0.5, rho, trees).var(),
    )


@question("All the trees in the world")
def endless_trees(draw):
    spread, rho = draw.integer(10, 40, 5), draw.choice([0.09, 0.16, 0.25, 0.36, 0.49, 0.64])
    return Number(
        f"""
        Each tree's price for a flat has a standard deviation of {spread} dollars, and any two trees
        have correlation {rho:g}. As you average more and more trees, what does the *standard
        deviation* of the average approach?
        """,
        right(
            spread * rho**0.5,
            f"""The variance falls to ρσ² = {rho * spread**2:g}, whose square root is
            {spread * rho**0.5:g}.""",
        ),
        wrong(0, "It reaches zero only if the trees are uncorrelated."),
        wrong(rho * spread, "The correlation scales the variance, not the standard deviation."),
        wrong(rho * spread**2, "That is the variance. Take its square root."),
        within=0.1,
        unit="dollars",
        hint="Write down the variance of an average of B trees, and let B grow.",
    )


@question("The price of steadiness")
def price_of_steadiness(draw):
    trees, factor, target = draw.integer(10, 50, 5), draw.integer(3, 5), draw.integer(2, 4)
    return Number(
        f"""
        You refit a forest of {trees} trees to the same rows with many seeds, and its prediction for
        one flat has a standard deviation of {factor * target} dollars. Given those rows, the trees
        are independent. How many trees would bring it down to {target} dollars?
        """,
        right(
            trees * factor**2,
            f"""The spread falls with the square root of the count, so {factor} times less takes
            {factor**2} times the trees: {trees * factor**2}.""",
        ),
        wrong(
            trees * factor, "It is the variance that falls in proportion to the number of trees."
        ),
        wrong(trees * factor**2 - trees, "That is how many to add. Give the new total."),
        wrong(trees * 4, "Four times the trees halves the spread, and you need more than that."),
        within=0,
        unit="trees",
        hint="How does the standard deviation of a mean depend on the number of values?",
    )
