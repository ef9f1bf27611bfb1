# %% [markdown]
# # 3. Random forests
#
# A deep tree follows its training rows so closely that a different sample gives a different tree.
# Pruning calms it by making it simpler. A forest takes another way out: it keeps the trees deep,
# grows many of them, and lets their errors cancel.
#
# By the end you will be able to:
#
# - draw bootstrap samples and say how much of the data each one misses;
# - build bagging, out-of-bag prediction and voting yourself, and match scikit-learn;
# - decide how many trees are enough;
# - say what averaging can remove, what it cannot, and what `max_features` changes.
#
# Allow two to three hours. Each question is graded on its own, so you can skip one and come back.
# The cells between questions put your answers to work, and stay quiet until you have written them.
#
# **The data.** An on-call team wants to predict how long an outage will last. Each row is one
# simulated incident.
#
# | Column | Meaning |
# |---|---|
# | `cpu_pct`, `memory_pct` | load when the alert fired, in percent |
# | `error_rate` | how often requests were failing |
# | `request_volume_k` | traffic, in thousands of requests |
# | `services_affected` | how many services were hit |
# | `is_deploy_related` | 1 if a deployment set it off |
# | `hour_of_day` | 0 to 23 |
# | `on_call_experience_yrs` | the responder's experience, in years |
# | `resolution_min` | **the target:** minutes until it was resolved |

# %% tags=["setup"]
import math

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.datasets import make_friedman1
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

incidents = pd.read_csv("data/incidents.csv")
X = incidents.drop(columns="resolution_min")
y = incidents["resolution_min"]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)

# %% [markdown]
# ## The wisdom of crowds
#
# At a livestock fair in 1906, visitors paid to guess the weight of an ox. Francis Galton sorted 787
# of their tickets. Many were far off, yet the middle guess, 1,207 lb, was only 9 lb above the true
# 1,198. Was that luck?

# %% [markdown] question="crowd_errors"
# ### The crowd against its members
#
# Galton took the median. A forest takes the mean, and for the mean we can work out exactly what
# the crowd gains.
#
# Write `crowd_errors(guesses, truth)`. `guesses` is a non-empty list of numbers and `truth` is a
# number. Return three numbers, in this order:
#
# 1. the **members' error**: the mean squared distance from a guess to the truth;
# 2. the **crowd's error**: the squared distance from the mean guess to the truth;
# 3. the **disagreement**: the mean squared distance from a guess to the mean guess.
#
# For example, `[7, 10, 16]` has mean 11. If the truth is 10, the members' error is
# (9 + 0 + 36) / 3 = 15, the crowd's error is 1 and the disagreement is (16 + 1 + 25) / 3 = 14. So
# `crowd_errors([7, 10, 16], 10)` is `(15, 1, 14)`.


# %% answer="crowd_errors"
def crowd_errors(guesses, truth):
    """Return (members' error, crowd's error, disagreement)."""
    # BEGIN SOLUTION
    guesses = np.asarray(guesses, dtype=float)
    crowd = guesses.mean()
    return np.mean((guesses - truth) ** 2), (crowd - truth) ** 2, np.mean((guesses - crowd) ** 2)
    # END SOLUTION


# %% [markdown]
# Here are three simulated crowds of 787. Guess which gains most from averaging, then look for a
# rule that links the three columns.

# %%
if crowd_errors([7, 10, 16], 10) is not None:
    slips = np.random.default_rng(0).normal(size=787)
    crowds = {
        "each guesses alone": 1198 + 75 * slips,
        "all heard the same wrong tip": 1258 + 45 * slips,
        "all copy one person": np.full(787, 1273),
    }
    errors = {name: list(crowd_errors(list(guesses), 1198)) for name, guesses in crowds.items()}
    print(pd.DataFrame(errors, index=["members", "crowd", "disagreement"]).T.round())

# %% [markdown]
# The rule is exact: **crowd's error = members' error − disagreement**. Averaging never does worse
# than the average member, and it gains only as much as the members disagree. An error that they all
# share stays. So we want trees that are good, and that differ.
#
# ## Bagging
#
# We have only one training set, so we imitate having many. A **bootstrap sample** draws $n$ rows
# from the $n$ that we have, *with replacement*: some rows turn up twice or more, and others never.
# The rows that a sample misses are its **out-of-bag** (OOB) rows. Fitting one model per sample and
# averaging them is **bagging**, short for bootstrap aggregating.

