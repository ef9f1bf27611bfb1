# %% [markdown]
# # 4. Gradient boosting
#
# A forest grows deep trees side by side and averages them. Boosting grows small trees one after
# another, and gives each the job of correcting what the earlier ones still get wrong.
#
# By the end you will be able to:
#
# - boost trees by hand and in code, and match scikit-learn;
# - trade the learning rate against the number of rounds, and stop at the right time;
# - explain why more trees can hurt boosting when they do not hurt a forest;
# - compare classifiers by AUC, and tell a win from a tie.
#
# Allow two to three hours. Each question is graded on its own, so you can skip one and come back.
# The cells between questions put your answers to work, and stay quiet until you have written them.
#
# **The data.** We stay with the simulated incidents: eight facts about an outage, such as load,
# traffic and the responder's experience, and the target `resolution_min`, the minutes it took to
# resolve. Boosting has no out-of-bag rows by default, so we split the training set again. We fit on
# `X_fit`, make our choices on `X_valid`, and keep `X_test` for the final report.

# %% tags=["setup"]
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.ensemble import (
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import roc_auc_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor

# The columns never change order here, so a tree may be given a DataFrame or its plain array.
warnings.filterwarnings("ignore", message="X (has|does not have valid) feature names")

incidents = pd.read_csv("data/incidents.csv")
X = incidents.drop(columns="resolution_min")
y = incidents["resolution_min"]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)
X_fit, X_valid, y_fit, y_valid = train_test_split(X_train, y_train, test_size=0.25, random_state=42)

# %% [markdown]
# ## Learning from what is left
#
# Start with one number for every row, $F_0$, the mean of the target. Then, in round $m$:
#
# 1. work out the **residuals** $y - F_{m-1}(x)$, which are what the model still misses;
# 2. fit a small tree $h_m$ to those residuals;
# 3. add a fraction of it: $F_m(x) = F_{m-1}(x) + \eta\, h_m(x)$.
#
# The fraction $\eta$, above 0 and at most 1, is the **learning rate**, also called shrinkage. A
# tree with a single split is a **stump**.
#
# Take two rows with targets 10 and 30, and a rate of 0.5. We start at 20, so the residuals are −10
# and 10. A stump fits them exactly, and half of it moves the predictions to 15 and 25. The
# residuals are now −5 and 5, and a second round gives 12.5 and 27.5.

# %% [markdown] question="boost_by_hand"
# ### Two rounds on paper
#
# Do it once by hand, and the code will hold no surprises. Boost stumps on these four incidents with
# a learning rate of **0.5**.
#
# | services affected | 1 | 2 | 3 | 4 |
# |---|---|---|---|---|
# | minutes | 16 | 32 | 64 | 96 |
#
# In each round, the stump takes the split that leaves the least squared error in the residuals, and
# each of its leaves predicts its mean residual. Set `after_one` and `after_two` to lists of the
# model's four predictions after one round and after two. They are all whole numbers.
#
# <details><summary>Hint</summary>
#
# There are only three places to split. Try all three in each round: the best one for the new
# residuals need not be the one that you used before.
#
# </details>

# %% answer="boost_by_hand"
after_one = [38, 38, 66, 66]  # SOLUTION
after_two = [33, 33, 61, 81]  # SOLUTION

# %% [markdown] question="fit_boost"
# ### Boosting from scratch
#
# Write `fit_boost(X, y, n_rounds, rate, depth)` for a DataFrame `X` and a Series `y`, with at least
# one round. Each round fits a new `DecisionTreeRegressor(max_depth=depth, random_state=42)` to the
# current residuals. Return a pair: the starting prediction, as a single number, and the list of
# fitted trees in order. Do not use anything from `sklearn.ensemble`.
#
# A tree is fitted to the whole residual. The rate comes in only when the tree is added to the
# model. For the two rows above, with two rounds at a rate of 0.5, return 20 and two stumps: the
# first predicts −10 and 10, and the second −5 and 5.
#
# <details><summary>Hint</summary>
#
# Keep an array of the model's current predictions for the training rows, and update it at the end
# of every round. Make it an array of floats, even if `y` holds whole numbers.
#
# </details>


