"""Boosting."""

from math import comb
from statistics import mean

from autograder.course.quiz import (
    Choice,
    Matching,
    Number,
    chart,
    pair,
    question,
    right,
    table,
    wrong,
)


@question("The first tree's target")
def first_target(draw):
    times, rate = draw.integers(4, 20, 90, 2), draw.choice([0.1, 0.2, 0.5])
    start, time = mean(times), draw.choice(times)
    return Number(
        f"""
        Gradient boosting with squared error and a learning rate of {rate:g} is fitted to four
        incidents, which took {", ".join(map(str, times))} minutes. What target is its first tree
        given for the incident that took {time}?
        """,
        right(
            time - start,
            f"The model starts at the mean, {start:g}, so the residual is {time - start:g}.",
        ),
        wrong(time, "The model starts from a constant, and the tree fits what that leaves over."),
        wrong(start - time, "A residual is actual minus predicted, so that adding it helps."),
        wrong(rate * (time - start), "The rate scales the tree's output later, not its target."),
        within=0.05,
        unit="minutes",
        hint="What does the model predict before it has any tree, and how far off is that?",
        proof=lambda lab: (
            lab.ensemble.GradientBoostingRegressor(n_estimators=1, learning_rate=rate)
            .fit(lab.column(times), times)
            .estimators_[0, 0]
            .predict([[time]])[0]
        ),
    )


@question("One step")
def boosting_step(draw):
    quiet, busy = draw.integers(2, 16, 40, 4), draw.integers(2, 60, 96, 4)
    rate, start = draw.choice([0.1, 0.2, 0.3, 0.4]), mean(quiet + busy)
    leaf = mean(busy) - start
    return Number(
        f"""
        Boosting starts from the mean of these four incidents, and fits one tree of depth 1 to the
        residuals. With a learning rate of {rate:g}, what does it then predict for the last one?

        {table({"Deploy-related": [0, 0, 1, 1], "Minutes": quiet + busy})}
        """,
        right(
            start + rate * leaf,
            f"""The start is {start:g}, and the leaf's mean residual is {leaf:g}:
            {start:g} + {rate:g} × {leaf:g} = {start + rate * leaf:g}.""",
        ),
        wrong(start + leaf, "That adds the whole correction. Scale it by the learning rate."),
        wrong(
            start + rate * mean(busy), "The tree is fitted to the residuals, not to the minutes."
        ),
        wrong(
            start + rate * (busy[1] - start),
            "That uses this row's own residual. It shares its leaf with another row.",
        ),
        wrong(rate * leaf, "That is the correction alone. Add it to what was predicted before."),
        within=0.05,
        unit="minutes",
        hint="Find the mean, the residuals and the last row's leaf value, and take a scaled step.",
        proof=lambda lab: lab.boosted([0, 0, 1, 1], quiet + busy, rate, 1)[-1],
    )


@question("What is left")
def residual_left(draw):
    gap, rounds = draw.integer(20, 80, 10), draw.integer(3, 6)
    rate = draw.choice([0.1, 0.15, 0.2, 0.25, 0.3])
    left = gap * (1 - rate) ** rounds
    return Number(
        f"""
        A training row starts with a residual of {gap}. Suppose that each new tree predicts that
        row's current residual exactly. With a learning rate of {rate:g}, what is its residual after
        {rounds} trees?
        """,
        right(
            left,
            f"""Each tree leaves {1 - rate:g} of what it found: {gap} × {1 - rate:g}^{rounds} =
            {left:.2f}. Real trees are not exact, so training error falls more slowly.""",
        ),
        wrong(gap * (1 - rate * rounds), "Each step is a share of what is left, so steps shrink."),
        wrong(gap - left, "That is how much has been corrected."),
        wrong(0, "The trees are exact, but only a fraction of each one is added."),
        within=0.1,
        hint="What share of the residual does one round leave? Repeat that.",
        proof=lambda lab: gap - lab.boosted([0, 1], [-gap, gap], rate, rounds)[1],
    )


@question("Smaller steps")
def smaller_steps(draw):
    rounds, factor = draw.integer(120, 480, 60), draw.integer(3, 5)
    rate = draw.choice([0.01, 0.02])
    return Number(
        f"""
        With a learning rate of {rate * factor:g}, validation error is lowest at {rounds} trees. You
        lower the rate to {rate:g}. By the usual rule of thumb, at about how many trees do you now
        expect the lowest error?
        """,
        right(
            rounds * factor,
            f"Steps {factor} times smaller take about {factor} times as many: {rounds * factor}.",
        ),
        wrong(rounds / factor, "Smaller steps cover less ground, so fewer of them would underfit."),
        wrong(rounds, "The rate and the number of trees trade off, and cannot be tuned apart."),
        wrong(rounds * factor**2, "The square law is for averages. Boosting adds its trees up."),
        within=20,
        unit="trees",
        hint="Roughly, what counts is the rate times the number of trees.",
    )


@question("When to stop")
def when_to_stop(draw):
    step = draw.choice([20, 30, 50, 100])
    rounds = range(step, 10 * step + 1, step)
    best, low = draw.integer(2, 6), draw.integer(9, 12)
    held_out = [
        round(low + (1.4 * (best - at) if at < best else 0.9 * (at - best)), 1) for at in range(10)
    ]
    training = [round((low - 1) * 0.78**at, 1) for at in range(10)]
    return Number(
        f"A boosted model was scored after every {step} trees. How many trees should it keep?",
        right(
            rounds[best],
            f"""Validation error is lowest at {rounds[best]}. Later trees fit residuals that are
            mostly noise.""",
        ),
        wrong(
            rounds[-1],
            "Extra trees are harmless in a forest, but here each one fits the rows closer.",
        ),
        wrong(
            step,
            "Training error is below validation error from the start. That is no sign to stop.",
        ),
        wrong(rounds[best + 1], "That is where you would notice the rise. Go back to the best."),
        within=step * 2 // 5,
        unit="trees",
        hint="Which curve tells you how the model will do on new rows?",
        picture=chart(
            {
                "training": list(zip(rounds, training, strict=True)),
                "validation": list(zip(rounds, held_out, strict=True)),
            },
            x=("trees", [0, *rounds]),
            y=("RMSE", range(0, 26, 5)),
        ),
    )