# %% [markdown] question="bootstrap_rows"
# ### Draw a bootstrap sample
#
# Write `bootstrap_rows(n, rng)`, where `n` is at least 1 and `rng` is a NumPy generator such as
# `np.random.default_rng(0)`. Return a pair of lists or arrays:
#
# - the sample: `n` row positions, each drawn from 0 to `n - 1` with equal chances, repeats kept;
# - the positions that were never drawn, once each, in any order. There may be none.
#
# Take all your randomness from `rng`, by any of its methods, so that a seed repeats the result. For
# example, if `n` is 5 and the draws are 3, 0, 3, 4, 0, return `([3, 0, 3, 4, 0], [1, 2])`.
#
# <details><summary>Hint</summary>
#
# Look at `rng.integers` or `rng.choice`, and at `np.setdiff1d` or Python's sets.
#
# </details>


# %% answer="bootstrap_rows"
def bootstrap_rows(n, rng):
    """Return (positions drawn, positions left out)."""
    # BEGIN SOLUTION
    sample = rng.integers(n, size=n)
    return sample, np.setdiff1d(np.arange(n), sample)
    # END SOLUTION


# %%
if bootstrap_rows(20, np.random.default_rng(0)) is not None:
    draws = [bootstrap_rows(20, np.random.default_rng(seed))[0] for seed in range(6)]
    times_drawn = np.array([np.bincount(sample, minlength=20) for sample in draws])
    fig, ax = plt.subplots(figsize=(8, 2.8))
    ax.imshow(times_drawn, cmap="Blues", vmin=0, vmax=times_drawn.max() + 2)
    for (down, across), times in np.ndenumerate(times_drawn):
        ax.text(across, down, times or "", ha="center", va="center")
    ax.set(xlabel="Row", ylabel="Sample", xticks=range(20))
    ax.set_title("How often each row was drawn (a blank is out of bag)")
    plt.show()

# %% [markdown] question="left_out_chance"
# ### How much is left out?
#
# Rows that a tree never saw can test it, so it matters how many there are. A sample usually has as
# many draws as the data has rows, but scikit-learn's `max_samples` lets it have fewer.
#
# Write `left_out_chance(n, draws)`: the exact probability that one particular row out of `n` is
# never picked in `draws` draws with replacement. Both are whole numbers, at least 1. Use a formula,
# not a simulation.
#
# For example, two draws from rows A, B and C can fall in 9 ways. Four of them miss A (BB, BC, CB
# and CC), so `left_out_chance(3, 2)` is 4/9.
#
# Before you run the plot: as `n` grows, with `draws = n`, does the chance go to 0, to 1 or neither?
#
# <details><summary>Hint</summary>
#
# What is the chance that a single draw misses the row? The draws are independent.
#
# </details>


# %% answer="left_out_chance"
def left_out_chance(n, draws):
    """Return the probability that a given row is in none of the draws."""
    # BEGIN SOLUTION
    return (1 - 1 / n) ** draws
    # END SOLUTION


# %%
if left_out_chance(3, 2) is not None:
    row_counts = [2, 3, 5, 10, 20, 50, 100, 200, 500, 1000]
    fig, ax = plt.subplots(figsize=(7, 3.5))
    ax.plot(row_counts, [left_out_chance(n, n) for n in row_counts], "o-", label="your formula")
    ax.axhline(1 / math.e, color="grey", linestyle="--", label="1/e")
    ax.set(xscale="log", xlabel="Rows, and draws", ylabel="Chance of being left out")
    ax.legend()
    plt.show()

# %% [markdown]
# The chance settles quickly at $1/e \approx 0.368$. However much data you have, each tree misses
# about **37%** of the rows and sees the other $1 - 1/e \approx$ 63%.