# %% answer="fit_boost"
def fit_boost(X, y, n_rounds, rate, depth):
    """Return (starting prediction, list of fitted trees)."""
    # BEGIN SOLUTION
    start = np.mean(y)
    current = np.full(len(y), start)
    trees = []
    for _ in range(n_rounds):
        tree = DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X, y - current)
        current += rate * tree.predict(X)
        trees.append(tree)
    return start, trees
    # END SOLUTION


# %% [markdown] question="boost_stages"
# ### Predict, round by round
#
# A model with 200 trees contains the models with 1, 2, 3, … trees, so a single fit lets us look at
# all of them.
#
# Write `boost_stages(start, trees, rate, X)`, where `start` is a number, `trees` a non-empty list
# of fitted trees and `X` a DataFrame. Return the predictions for `X` after each round: a 2-D array,
# or a list of arrays, with one row per tree and one column per row of `X`. Leave out the starting
# prediction itself.
#
# For the two-row example, the result is `[[15, 25], [12.5, 27.5]]`.
#
# <details><summary>Hint</summary>
#
# If all your stages come out the same, you are storing one array many times while `+=` changes it
# in place. Store a copy, or build a new array in each round.
#
# </details>


# %% answer="boost_stages"
def boost_stages(start, trees, rate, X):
    """Return the predictions after each round, one row per round."""
    # BEGIN SOLUTION
    return start + rate * np.cumsum([tree.predict(X) for tree in trees], axis=0)
    # END SOLUTION


# %% [markdown]
# Watch your model build a curve out of stumps, on a simulated wave with one feature. The dashed
# line is `GradientBoostingRegressor` with the same settings, and should lie right on top of yours.

# %% tags=["shared"]
wave_x = pd.DataFrame({"x": np.linspace(0, 6, 80)})
wave_y = np.sin(wave_x["x"]) + np.random.default_rng(0).normal(0, 0.25, 80)
library = GradientBoostingRegressor(
    n_estimators=100, learning_rate=0.3, max_depth=1, random_state=42
)
their_stages = list(library.fit(wave_x, wave_y).staged_predict(wave_x))

# %%
my_boost = fit_boost(wave_x, wave_y, 100, 0.3, 1)
my_stages = None if my_boost is None else boost_stages(*my_boost, 0.3, wave_x)

if my_stages is not None:
    my_stages = np.array(list(my_stages))
    fig, axes = plt.subplots(1, 4, figsize=(11, 3), sharey=True, layout="constrained")
    for ax, rounds in zip(axes, [1, 5, 20, 100], strict=True):
        theirs = their_stages[rounds - 1]
        ax.plot(wave_x["x"], wave_y, ".", color="silver")
        ax.plot(wave_x["x"], my_stages[rounds - 1], linewidth=3, label="yours")
        ax.plot(wave_x["x"], theirs, "k--", linewidth=1, label="scikit-learn")
        ax.set(title=f"After round {rounds}", xlabel="x")
    axes[0].set_ylabel("y")
    axes[0].legend()
    plt.show()
    print(f"Largest difference after 100 rounds: {np.abs(my_stages[-1] - theirs).max():.1e}")

# %% [markdown] question="negative_gradient"
# ### Where is the gradient?
#
# The residual $y - F$ is minus the slope of the loss $\frac{1}{2}(y - F)^2$ with respect to the
# prediction $F$. So each tree points downhill, and boosting is gradient descent with the learning
# rate as its step. To boost another loss, fit the trees to *its* negative gradient.
#
# | `loss` | Loss for one row | Used for |
# |---|---|---|
# | `"squared"` | $\frac{1}{2}(y - F)^2$ | regression |
# | `"absolute"` | $\lvert y - F \rvert$ | regression with outliers |
# | `"log"` | $\ln(1 + e^{F}) - yF$ | classes 0 and 1, where $F$ is the log-odds of class 1 |
#
# Write `negative_gradient(y, F, loss)`. `y` and `F` are NumPy arrays of equal length. Return minus
# the derivative of the named loss with respect to $F$, for each row. The absolute loss has no slope
# where $y = F$; return 0 there.
#
# For example, with `y` = `[1, 0]` and `F` = `[0, 0]`, the log loss gives `[0.5, -0.5]`. With `y` =
# `[90, 20]` and `F` = `[30, 25]`, the squared loss gives `[60, -5]` and the absolute loss
# `[1, -1]`: the outlier pulls no harder than the other row.
#
# <details><summary>Hint</summary>
#
# Differentiate one term at a time, with the chain rule for the logarithm, and then change the sign.
# For the absolute loss, sketch it against $F$: what is its slope on each side of $y$?
#
# </details>