@question("Lose the first ten")
def lose_first_ten():
    return Choice(
        """
        A forest and a boosted model (learning rate 0.1) have 200 trees each. The first ten trees of
        each are lost, and you predict with the rest: the forest averages, and boosting adds. What
        happens to test error?
        """,
        right(
            "It barely moves for the forest, and jumps for boosting",
            "A forest's trees are interchangeable. Boosting's first trees carry the main pattern.",
        ),
        wrong(
            "It jumps for the forest, and barely moves for boosting",
            "Later boosted trees fit only what the early ones left, so they cannot stand in.",
        ),
        wrong(
            "It barely moves for either, as 95% of the trees remain",
            "That holds only where every tree was given the same job.",
        ),
        wrong(
            "It jumps for both, as each tree builds on those before",
            "A forest's trees never see one another. They could be fitted in any order.",
        ),
    )


@question("Stump after stump")
def stump_after_stump(draw):
    usual, deploy = draw.integer(10, 40, 2), draw.integer(32, 80, 8)
    night = draw.integer(8, deploy - 4, 4)
    rows = {"Deploy": [0, 0, 1, 1], "Night": [0, 1, 0, 1]}
    minutes = [usual, usual + night, usual + deploy, usual + deploy + night]
    start, first = mean(minutes), deploy / 4
    gaps = {"Deploy": deploy / 2, "Night": night}
    loser, winner = sorted(gaps, key=gaps.get)
    return Number(
        f"""
        Boosting starts from the mean of these four incidents. With a learning rate of 0.5 it adds
        two trees of depth 1, each free to split on either feature. What does it then predict for
        the last incident?

        {table({"Incident": range(1, 5), **rows, "Minutes": minutes})}
        """,
        right(
            start + first + gaps[winner] / 4,
            f"""The start is {start:g}. The first tree splits on Deploy and adds 0.5 ×
            {deploy / 2:g}. The residuals then differ by {deploy / 2:g} across Deploy and by {night}
            across Night, so the second splits on {winner} and adds 0.5 × {gaps[winner] / 2:g}, for
            {start + first + gaps[winner] / 4:g}. Each stump removes bias that the others left.""",
        ),
        wrong(
            start + first + gaps[loser] / 4,
            f"That splits on {loser} second. Which feature divides the new residuals better?",
        ),
        wrong(start + 2 * first, "That adds the first tree twice. The second gets new residuals."),
        wrong(start + first, "That is the prediction after one tree. Add the second."),
        wrong(minutes[-1], "Two stumps would be exact at a rate of 1. Here each counts half."),
        within=0.1,
        unit="minutes",
        hint="After the first tree, work out all four residuals again, and choose the next split.",
        proof=lambda lab: lab.boosted(list(zip(*rows.values(), strict=True)), minutes, 0.5, 2)[-1],
    )


@question("The same ideas at work")
def ideas_at_work():
    return Matching(
        "Match each engineering habit to the idea that it mirrors.",
        pair(
            "Time a flaky benchmark on twenty machines, and report the mean",
            "Bagging",
            "Separate noisy tries at one job cancel out when they are averaged.",
        ),
        pair(
            "Profile, fix the worst slowdown that remains, and profile again",
            "Boosting",
            "Each round works on what the earlier rounds left undone.",
        ),
        pair(
            "Move a control only a tenth of the way to its target each time",
            "A learning rate",
            "A damped correction is slower, but less likely to chase noise.",
        ),
        pair(
            "Build it all, then delete the branches that do not earn their upkeep",
            "Pruning",
            "What has been grown in full is cut back by weighing benefit against size.",
        ),
        wrong("Cross-validation", "None of these habits holds anything back to test on."),
    )


@question("Ranking incidents")
def ranking_incidents(draw):
    few, many = draw.choice([(2, 5), (3, 4), (3, 5), (3, 6), (4, 4), (4, 5)])
    count, pairs = few + many, few * many
    scores = draw.integers(count, 5, 95, 10)
    critical, routine = sorted(scores[:few]), sorted(scores[few:])
    ordered = sum(one > other for one in critical for other in routine)
    draw.require(pairs / 2 < ordered < pairs)
    correct = sum(score > 50 for score in critical) + sum(score < 50 for score in routine)
    return Number(
        f"""
        A boosted classifier gives {few} critical incidents the scores {[s / 100 for s in critical]}
        and {many} routine ones the scores {[s / 100 for s in routine]}. What is its AUC on these
        {count}?
        """,
        right(
            ordered / pairs,
            f"""In {ordered} of the {pairs} pairs of a critical and a routine incident, the critical
            one scores higher: {ordered / pairs:.3f}.""",
        ),
        wrong(correct / count, "That is the accuracy at a cut-off of 0.5. AUC uses no cut-off."),
        wrong(1 - ordered / pairs, "That is the share of pairs that are in the wrong order."),
        wrong(ordered / comb(count, 2), "Count only the pairs with one incident of each kind."),
        within=0.005,
        hint="Pair each critical incident with each routine one. How often is the order right?",
        proof=lambda lab: lab.metrics.roc_auc_score([1] * few + [0] * many, critical + routine),
    )