# %% [markdown] question="bagging"
# ### Bagging from scratch
#
# Now grow the crowd. We leave the trees deep on purpose: each is wrong in its own way, which is the
# kind of error that averaging removes. Write two functions, each worth half the points, without
# using anything from `sklearn.ensemble`.
#
# `fit_bag(X, y, samples)` takes a DataFrame, a Series and a list of samples, each an array of row
# **positions**. Return a list with one fitted `DecisionTreeRegressor(random_state=42)` per sample,
# in order, with no limit on depth. A row drawn twice counts twice, so repeat it in the rows that
# you fit to.
#
# `predict_bag(trees, X)` takes any non-empty list of fitted trees and a DataFrame. Return the mean
# of the trees' predictions for each row of `X`.
#
# For example, take `x` = 1, 2, 3 and `y` = 10, 20, 60. The tree for sample `[0, 0, 1]` predicts
# 10, 20, 20 at those three points, and the tree for `[1, 2, 2]` predicts 20, 20, 60. The bag
# predicts 15, 20, 40.
#
# <details><summary>Hint</summary>
#
# After `train_test_split` the index labels are shuffled, so `y[rows]` and `.loc` pick the wrong
# rows. `.iloc` goes by position. Make a new tree inside the loop: `fit` overwrites an old one.
#
# </details>


# %% answer="bagging"
def fit_bag(X, y, samples):
    """Return one fitted tree per sample."""
    # BEGIN SOLUTION
    return [
        DecisionTreeRegressor(random_state=42).fit(X.iloc[rows], y.iloc[rows]) for rows in samples
    ]
    # END SOLUTION


def predict_bag(trees, X):
    """Return the trees' mean prediction for each row of X."""
    # BEGIN SOLUTION
    return np.mean([tree.predict(X) for tree in trees], axis=0)
    # END SOLUTION


# %% [markdown]
# A **random forest** is bagging with one more source of variety, which we come to in the last part.
# `RandomForestRegressor` leaves that source off by default, so your bag should score much like it.
# We hand you the forest's own samples, yet the scores will not be identical. In a node of two or
# three rows, several features often separate them equally well. The seed picks one, and the forest
# gives each of its trees a different seed.

# %% tags=["shared"]
small_forest = RandomForestRegressor(n_estimators=50, oob_score=True, random_state=42)
small_forest.fit(X_train, y_train)

# %%
my_trees = fit_bag(X_train, y_train, small_forest.estimators_samples_)

if my_trees is not None and predict_bag(my_trees, X_test) is not None:
    alone = [root_mean_squared_error(y_test, tree.predict(X_test)) for tree in my_trees]
    bagged = root_mean_squared_error(y_test, predict_bag(my_trees, X_test))
    theirs = root_mean_squared_error(y_test, small_forest.predict(X_test))
    print(f"Test RMSE of the 50 trees alone: {min(alone):.1f} to {max(alone):.1f} minutes")
    print(f"Your bag: {bagged:.1f}    scikit-learn's forest: {theirs:.1f}")

    traffic = np.linspace(1, 100, 200)
    typical = pd.DataFrame([X_train.median()] * len(traffic)).assign(request_volume_k=traffic)
    fig, ax = plt.subplots(figsize=(7, 4))
    for tree in my_trees:
        (thin,) = ax.plot(traffic, tree.predict(typical), color="C0", alpha=0.25, linewidth=1)
    (thick,) = ax.plot(traffic, predict_bag(my_trees, typical), color="black", linewidth=2.5)
    ax.legend([thin, thick], ["one tree", "their mean"])
    ax.set(xlabel="Request volume (thousands)", ylabel="Predicted minutes")
    ax.set_title("A typical incident, as its traffic grows")
    plt.show()

# %% [markdown] question="oob_predict"
# ### Validation for free
#
# Every training row is new to about 37% of the trees. Ask only those trees about it, and you have
# an honest prediction for every row without holding any data back.
#
# Write `oob_predict(predictions, samples)`. `predictions` is a NumPy array with one row per tree
# and one column per training row: `predictions[b, i]` is what tree `b` predicts for row `i`.
# `samples[b]` is the array of positions that tree `b` was fitted on. For each training row, return
# the mean prediction of the trees whose sample does **not** hold it, or `np.nan` if there are none.
#
# | | sample | row 0 | row 1 | row 2 |
# |---|---|---|---|---|
# | tree 0 | `[0, 0, 1]` | 10 | 20 | **26** |
# | tree 1 | `[0, 0, 0]` | 10 | **14** | **12** |
# | tree 2 | `[0, 2, 2]` | 10 | **18** | 30 |
#
# The out-of-bag entries are in bold, so the result is `[nan, 16, 19]`.
#
# <details><summary>Hint 1</summary>
#
# Build a Boolean array shaped like `predictions` that is true where a row is out of bag. Each
# column then needs a total and a count of its own.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Or take one training row `i` at a time. Collect `predictions[b, i]` for every tree `b` for which
# `i not in samples[b]`. Append the mean of that list to your result, or `np.nan` if it is empty.
#
# </details>