# %% answer="negative_gradient"
def negative_gradient(y, F, loss):
    """Return what the next tree is fitted to, under "squared", "absolute" or "log" loss."""
    # BEGIN SOLUTION
    if loss == "squared":
        return y - F
    if loss == "absolute":
        return np.sign(y - F)
    return y - 1 / (1 + np.exp(-F))
    # END SOLUTION


# %% [markdown]
# For those other losses scikit-learn takes one more step: once the tree has chosen its splits, it
# resets each leaf's value to suit the loss. XGBoost, LightGBM and scikit-learn's own
# `HistGradientBoostingRegressor` build on the same loop, adding penalties and sorting the features
# into bins for speed. On a few hundred rows the plain version is all we need.
#
# ## How fast, and for how long?

# %% [markdown] question="staged_rmse"
# ### The error after every round
#
# A fitted `GradientBoostingRegressor` has its own `boost_stages`: `model.staged_predict(X)` yields
# the predictions after round 1, round 2 and so on.
#
# Write `staged_rmse(model, X, y)`. The model is already fitted; do not fit it again. Return its
# root mean squared error on `X` and `y` after each round, as a list or an array.
#
# In the two-row example both predictions are off by 5 after one round and by 2.5 after two, so the
# result is `[5, 2.5]`.


# %% answer="staged_rmse"
def staged_rmse(model, X, y):
    """Return the fitted model's RMSE on (X, y) after each round."""
    # BEGIN SOLUTION
    return [root_mean_squared_error(y, stage) for stage in model.staged_predict(X)]
    # END SOLUTION


# %% [markdown]
# Does a rate of 0.1 remove a tenth of the error in each round? It would if a small tree could fit
# the residuals exactly. See how near it comes, and how many rounds do most of the work.

# %% tags=["shared"]
booster = GradientBoostingRegressor(
    n_estimators=200, learning_rate=0.1, max_depth=4, random_state=42
).fit(X_fit, y_fit)

# %%
fit_curve = staged_rmse(booster, X_fit, y_fit)

if fit_curve is not None:
    fit_curve = list(fit_curve)
    print(f"Round 1 removes {1 - fit_curve[0] / y_fit.std(ddof=0):.1%} of the training RMSE.")
    straight = LinearRegression().fit(X_fit, y_fit).predict(X_valid)
    fig, ax = plt.subplots(figsize=(7, 4))
    ax.plot(range(1, 201), fit_curve, label="training")
    ax.plot(range(1, 201), list(staged_rmse(booster, X_valid, y_valid)), label="validation")
    baseline = root_mean_squared_error(y_valid, straight)
    ax.axhline(baseline, color="grey", linestyle="--", label="linear regression, validation")
    ax.set(xlabel="Round", ylabel="RMSE (minutes)", ylim=0)
    ax.legend()
    plt.show()

# %% [markdown]
# The training error keeps falling, so it cannot tell us when to stop. From here on we follow the
# validation error. The next cells record it for four learning rates, at the default depth of 3.

# %% tags=["shared"]
rate_trials = {}
for step in (0.02, 0.1, 0.3, 1.0):
    trial = GradientBoostingRegressor(n_estimators=400, learning_rate=step, random_state=42)
    rate_trials[step] = trial.fit(X_fit, y_fit)

# %%
rate_curves = {}
if fit_curve is not None:
    for step, trial in rate_trials.items():
        rate_curves[step] = list(staged_rmse(trial, X_valid, y_valid))

