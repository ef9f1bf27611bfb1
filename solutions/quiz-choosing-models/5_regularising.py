"""Regularising."""

from statistics import mean, pvariance

from autograder.course.quiz import (
    Choice,
    Matching,
    Number,
    Several,
    pair,
    question,
    right,
    table,
    wrong,
)


@question("Three ingredients")
def three_ingredients():
    return Matching(
        """
        A learner needs a class of functions, a regulariser and a way to search. Which of them does
        each change replace or adjust?
        """,
        pair(
            "Predict with boxes instead of a weighted sum",
            "The function class",
            "The shapes that a model can take are its function class.",
        ),
        pair(
            "Charge twice as much for each leaf",
            "The regulariser",
            "A price on complexity says which of the possible shapes to prefer.",
        ),
        pair(
            "Look two splits ahead instead of one",
            "The search",
            "The same trees and the same goal, pursued in another way, make a new optimiser.",
        ),
        pair(
            "Cap the sum of the coefficients' sizes",
            "The regulariser",
            "A budget for coefficients restrains a linear model as a price on leaves does a tree.",
        ),
    )


@question("Towards a simpler fit")
def simpler_fit(draw):
    simpler = [
        right("More neighbours in k-nearest neighbours", "More neighbours average more rows."),
        right("A wider bandwidth in kernel regression", "A wider kernel blurs fine detail."),
        right("A larger penalty in ridge regression", "A larger penalty shrinks the coefficients."),
        right(
            "Stopping a neural net's training earlier",
            "Stopping early leaves less time to memorise.",
        ),
    ]
    others = [
        wrong("More knots in a regression spline", "Each knot lets the curve bend once more."),
        wrong(
            "Less drop-out in a neural network", "Drop-out is the restraint, so less frees the net."
        ),
        wrong(
            "A larger coefficient budget in the lasso", "A larger budget is a weaker constraint."
        ),
        wrong("More rounds of gradient-boosted trees", "Each round fits the training rows closer."),
        wrong("Fewer trees in a random forest", "That makes the average noisier, and no simpler."),
    ]
    count = draw.integer(2, 3)
    return Several(
        "Each of these models overfits. Which changes restrain it?",
        *draw.sample(simpler, count),
        *draw.sample(others, 6 - count),
    )


@question("Bias, variance and noise")
def error_parts(draw):
    truth, lean, noise = draw.integer(40, 60), draw.integer(3, 7), draw.integer(2, 5)
    near, far = draw.choice([(1, 3), (2, 4), (1, 5), (2, 6)])
    says = [truth + lean + step for step in draw.sample([-far, -near, near, far], 4)]
    variance = pvariance(says)
    total = lean**2 + variance + noise**2
    return Number(
        f"""
        Depending on its training sample, a model predicts {", ".join(map(str, says))} for some
        input, each equally often. Real outcomes for that input have mean {truth} and standard
        deviation {noise}. What is the model's expected squared error on a new outcome?
        """,
        right(
            total, f"Bias² + variance + noise = {lean**2} + {variance:g} + {noise**2} = {total:g}."
        ),
        wrong(lean**2 + variance, "That is the error against the mean outcome. Outcomes vary too."),
        wrong(lean + variance + noise**2, "The bias enters squared."),
        wrong(lean**2 + noise**2, "That is the error of the average prediction. Each one varies."),
        wrong(lean**2 + variance + noise, "The noise enters as a variance, so square it."),
        within=0.5,
        hint="Add three things: the squared bias, the predictions' variance and the outcomes'.",
        proof=lambda lab: lab.simulate(
            lambda rng, n: (rng.choice(says, n) - rng.normal(truth, noise, n)) ** 2
        ).mean(),
    )


@question("No budget at all")
def no_budget(draw):
    prices = draw.integers(4, 60, 240, 20)
    rooms = [sorted(prices).index(price) + 1 for price in prices]
    return Number(
        rf"""
        The lasso is fitted to these rows under the constraint $\sum_{{j \ge 1}} |\beta_j| \le t$,
        with $t = 0$. What does it predict for a flat with 4 rooms?

        {table({"Rooms": rooms, "Price (dollars)": prices})}
        """,
        right(
            mean(prices),
            f"""Every slope is forced to 0, and the free intercept is the mean price,
            {mean(prices):g}.""",
        ),
        wrong(0, "The constraint is on the slopes. The intercept is left free."),
        wrong(
            max(prices), "t is a budget, not a penalty: at 0 the model is at its least flexible."
        ),
        within=0.5,
        unit="dollars",
        hint="""What is left of the model at t = 0, and what value of it gives the least squared
        error?""",
        proof=lambda lab: (
            lab.linear_model.Lasso(alpha=1e6).fit(lab.column(rooms), prices).predict([[4]])[0]
        ),
    )


@question("Near twins in the lasso")
def lasso_twins():
    return Choice(
        """
        Two features have a correlation of 0.98, and matter equally. You fit a cross-validated lasso
        to each of ten resamples of a small, noisy table. What do you expect?
        """,
        right(
            "The twins' weights swing widely, and the predictions stay close",
            """Either twin does nearly the same job, so small changes in the rows shift weight from
            one to the other, and sometimes all of it. The sum of the two moves far less.""",
        ),
        wrong(
            "The twins' weights swing widely, and the predictions do as well",
            "What one twin loses the other gains, and their values are nearly the same.",
        ),
        wrong(
            "The twins' weights stay nearly equal, as they matter equally",
            "Ridge pulls them together. The lasso pays the same however it divides the weight.",
        ),
        wrong(
            "The same twin takes the whole weight, as it predicts a little better",
            "Its lead in one sample is luck, and the next sample can reverse it.",
        ),
    )


@question("What a good predictor tells you")
def good_predictor():
    return Choice(
        """
        A flexible model, regularised and tuned by cross-validation, predicts well which patients
        will miss a visit. It gives no weight to distance from the clinic. Which use of it is on
        firm ground?
        """,
        right(
            "Sending reminders to the patients whom it scores as most at risk",
            "Validation vouches for the predictions on similar patients, and for nothing inside.",
        ),
        wrong(
            "Ending the bus service, as distance has been shown not to matter",
            "A regulariser may drop a true cause when correlated features can stand in for it.",
        ),
        wrong(
            "Reporting its weights as unbiased estimates of each factor's effect",
            "Regularising biases the weights on purpose, in return for lower variance.",
        ),
        wrong(
            "Quoting its accuracy for a country with another health system",
            "Cross-validation speaks only for patients like those in the folds.",
        ),
    )