# %% answer="oob_predict"
def oob_predict(predictions, samples):
    """Return each training row's mean prediction from the trees that never saw it."""
    # BEGIN SOLUTION
    unseen = np.array(predictions, dtype=float)
    for tree, rows in enumerate(samples):
        unseen[tree, rows] = np.nan
    return pd.DataFrame(unseen).mean().to_numpy()
    # END SOLUTION


# %% [markdown]
# With `oob_score=True`, scikit-learn keeps these predictions in `oob_prediction_` and their R² in
# `oob_score_`. (R² is 1 for perfect predictions and 0 for always predicting the mean.) Which will
# the OOB score resemble: the training score or the test score?

# %%
by_tree = np.array([tree.predict(X_train.to_numpy()) for tree in small_forest.estimators_])
my_oob = oob_predict(by_tree, small_forest.estimators_samples_)

if my_oob is not None:
    print("Matches scikit-learn:", np.allclose(my_oob, small_forest.oob_prediction_))
    print(f"Training R²:   {r2_score(y_train, small_forest.predict(X_train)):.3f}")
    print(f"Out-of-bag R²: {small_forest.oob_score_:.3f}")
    print(f"Test R²:       {r2_score(y_test, small_forest.predict(X_test)):.3f}")

# %% [markdown]
# The training score flatters, because most of the trees have memorised each row. The OOB score is
# an honest estimate, and if anything a modest one: each row is served by just 37% of the forest.

# %% [markdown] question="votes"
# ### Two ways to vote
#
# Class labels cannot be averaged, so classification trees vote. In a **hard vote** each tree backs
# its most probable class, and the class with most votes wins. In a **soft vote** the trees'
# probabilities are averaged, and the class with the highest mean wins.
#
# Write `hard_vote(probabilities)` and `soft_vote(probabilities)`, each worth half the points. The
# argument is a NumPy array of shape (trees, rows, classes), with two or more classes numbered from
# 0. Return the winning class for each row. Any tie goes to the lowest class number.
#
# For example, for one row three trees give `[0.6, 0.4]`, `[0.6, 0.4]` and `[0.0, 1.0]`. Class 0
# wins the hard vote by two to one, so `hard_vote` returns `[0]`. The mean is `[0.4, 0.6]`, so
# `soft_vote` returns `[1]`: one sure tree outweighs two doubtful ones.
#
# <details><summary>Hint 1</summary>
#
# `argmax` takes an `axis` and returns the first of equal maxima. `np.bincount` counts votes.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Follow the shapes. The soft vote averages the trees away, which leaves (rows, classes), and then
# picks a class. The hard vote picks a class first, which leaves (trees, rows), and then counts the
# votes in each column.
#
# </details>


# %% answer="votes"
def hard_vote(probabilities):
    """Return, for each row, the class that most trees favour."""
    # BEGIN SOLUTION
    ballots = np.argmax(probabilities, axis=2)
    return np.array([np.bincount(votes).argmax() for votes in ballots.T])
    # END SOLUTION


def soft_vote(probabilities):
    """Return, for each row, the class with the highest mean probability."""
    # BEGIN SOLUTION
    return np.mean(probabilities, axis=0).argmax(axis=1)
    # END SOLUTION


# %% [markdown]
# Forests are usually described as taking a majority vote. Find out what scikit-learn's does, on the
# real passengers of the Titanic (the `Titanicp` table of the R package vcdExtra). With at least
# five rows in a leaf, many trees will be unsure.