# %% [markdown] question="rate_plot"
# ### Plot the learning rates
#
# Write `plot_rates(curves)`. `curves` is a dictionary from each learning rate to a list of
# validation RMSEs, one per round; the lists have the same length. On one new set of axes, draw a
# line for each rate against the round, **counting from 1**. Add a legend that gives each line's
# rate as a decimal number. Label the x-axis so that it mentions rounds or trees, and the y-axis so
# that it mentions RMSE. Return the `ax`.
#
# For example, `{0.05: [9, 8, 7], 0.5: [6, 4, 5]}` gives two lines, the first through (1, 9), (2, 8)
# and (3, 7). A logarithmic x-axis is optional, and shows the early rounds better.


# %% answer="rate_plot"
def plot_rates(curves):
    """Draw one validation curve per learning rate on a new figure and return its axes."""
    # BEGIN SOLUTION
    fig, ax = plt.subplots(figsize=(7, 4))
    for rate, errors in curves.items():
        ax.plot(range(1, len(errors) + 1), errors, label=f"rate {rate}")
    ax.set(xscale="log", xlabel="Round", ylabel="Validation RMSE (minutes)")
    ax.legend()
    return ax
    # END SOLUTION


# %%
if rate_curves:
    plot_rates(rate_curves)
    plt.show()

# %% [markdown] question="rate_table"
# ### Rate against rounds
#
# Comparing the rates at one fixed round is unfair: a slow learner has not finished, and a fast one
# may be past its best. Compare each at its own best round.
#
# Write `rate_table(curves)`, for the same kind of dictionary. Return a DataFrame indexed by rate,
# with three columns:
#
# - `best_round`: the round with the lowest RMSE, counting from 1, and the earliest if several tie;
# - `best_rmse`: the RMSE at that round;
# - `needs_more`: true if the best round is the last one, so that more rounds might still help.
#
# For `{0.05: [9, 8, 7], 0.5: [6, 4, 5]}`:
#
# | | `best_round` | `best_rmse` | `needs_more` |
# |---|---|---|---|
# | **0.05** | 3 | 7 | True |
# | **0.5** | 2 | 4 | False |


# %% answer="rate_table"
def rate_table(curves):
    """Return each rate's best round, its RMSE there, and whether it ran out of rounds."""
    # BEGIN SOLUTION
    errors = pd.DataFrame(curves)
    best_round = errors.idxmin() + 1
    return pd.DataFrame(
        {
            "best_round": best_round,
            "best_rmse": errors.min(),
            "needs_more": best_round == len(errors),
        }
    )
    # END SOLUTION


# %%
if rate_curves and rate_table(rate_curves) is not None:
    print(rate_table(rate_curves).round(2))

# %% [markdown]
# At small rates the curves have nearly the same shape: a fifth of the rate takes about five times
# the rounds to come down as far. At a rate of 1, each tree's mistakes go into the model at full
# strength. Among the other three, the winner on so few validation rows is partly luck, and may well
# be 0.3. A smaller rate is the safer bet, since no one tree counts for much and stopping a few
# rounds late does little harm. Hence the usual recipe: fix a rate such as 0.05 or 0.1, and let the
# validation error choose the number of rounds.

# %% [markdown] question="early_stopping"
# ### Stop early
#
# We would rather not grow thousands of trees just to throw most of them away. **Early stopping**
# watches the validation error during training and gives up when it has stalled. The error wobbles,
# so we allow a few bad rounds, the **patience**.
#
# Write `stop_early(errors, patience)`. `errors` is a non-empty list of validation errors, one per
# round, and `patience` is at least 1. Read the errors in order. A round *improves* if its error is
# strictly lower than every earlier one, as round 1 always is. Stop as soon as `patience` rounds in
# a row have failed to improve, or when the list ends. Return the pair `(best_round, rounds_run)`:
# the last round that improved and the last round that you read, both counted from 1.
#
# For example, `stop_early([9, 7, 8, 7, 5], 2)` is `(2, 4)`. Rounds 3 and 4 both fail to beat 7, so
# we never see the 5. With a patience of 3 the result is `(5, 5)`.
#
# <details><summary>Hint</summary>
#
# Remember the best error so far and its round. How far behind the current round may that round be?
#
# </details>


# %% answer="early_stopping"
def stop_early(errors, patience):
    """Return (best round, rounds run), both counted from 1."""
    # BEGIN SOLUTION
    best_round, best_error = None, np.inf
    for current, error in enumerate(errors, start=1):
        if error < best_error:
            best_round, best_error = current, error
        elif current - best_round == patience:
            break
    return best_round, current
    # END SOLUTION