# %%
if hard_vote(np.ones((1, 1, 2)) / 2) is not None and soft_vote(np.ones((1, 1, 2)) / 2) is not None:
    titanic = pd.read_csv("data/titanic.csv")
    passengers = titanic.assign(sex=titanic["sex"] == "female").drop(columns="survived")
    known, asked, survived, _ = train_test_split(
        passengers.to_numpy(dtype=float), titanic["survived"], test_size=0.3, random_state=42
    )
    jury = RandomForestClassifier(n_estimators=101, min_samples_leaf=5, random_state=42)
    jury.fit(known, survived)
    opinions = np.array([tree.predict_proba(asked) for tree in jury.estimators_])
    for label, vote in [("hard", hard_vote), ("soft", soft_vote)]:
        differ = np.sum(np.asarray(vote(opinions)) != jury.predict(asked))
        print(f"The {label} vote differs from scikit-learn on {differ} of {len(asked)} passengers.")

# %% [markdown]
# scikit-learn votes softly. The two rules seldom disagree, but the soft one also gives a smoother
# probability by which to rank cases.
#
# ## How many trees?
#
# Extra depth made a single tree worse in the end. Sketch what you expect from extra *trees*: a
# score that climbs for ever, one that levels off, or one that peaks and falls?

# %% [markdown] question="oob_curve"
# ### The out-of-bag curve
#
# To compare forest sizes you need not start again for each. With `warm_start=True`, raising
# `n_estimators` and calling `fit` again keeps the trees that you have and grows only the new ones.
#
# Write `oob_curve(X, y, sizes)` for a DataFrame, a Series and an increasing list of forest sizes.
# Grow one `RandomForestRegressor` with `oob_score=True`, `warm_start=True` and `random_state=42`,
# leaving the trees' settings at their defaults. Return its OOB R² at each size, in order, as a list
# or an array.
#
# For example, `oob_curve(X_train, y_train, [30, 50])` grows 30 trees and scores them, then adds 20
# and scores all 50. Its second number is the out-of-bag R² of `small_forest` above.
#
# With very few trees scikit-learn may warn that some inputs have no OOB score. Those are the `nan`
# rows of your `oob_predict`. It scores them as predictions of 0, which drags down the start of the
# curve; the warning is expected.
#
# <details><summary>Hint</summary>
#
# Make the forest once, before the loop. `set_params(n_estimators=...)` takes the new *total*, and
# `oob_score_` is brought up to date by each `fit`.
#
# </details>


# %% answer="oob_curve"
def oob_curve(X, y, sizes):
    """Return the forest's out-of-bag R² at each size."""
    # BEGIN SOLUTION
    forest = RandomForestRegressor(oob_score=True, warm_start=True, random_state=42)
    return [forest.set_params(n_estimators=size).fit(X, y).oob_score_ for size in sizes]
    # END SOLUTION


# %% [markdown]
# Now from 10 to 500 trees, in small steps where the curve moves fastest. This takes a few seconds.

# %%
forest_sizes = [*range(10, 100, 10), *range(100, 200, 25), *range(200, 501, 50)]
oob_scores = oob_curve(X_train, y_train, forest_sizes)

if oob_scores is not None:
    oob_scores = pd.Series(oob_scores).to_list()
    print(pd.Series(oob_scores, index=forest_sizes)[[10, 50, 100, 200, 500]].round(3).to_string())

# %% [markdown] question="oob_plot"
# ### Plot the curve
#
# A shape is easier to judge than twenty numbers. Write `plot_oob(sizes, scores)`, which takes two
# lists of equal length. On a new figure, draw the scores against the sizes as a line. Label both
# axes, in your own words, and return the `ax` that you drew on.
#
# For example, `plot_oob([10, 40], [0.5, 0.7])` joins (10, 0.5) to (40, 0.7). Colours, markers and a
# title are up to you.


# %% answer="oob_plot"
def plot_oob(sizes, scores):
    """Draw the OOB curve on a new figure and return its axes."""
    # BEGIN SOLUTION
    fig, ax = plt.subplots(figsize=(7, 4))
    ax.plot(sizes, scores, marker=".")
    ax.set(xlabel="Number of trees", ylabel="Out-of-bag R²")
    return ax
    # END SOLUTION


# %%
if oob_scores is not None:
    plot_oob(forest_sizes, oob_scores)
    plt.show()

# %% [markdown] question="oob_plateau"
# ### Find the plateau
#
# "Where it flattens" needs a definition, because the curve wobbles. Its highest point is an
# accident of the seed, and one small step may be followed by a large one. We will ask when the
# curve comes close to its final value *and stays there*.
#
# Write `plateau(sizes, scores, tolerance)`. `sizes` and `scores` are non-empty lists of equal
# length, with the sizes increasing. Return the smallest size whose score, and every later score,
# differs from the last score by at most `tolerance`, above or below. The last size always
# qualifies. A plain `<=` will do: no check turns on rounding error.
#
# For example, with sizes `[10, 20, 30, 40, 50]`, scores `[0.60, 0.79, 0.75, 0.81, 0.80]` and a
# tolerance of 0.02, the answer is 40. The score at 20 is close enough, but the curve leaves again.
#
# <details><summary>Hint</summary>
#
# Walk backwards from the end, and stop at the first score that is too far away.
#
# </details>


# %% answer="oob_plateau"
def plateau(sizes, scores, tolerance):
    """Return the size from which the scores stay within `tolerance` of the last one."""
    # BEGIN SOLUTION
    near = [abs(score - scores[-1]) <= tolerance for score in scores]
    return next(size for position, size in enumerate(sizes) if all(near[position:]))
    # END SOLUTION


# %%
if oob_scores is not None and plateau([10], [0.5], 0.01) is not None:
    for margin in (0.02, 0.01, 0.005):
        settled = plateau(forest_sizes, oob_scores, margin)
        print(f"Within {margin} of the final score from {settled} trees on")

# %% [markdown] question="enough_trees"
# ### How many would you use?
#
# The team retrains every night, and the time that takes grows in step with the number of trees.
# In three or four sentences, recommend a forest size from your curve and say what you counted as a
# meaningful gain. A colleague wants to use whichever size scored highest, "because any more would
# overfit". Answer them.

# %% [markdown] answer="enough_trees"
# I would use the size from which the OOB R² stays within 0.01 of its value at 500 trees, typically
# 50 to 150, since a gain smaller than that is about what a change of seed produces. Going on to 500
# costs several times as much for almost nothing. The highest point on the plateau is a random
# wobble, and another seed would put it elsewhere. More trees do not overfit: each is grown without
# regard to the others, so adding one only makes the average steadier, not more flexible.

# %% [markdown] rubric="enough_trees"
# - 1: Names a size on the flat part of their curve and a tolerance or cost that justifies it. Any
#   size from about 50 to 300 is fair, since it moves with the tolerance.
# - 1: Says that differences along the plateau are noise, so the highest point means little.
# - 1: Says that more trees steady the average without making the model more flexible, so the score
#   levels off and does not turn down.

# %% [markdown]
# ## The floor, and how to lower it
#
# Why does the curve flatten? Fix one incident, and imagine repeating everything: collect a new
# training set, grow new trees, predict. Let $\sigma^2$ be the variance of one tree's prediction
# over those repeats. Two trees of the same forest share a training set, so their predictions have
# some correlation $\rho$. The mean of $B$ trees then has variance
#
# $$\rho\,\sigma^2 + \frac{1 - \rho}{B}\,\sigma^2 .$$
#
# More trees shrink the second term. The first is a **floor** that they cannot touch.

# %% [markdown] question="variance_floor"
# ### Can more trees get us there?
#
# Write two functions, each worth half the points. In both, `variance` is $\sigma^2$, which is
# positive, and `rho` is at least 0 and less than 1.
#
# `forest_variance(variance, rho, n_trees)` returns the variance of the forest's prediction.
#
# `trees_needed(variance, rho, target)` returns the smallest whole number of trees, at least 1, that
# brings that variance to `target` or below. If no number of trees can, return `math.inf`. Plain
# arithmetic will do: no check turns on rounding error.
#
# For example, with `variance` 64 and `rho` 0.25 the floor is 16, and four trees give
# 16 + 48 / 4 = 28. A target of 21 needs 10 trees, since 9 give 21.3 and 10 give 20.8. A target of
# 16 or less is never met.
#
# <details><summary>Hint</summary>
#
# Deal with the floor first, or a search will never end. Then solve the inequality for $B$, and
# think about which way to round.
#
# </details>


# %% answer="variance_floor"
def forest_variance(variance, rho, n_trees):
    """Return the variance of the mean of `n_trees` correlated trees."""
    # BEGIN SOLUTION
    return rho * variance + (1 - rho) * variance / n_trees
    # END SOLUTION