# %% [markdown]
# scikit-learn will do this for you if you set `n_iter_no_change`. It holds out
# `validation_fraction` of the rows itself, and its rule differs a little from yours: it stops when
# a round beats none of the last `n_iter_no_change`, and it keeps every tree that it has grown.

# %%
if rate_curves and stop_early([9, 7], 1) is not None:
    for wait in (1, 5, 20, 100):
        kept, grown = stop_early(rate_curves[0.1], wait)
        reached = rate_curves[0.1][kept - 1]
        print(f"Patience {wait:3}: grew {grown:3} trees, kept {kept:3}, RMSE {reached:.2f}")

# %%
automatic = GradientBoostingRegressor(
    n_estimators=5000, n_iter_no_change=20, validation_fraction=0.25, random_state=42
).fit(X_train, y_train)
print(f"scikit-learn stopped after {automatic.n_estimators_} of 5,000 rounds.")

# %% [markdown]
# ## Boosting against the forest
#
# We never had to stop a forest early. To see the difference, we need the same curve for a forest.

# %% [markdown] question="forest_stages"
# ### A forest, tree by tree
#
# A forest has no `staged_predict`, but it keeps its trees in the list `forest.estimators_`, and its
# first $k$ trees are a forest too.
#
# Write `forest_staged_rmse(forest, X, y)` for a fitted `RandomForestRegressor`, a DataFrame and a
# Series. Return the RMSE of the forest made of the first tree, of the first two, and so on up to
# all of them. Do not fit anything.
#
# For example, suppose that there is one row, with target 10, and three trees predict 16, 8 and 6.
# The growing forest predicts 16, 12 and 10, so the result is `[6, 2, 0]`.
#
# <details><summary>Hint</summary>
#
# Ask each tree for its predictions once, and keep a running total.
#
# </details>


# %% answer="forest_stages"
def forest_staged_rmse(forest, X, y):
    """Return the RMSE of the forest's first 1, 2, 3, ... trees."""
    # BEGIN SOLUTION
    totals = np.cumsum([tree.predict(np.asarray(X)) for tree in forest.estimators_], axis=0)
    return [root_mean_squared_error(y, total / k) for k, total in enumerate(totals, start=1)]
    # END SOLUTION


# %% [markdown]
# Our incidents are timed well. Suppose that they were not: tickets get closed late or backdated, so
# each recorded time in the training data is off by 25 minutes or so. We train both models on the
# clean times and on the noisy ones, and always validate on clean times. Predict the four curves
# before you run the cells.

# %% tags=["shared"]
badly_timed = y_fit + np.random.default_rng(42).normal(0, 25, len(y_fit))
duellists = {}
for label, times in [("Clean", y_fit), ("Noisy", badly_timed)]:
    averaged = RandomForestRegressor(200, random_state=42)
    boosted = GradientBoostingRegressor(n_estimators=200, learning_rate=0.3, random_state=42)
    duellists[label] = averaged.fit(X_fit, times), boosted.fit(X_fit, times)

# %%
if fit_curve is not None:
    duel = {}
    for label, (averaged, boosted) in duellists.items():
        forest_curve = forest_staged_rmse(averaged, X_valid, y_valid)
        if forest_curve is None:
            break
        boost_curve = staged_rmse(boosted, X_valid, y_valid)
        duel[label] = list(forest_curve), list(boost_curve)
    if duel:
        fig, axes = plt.subplots(1, 2, figsize=(10, 3.8), sharey=True, layout="constrained")
        for ax, (label, (forest_curve, boost_curve)) in zip(axes, duel.items(), strict=True):
            ax.plot(range(1, 201), forest_curve, label="forest")
            ax.plot(range(1, 201), boost_curve, label="boosting, rate 0.3")
            ax.set(title=f"{label} training times", xlabel="Number of trees")
        axes[0].set_ylabel("Validation RMSE (minutes)")
        axes[0].set_ylim(top=y_valid.std())
        axes[0].legend()
        plt.show()

# %% [markdown] question="why_boosting_overfits"
# ### Why only boosting keeps getting worse
#
# A forest's curve can wobble up as well as down while it has few trees, so look at the long run. In
# three or four sentences, explain the right-hand panel. What is the 200th tree fitted to in each
# model, and what does adding it do to the predictions? What follows for how you would choose
# `n_estimators` in each?

# %% [markdown] answer="why_boosting_overfits"
# The 200th boosting tree is fitted to the residuals of the first 199. By then the real pattern has
# been learned and those residuals are mostly noise, so adding the tree builds noise into the model.
# The 200th forest tree is fitted to the original targets on its own bootstrap sample, just as the
# first was, and it only joins an average, which gets steadier but no more flexible. So boosting's
# `n_estimators` must be chosen on validation data, while a forest can have as many trees as we can
# afford.

# %% [markdown] rubric="why_boosting_overfits"
# - 1: Says that late boosting trees are fitted to residuals that are mostly noise, which is then
#   added to the model.
# - 1: Says that forest trees are fitted independently and averaged, so more of them add no
#   flexibility.
# - 1: Concludes that boosting needs validation or early stopping, and a forest only enough trees.

# %% [markdown]
# ## Two ills, two cures
#
# The two methods treat different ills. Each thin line below is one model, fitted to its own noisy
# sample of the same simulated wave. Lines that scatter show **variance**. Lines that miss the wave
# together show **bias**.

# %%
grid = np.linspace(0, 6, 80).reshape(-1, 1)
wave = np.sin(grid).ravel()
recipes = {
    "One deep tree": DecisionTreeRegressor(random_state=42),
    "Deep trees, averaged": RandomForestRegressor(20, random_state=42),
    "Stumps, averaged": RandomForestRegressor(20, max_depth=1, random_state=42),
    "Stumps, boosted": GradientBoostingRegressor(n_estimators=40, learning_rate=0.4, max_depth=1),
}
samples = wave + np.random.default_rng(1).normal(0, 0.3, (15, len(wave)))
fig, axes = plt.subplots(1, 4, figsize=(11, 3.2), sharey=True, layout="constrained")
for ax, (label, recipe) in zip(axes, recipes.items(), strict=True):
    fits = np.array([recipe.fit(grid, sample).predict(grid) for sample in samples])
    scatter = fits.var(axis=0, ddof=1).mean()
    # The mean of a few fits still scatters a little, which is not bias.
    miss = max(np.mean((fits.mean(axis=0) - wave) ** 2) - scatter / len(fits), 0)
    ax.plot(grid, fits.T, color="C0", alpha=0.3, linewidth=1)
    ax.plot(grid, wave, color="black")
    ax.set(title=f"{label}\nbias² {miss:.3f}, variance {scatter:.3f}", xlabel="x")
axes[0].set_ylabel("Prediction")
plt.show()

# %% [markdown] question="ensemble_remedies"
# ### Match the remedy to the symptom
#
# Four teams bring you their models. Give each the letter of the best next step.
#
# - `team_north`: an average of 500 stumps has the same high error on training and validation rows.
#   A deeper tree beats it on both.
# - `team_east`: a boosted model's training error is still falling, but its validation error has
#   been rising for 300 rounds.
# - `team_south`: very different models, all well tuned, reach the same validation error. It is no
#   larger than the spread among incidents with identical features.
# - `team_west`: one deep tree has no training error, and its predictions swing widely whenever it
#   is refitted on new data.
#
# The possible next steps:
#
# - **a.** Fit more trees like these, each on a bootstrap sample, and average them.
# - **b.** Keep the trees small, but fit each one to the errors that the others leave.
# - **c.** Look for new features, because no way of combining trees will help.
# - **d.** Keep the early trees and drop the later ones.

# %% answer="ensemble_remedies"
team_north = "b"  # SOLUTION
team_east = "d"  # SOLUTION
team_south = "c"  # SOLUTION
team_west = "a"  # SOLUTION

# %% [markdown] question="average_or_correct"
# ### Averaging and correcting
#
# Explain to an engineer who knows no statistics why averaging reduces variance but does little for
# bias, and why fitting in sequence reduces bias. Then give one engineering practice that works like
# each, and say what plays the part of a tree in it. A short paragraph for each method is enough.