def trees_needed(variance, rho, target):
    """Return the fewest trees whose mean has at most the target variance, or math.inf."""
    # BEGIN SOLUTION
    room = target - rho * variance
    if room <= 0:
        return math.inf
    return math.ceil((1 - rho) * variance / room)
    # END SOLUTION


# %% [markdown]
# To lower the floor, make the trees less alike. That is a random forest's second source of variety:
# at **every split**, a tree may choose only among `max_features` features, drawn afresh. A dominant
# feature then cannot sit at the top of every tree.
#
# To see the floor we really need many training sets. (Regrowing forests on one set hides it: given
# the data, the trees are independent, and their mean settles on a single number.) So we turn to a
# simulated problem with ten features, where new data is free and the truth is known. The first cell
# grows a forest on each of 20 training sets (`worlds`), and asks every tree about the same 200 new
# rows (`probes`). The second estimates $\sigma^2$ from how one tree's answer varies between worlds,
# and $\rho$ from how much of that the trees of one forest share. Once you have written
# `forest_variance`, it draws your formula over the measurements and prints a table.

# %% tags=["shared"]
probes, true_values = make_friedman1(200, random_state=0)
worlds = [make_friedman1(100, noise=1, random_state=seed) for seed in range(1, 21)]
guesses_by_offer = {10: [], 1: []}  # Axes: training set, tree, probe.
for offered, by_world in guesses_by_offer.items():
    for seed, world in enumerate(worlds):
        grown = RandomForestRegressor(20, max_features=offered, random_state=seed).fit(*world)
        by_world.append(np.array([tree.predict(probes) for tree in grown]))

# %%
if forest_variance(64, 0.25, 4) is not None:
    tree_counts = [1, 2, 3, 5, 8, 12, 16, 20]
    summary = {}
    fig, ax = plt.subplots(figsize=(7, 4))
    for offered, colour in [(10, "C0"), (1, "C1")]:
        guessed = np.array(guesses_by_offer[offered])
        one_tree = guessed.var(axis=0, ddof=1).mean()
        alike = 1 - guessed.var(axis=1, ddof=1).mean() / one_tree
        summary[f"max_features={offered}"] = {
            "σ²": one_tree,
            "ρ": alike,
            "floor": alike * one_tree,
            "squared bias": np.mean((guessed.mean(axis=(0, 1)) - true_values) ** 2),
        }
        measured = [guessed[:, :b].mean(axis=1).var(axis=0, ddof=1).mean() for b in tree_counts]
        formula = [forest_variance(one_tree, alike, b) for b in range(1, 201)]
        ax.plot(tree_counts, measured, "o", color=colour, label=f"max_features={offered}")
        ax.plot(range(1, 201), formula, color=colour)
        ax.axhline(alike * one_tree, color=colour, linestyle=":")
    ax.set(xscale="log", xlabel="Number of trees", ylabel="Variance of the prediction")
    ax.set(ylim=0, title="Measured (dots), your formula (lines) and the floors (dotted)")
    ax.legend()
    plt.show()
    print(pd.DataFrame(summary).T.round(2))

# %% [markdown] question="max_features_sweep"
# ### Choose `max_features`
#
# The lower floor had a price: look at the last column, the squared distance from the *average*
# prediction to the truth. Whether the trade pays depends on the data. The usual starting points
# for $p$ features are $\sqrt{p}$ in classification and $p/3$ in regression. scikit-learn's
# classifier follows the first, but its regressor offers all $p$ unless you say otherwise.
#
# Write `feature_sweep(X, y, counts, n_trees)`. For each whole number in the list `counts`, fit a
# new `RandomForestRegressor` of `n_trees` trees, with `random_state=42`, that is offered that many
# features at each split. Return a dictionary from each count to its forest's OOB R².
#
# For example, `feature_sweep(X_train, y_train, [2, 8], 50)` has the keys 2 and 8. There are eight
# features, so the value at 8 is the out-of-bag R² of `small_forest` again.
#
# Take care: `max_features=1` means one feature, but `max_features=1.0` means 100% of them.