# %% [markdown] answer="average_or_correct"
# Each deep tree is right on average, but picks up accidents of its own sample, so some guess high
# and others low. In the mean those errors largely cancel. An error that all the trees share
# survives, which is why averaging does little for bias. It is like timing a benchmark on twenty
# machines and reporting the mean: each run is a tree, the jitter cancels, and a timer that is
# always slow stays slow.
#
# A small tree is too simple for the pattern, so it misses in the same way on any sample. That miss
# shows up in the residuals, and the next tree is aimed straight at it, so the sum can follow shapes
# that no one tree could. It is like profiling: fix the worst bottleneck, measure again and fix what
# is now worst. Each fix is a tree, and if you go on too long you end up tuning for quirks of the
# benchmark.

# %% [markdown] rubric="average_or_correct"
# - 1: Explains that errors which differ between trees cancel in the mean, while shared errors stay.
# - 1: Explains that each new tree targets the systematic error that remains, so that simple trees
#   add up to a flexible model.
# - 1: Gives a practice in which separate attempts are combined, such as repeated measurements or
#   independent estimates, and says what the tree is.
# - 1: Gives a practice in which each step responds to what is still wrong, such as debugging or a
#   control loop, and says what the tree is.

# %% [markdown]
# ## Which incidents should be escalated?
#
# The team calls an incident **critical** if it takes more than 55 minutes. They cannot escalate
# everything, so they want a score that puts the critical ones at the top of the queue. The **AUC**,
# or area under the ROC curve, measures just that. Pick one critical incident and one ordinary one
# at random: the AUC is the chance that the critical one has the higher score. A perfect order gives
# 1, and guessing gives 0.5.

# %% [markdown] question="auc_by_pairs"
# ### AUC from scratch
#
# Write `auc_by_pairs(labels, scores)`, for two NumPy arrays of equal length. The labels are 1 for
# critical and 0 for ordinary, and both occur. Consider every pair of one critical and one ordinary
# incident. It counts 1 if the critical one scores higher, ½ if they tie, and 0 otherwise. Return
# the mean over the pairs, without using scikit-learn's ROC and AUC functions.
#
# For example, take labels `[1, 0, 1, 0]` and scores `[0.9, 0.4, 0.4, 0.1]`. The 0.9 beats both
# ordinary incidents. The critical 0.4 ties with one and beats the other. The AUC is
# (1 + 1 + ½ + 1) / 4 = 0.875.
#
# <details><summary>Hint</summary>
#
# Separate the scores into two arrays first. Two nested loops will do, or compare them all at once
# by making one a column: `critical[:, None] > ordinary`.
#
# </details>


# %% answer="auc_by_pairs"
def auc_by_pairs(labels, scores):
    """Return the share of (critical, ordinary) pairs that the scores put in the right order."""
    # BEGIN SOLUTION
    critical, ordinary = scores[labels == 1][:, None], scores[labels == 0]
    return np.mean((critical > ordinary) + 0.5 * (critical == ordinary))
    # END SOLUTION


# %%
if auc_by_pairs(np.array([1, 0]), np.array([0.9, 0.1])) is not None:
    was_critical = (y_valid > 55).to_numpy(dtype=int)
    services = X_valid["services_affected"].to_numpy()
    print("Ranking by services affected alone, with its many ties:")
    print(f"  your AUC:       {auc_by_pairs(was_critical, services):.4f}")
    print(f"  scikit-learn's: {roc_auc_score(was_critical, services):.4f}")

# %% [markdown] question="critical_auc"
# ### Score a classifier on critical incidents
#
# Write `critical_auc(model, X_train, y_train, X_test, y_test, limit)`. `model` is an unfitted
# scikit-learn classifier, and the two `y` Series hold **minutes**. Label an incident critical if it
# took strictly more than `limit` minutes. Fit the model on the training rows, and return the test
# AUC of its predicted *probability* that an incident is critical. You may use `roc_auc_score` now.
#
# For example, with a limit of 55, times of 40, 55 and 70 minutes get the labels 0, 0 and 1.
#
# <details><summary>Hint</summary>
#
# `predict` gives only 0 or 1, which throws the order away. `predict_proba` gives one column for
# each class, in the order of `model.classes_`.
#
# </details>


# %% answer="critical_auc"
def critical_auc(model, X_train, y_train, X_test, y_test, limit):
    """Fit the classifier to "took more than `limit` minutes" and return its test AUC."""
    # BEGIN SOLUTION
    model.fit(X_train, y_train > limit)
    return roc_auc_score(y_test > limit, model.predict_proba(X_test)[:, 1])
    # END SOLUTION


# %% [markdown]
# Now for the final report, on the test set. First the minutes, with 200 trees in each ensemble and
# all the training rows.

# %%
regressors = {
    "linear regression": LinearRegression(),
    "random forest": RandomForestRegressor(200, random_state=42),
    "boosting": GradientBoostingRegressor(n_estimators=200, max_depth=4, random_state=42),
}
print(f"{'RMSE in minutes':22}{'train':>6}{'test':>6}")
for label, model in regressors.items():
    model.fit(X_train, y_train)
    on_train = root_mean_squared_error(y_train, model.predict(X_train))
    on_test = root_mean_squared_error(y_test, model.predict(X_test))
    print(f"  {label:20}{on_train:6.1f}{on_test:6.1f}")

# %% [markdown]
# Then the AUCs.

# %%
classifiers = {
    "logistic regression": make_pipeline(StandardScaler(), LogisticRegression()),
    "random forest": RandomForestClassifier(200, random_state=42),
    "boosting": GradientBoostingClassifier(n_estimators=200, max_depth=4, random_state=42),
}
aucs = {
    label: critical_auc(model, X_train, y_train, X_test, y_test, 55)
    for label, model in classifiers.items()
}

if None not in aucs.values():
    print("Test AUC for more than 55 minutes")
    for label, auc in aucs.items():
        print(f"  {label:20}{auc:6.3f}")

# %% [markdown]
# A test set this small could easily have favoured another model, so we resample it 300 times and
# watch how far each gap in AUC moves.

# %%
if None not in aucs.values():
    outcomes = (y_test > 55).to_numpy()
    resamples = np.random.default_rng(0).integers(len(outcomes), size=(300, len(outcomes)))
    resampled = {}
    for label, model in classifiers.items():
        if not hasattr(model, "classes_"):  # your function fitted a copy
            model.fit(X_train, y_train > 55)
        risk = model.predict_proba(X_test)[:, 1]
        resampled[label] = np.array([roc_auc_score(outcomes[i], risk[i]) for i in resamples])

    print("Gap in AUC, over the middle 95% of resamples")
    for rival in ("random forest", "logistic regression"):
        low, high = np.percentile(resampled["boosting"] - resampled[rival], [2.5, 97.5])
        print(f"  boosting minus {rival:20}{low:+.3f} to {high:+.3f}")

# %% [markdown] question="escalation_choice"
# ### Which model gets the pager?
#
# In three or four sentences, tell the team which classifier to use for escalation. Does the test
# set show that any of them ranks incidents better than the others? And why might the straight-line
# model come closer to the ensembles here than it did in predicting minutes?

# %% [markdown] answer="escalation_choice"
# A gap in AUC counts only if its resampled range stays clear of zero. Where the range spans zero,
# as it usually does with so few test incidents, the models are tied, whichever leads in the third
# decimal. Among tied models I would use logistic regression, since it is quick and a responder can
# see why an incident was escalated. It does better here because it needs only to put incidents in
# roughly the right order: missing how *large* the spike is at high load costs many minutes of RMSE,
# but little AUC if those incidents still rank near the top.

# %% [markdown] rubric="escalation_choice"
# - 1: Judges the gaps against their resampled ranges, and calls a range that spans zero a tie.
# - 1: Recommends a model for a reason that fits that evidence, such as simplicity among tied
#   models. Any of the three can earn this.
# - 1: Explains that a yes-or-no target, or a ranking, hides the size of the non-linear effects.

# %% [markdown]
# ## What to take away
#
# - Boosting adds small trees, each fitted to the negative gradient of the loss so far.
# - A small learning rate needs more rounds, but lets no single tree do much harm.
# - Every round makes the model more flexible, so validation data must say when to stop.
# - Averaging treats variance and boosting treats bias. Neither removes noise.
# - Before you name a winner, ask how far the gap would move on another test set.