# %% answer="max_features_sweep"
def feature_sweep(X, y, counts, n_trees):
    """Return {features offered at each split: out-of-bag R²}."""
    # BEGIN SOLUTION
    forest = RandomForestRegressor(n_estimators=n_trees, oob_score=True, random_state=42)
    return {count: forest.set_params(max_features=count).fit(X, y).oob_score_ for count in counts}
    # END SOLUTION


# %% [markdown]
# Time to decide. First, the models to beat.

# %%
rivals = {
    "linear regression": LinearRegression(),
    "one deep tree": DecisionTreeRegressor(random_state=42),
    "200 trees, all features": RandomForestRegressor(200, random_state=42),
}
print(f"{'RMSE in minutes':28}{'train':>6}{'test':>6}")
for label, rival in rivals.items():
    rival.fit(X_train, y_train)
    on_train = root_mean_squared_error(y_train, rival.predict(X_train))
    on_test = root_mean_squared_error(y_test, rival.predict(X_test))
    print(f"{label:28}{on_train:6.1f}{on_test:6.1f}")

# %% [markdown]
# The OOB score chooses `max_features`, which leaves the test set free to judge the result against
# those three.

# %%
by_count = feature_sweep(X_train, y_train, [1, 2, 3, 4, 6, 8], 60)

if by_count is not None:
    by_count = pd.Series(by_count)
    fig, ax = plt.subplots(figsize=(7, 3.5))
    ax.plot(by_count, "o-")
    ax.set(xlabel="Features offered at each split", ylabel="Out-of-bag R²")
    plt.show()

# %%
if by_count is not None:
    chosen = int(by_count.idxmax())
    tuned = RandomForestRegressor(200, max_features=chosen, random_state=42).fit(X_train, y_train)
    on_train = root_mean_squared_error(y_train, tuned.predict(X_train))
    on_test = root_mean_squared_error(y_test, tuned.predict(X_test))
    print(f"200 trees, max_features={chosen}: RMSE {on_train:.1f} on train, {on_test:.1f} on test")

# %% [markdown] question="forest_claims"
# ### Review the design note
#
# A colleague's design note makes seven claims. Set `true_claims` to the letters of all those that
# are true, written like `"a, c"`.
#
# - **a.** Going from 200 trees to 2,000 makes a forest overfit, as extra depth does a single tree.
# - **b.** Averaging lowers the variance even of correlated trees, so long as $\rho$ is below 1.
# - **c.** Four times as many trees always halves the standard deviation of the prediction.
# - **d.** A row's out-of-bag prediction comes from about 63% of the trees.
# - **e.** With its default settings, `RandomForestRegressor` is plain bagging of trees.
# - **f.** A forest that offers each split fewer features can be steadier and yet less accurate.
# - **g.** With `max_features=2`, each tree uses only two features from its root to its leaves.

# %% answer="forest_claims"
true_claims = "b, e, f"  # SOLUTION

# %% [markdown] question="why_fewer_features"
# ### Why hide features from a tree?
#
# It seems perverse to keep the best feature from a split. In three or four sentences, use the
# variance formula to explain how doing so can help where more trees cannot. Then explain how it
# can hurt, and say what your sweep shows for the incidents.

# %% [markdown] answer="why_fewer_features"
# More trees shrink only the term $(1 - \rho)\sigma^2 / B$, and leave the floor $\rho\sigma^2$.
# Offering each split a few random features stops the trees from all making the same splits, which
# lowers $\rho$ and with it the floor. But a split that is offered only weak features must use one,
# so each tree fits the real pattern less well, and that bias does not average away. On the
# incidents one feature per split scores clearly worst, and no setting does much better than
# offering all eight, so nearly all the gain over a single tree comes from bagging.

# %% [markdown] rubric="why_fewer_features"
# - 1: Says that fewer features make the trees less correlated, which lowers the floor that more
#   trees cannot.
# - 1: Says that each tree gets weaker or more biased when good features are withheld.
# - 1: Draws a conclusion about the incidents that agrees with their own sweep.

# %% [markdown]
# ## What to take away
#
# - Averaging removes the error on which the trees disagree, and keeps the error that they share.
# - The rows that a bootstrap sample leaves out give a validation score for free.
# - That score can choose the forest's size and `max_features`, and leave the test set unspent.
#
# A forest does little about an error that every tree makes. Boosting, next, goes after just that.
