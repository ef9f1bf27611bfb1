# %% [markdown]
# # 7. Choosing a model
#
# You can now fit lines, trees, forests and boosted trees. None of them wins every time, so
# the last skill is choosing among them, and being able to say why.
#
# By the end you will be able to:
#
# - split a model's error into bias, variance and noise, and measure each by simulation;
# - write k-fold cross-validation yourself;
# - explain how the lasso drops features, and why its list of survivors is fragile;
# - say which setting reins in each family of models, and which way to turn it;
# - tell which models care about a column's units, and which about the shape of a boundary;
# - choose a model for a client, and report an honest score for it.
#
# Allow two to three hours. Each question is graded on its own, so skip one if you are stuck. The
# cells between the questions put your functions to work; they wait until you have written them.
#
# We use the simulated server incidents again: eight measurements of each, and the minutes that
# it took to resolve.

# %% tags=["setup"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LassoCV, LinearRegression, LogisticRegression
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

incidents = pd.read_csv("data/incidents.csv")
X_train, X_test, y_train, y_test = train_test_split(
    incidents.drop(columns="resolution_min"),
    incidents["resolution_min"],
    test_size=0.2,
    random_state=42,
)

# %% [markdown]
# ## Two ways to be wrong
#
# Imagine collecting your training data again and again, and refitting the model each time. At
# any one input, the predictions can miss in two ways:
#
# - **Bias**: their average is off, because the model is too rigid to follow the truth. This is
#   also called approximation error.
# - **Variance**: they scatter round that average, because each fit chases the noise in its own
#   sample. This is also called estimation error.
#
# Real life gives you one training set and hides the truth, so you can measure neither. A
# simulation gives you both. In this small world, resolution time depends only on the hour of the
# day, plus noise with a standard deviation of 8 minutes.

# %% tags=["setup"]
NOISE_SD = 8


def true_minutes(hour):
    """The average resolution time at each hour. No model gets to see this function."""
    return 50 + 20 * np.cos(2 * np.pi * (hour - 3) / 24)


def draw_training_set(seed, n_rows=80):
    rng = np.random.default_rng(seed)
    hour = rng.uniform(0, 24, n_rows)
    return hour.reshape(-1, 1), true_minutes(hour) + rng.normal(0, NOISE_SD, n_rows)


parallel_worlds = [draw_training_set(seed) for seed in range(40)]
hour_grid = np.linspace(0.5, 23.5, 93).reshape(-1, 1)
true_on_grid = true_minutes(hour_grid[:, 0])

# %% [markdown] question="simulate_fits"
# ### Fit in parallel worlds
#
# To see how much a model depends on the luck of its sample, fit it to many samples and ask every
# fit the same questions.
#
# Write `simulate_fits(model, training_sets, X_new)`. `model` is a scikit-learn regressor and
# `training_sets` is a list of `(X, y)` pairs of arrays, not all of one size. Fit the model to each
# pair in turn and predict `X_new`. Return a 2-D array with **one row per training set** and one
# column per row of `X_new`.
#
# For example, take two training sets, one on the line $y = x$ and one on $y = 2x$. With
# `LinearRegression()` and new inputs 2, 3 and 4, the result is `[[2, 3, 4], [4, 6, 8]]`.
#
# <details><summary>Hint</summary>
#
# `fit` overwrites what a model had learned. Either predict straight after each fit, or fit a
# fresh copy, `clone(model)`, each time.
#
# </details>


# %% answer="simulate_fits"
def simulate_fits(model, training_sets, X_new):
    """Predictions for X_new: one row for each training set that the model was fitted to."""
    # BEGIN SOLUTION
    return np.array([clone(model).fit(X, y).predict(X_new) for X, y in training_sets])
    # END SOLUTION


# %% [markdown]
# Each thin line below is one world's tree. Before you run the cell, guess: at which depth will
# the *average* of the lines follow the truth best? At which will a *single* line?

# %%
if simulate_fits(LinearRegression(), parallel_worlds[:2], hour_grid) is not None:
    fig, axes = plt.subplots(1, 3, figsize=(12, 3.6), sharey=True, layout="constrained")
    for ax, depth in zip(axes, [1, 3, 10], strict=True):
        tree = DecisionTreeRegressor(max_depth=depth, random_state=42)
        fits = np.asarray(simulate_fits(tree, parallel_worlds, hour_grid))
        ax.plot(hour_grid, fits.T, color="tab:blue", alpha=0.15, linewidth=1)
        ax.plot(hour_grid, fits.mean(axis=0), color="tab:orange", linewidth=2, label="average fit")
        ax.plot(hour_grid, true_on_grid, "k--", label="truth")
        ax.set(title=f"Depth {depth}", xlabel="Hour of day")
    axes[0].set_ylabel("Resolution time (minutes)")
    axes[0].legend()
    plt.show()

# %% [markdown] question="bias_variance"
# ### Put numbers on bias and variance
#
# The gap between the orange line and the dashed one is bias. The spread of the blue lines is
# variance. To compare models we want one number for each.
#
# Write `bias_variance(predictions, truth)`. `predictions` is a 2-D array with one row per
# training set and one column per input; `truth` is an array of the true value at each input.
# Return the pair `(squared_bias, variance)`:
#
# - `squared_bias`: in each column, square the gap between the mean prediction and the truth. Then
#   average over the columns.
# - `variance`: in each column, take the variance of the predictions, dividing by the number of
#   rows (`ddof=0`). Then average over the columns.
#
# For example, let the predictions be `[[1, 4], [3, 8]]` and the truth `[1, 9]`. The column means
# are 2 and 6, so the squared bias is (1² + 3²) / 2 = 5. The column variances are 1 and 4, so the
# variance is 2.5.


# %% answer="bias_variance"
def bias_variance(predictions, truth):
    """(squared bias, variance), each averaged over the inputs."""
    # BEGIN SOLUTION
    squared_bias = np.mean((predictions.mean(axis=0) - truth) ** 2)
    variance = np.mean(predictions.var(axis=0))
    return squared_bias, variance
    # END SOLUTION


# %% [markdown] question="tradeoff_plot"
# ### Draw the trade-off
#
# A new observation brings noise of its own, which no model can predict. The three parts add up
# exactly:
#
# $$\text{expected test MSE} = \text{bias}^2 + \text{variance} + \text{noise SD}^2$$
#
# Write `plot_tradeoff(depths, squared_bias, variance, noise_sd)`. The first three arguments are
# arrays of one length, and `noise_sd` is a number. On a new figure, draw three lines against
# `depths`, **all on one set of axes**, with the legend labels `"squared bias"`, `"variance"` and
# `"test MSE"`. Label both axes, and return the `ax` that you drew on.
#
# For example, at a depth with squared bias 5, variance 2 and a noise SD of 3, the test MSE line
# passes through 5 + 2 + 9 = 16. The check draws a small example like this with your function.


# %% answer="tradeoff_plot"
def plot_tradeoff(depths, squared_bias, variance, noise_sd):
    """Draw squared bias, variance and expected test MSE against depth, and return the axes."""
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.plot(depths, squared_bias, marker="o", label="squared bias")
    ax.plot(depths, variance, marker="s", label="variance")
    ax.plot(depths, squared_bias + variance + noise_sd**2, marker="^", label="test MSE")
    ax.set(xlabel="Tree depth", ylabel="Squared error (minutes²)")
    ax.legend()
    return ax
    # END SOLUTION


# %% [markdown]
# Now all three functions together. The table then asks what the two kinds of ensemble buy you.
# Guess first: a forest averages deep trees, and boosting adds up stumps. Which part of the error
# does each remove?


# %%
def error_parts(model):
    """(squared bias, variance) in the small world, or None while a function is still to do."""
    fits = simulate_fits(model, parallel_worlds, hour_grid)
    return None if fits is None else bias_variance(np.asarray(fits), true_on_grid)


if error_parts(LinearRegression()) is not None:
    depths = np.arange(1, 10)
    by_depth = [error_parts(DecisionTreeRegressor(max_depth=d, random_state=42)) for d in depths]
    plot_tradeoff(depths, *np.transpose(by_depth), NOISE_SD)
    plt.show()

    families = {
        "straight line": LinearRegression(),
        "one stump": DecisionTreeRegressor(max_depth=1, random_state=42),
        "20 boosted stumps": GradientBoostingRegressor(
            n_estimators=20, max_depth=1, learning_rate=0.5, random_state=42
        ),
        "one deep tree": DecisionTreeRegressor(random_state=42),
        "forest of 20 deep trees": RandomForestRegressor(n_estimators=20, random_state=42),
    }
    parts = {family: tuple(error_parts(model)) for family, model in families.items()}
    print(pd.DataFrame(parts, index=["squared bias", "variance"]).T.round(1))

# %% [markdown]
# The forest keeps the deep tree's low bias and cuts its variance. Boosting starts from a stump's
# high bias and works it down. Neither can touch the noise: no model here can have an expected test
# MSE below 8² = 64.
#
# ## Cross-validation, by hand
#
# Outside a simulation you cannot see the two parts, but you can estimate the total. **k-fold
# cross-validation** cuts the training rows into *k* folds. Each fold takes one turn as the
# validation set while the model is fitted to the rest. The test set plays no part, so it stays
# fit for one honest score at the end.

# %% [markdown] question="make_folds"
# ### Cut the folds
#
# Write `make_folds(n_rows, k)` without scikit-learn. Cut the positions `0` to `n_rows - 1`, in
# order and unshuffled, into `k` consecutive blocks. If they cannot be equal, the **first** blocks
# each get one extra row. Return a list of `k` pairs `(train, validation)`, where `validation`
# holds the positions in one block and `train` holds all the others. Lists and arrays are both
# fine, and you may assume that `2 <= k <= n_rows`.
#
# For example, `make_folds(5, 2)` is `[([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])]`.
#
# <details><summary>Hint</summary>
#
# `divmod(n_rows, k)` gives the size of a small block and the number of blocks that need an extra
# row. Or read the help for `np.array_split`.
#
# </details>


# %% answer="make_folds"
def make_folds(n_rows, k):
    """k pairs of (training positions, validation positions)."""
    # BEGIN SOLUTION
    positions = np.arange(n_rows)
    return [(np.delete(positions, block), block) for block in np.array_split(positions, k)]
    # END SOLUTION


# %% [markdown] question="fold_errors"
# ### Score each fold
#
# Write `fold_errors(model, X, y, folds)`. `X` is a DataFrame, `y` is a Series, and `folds` is a
# list of `(train, validation)` pairs of row **positions**, not always consecutive. For each pair,
# fit the model to the training rows and work out its RMSE on the validation rows. Return the
# RMSEs in the order of the folds.
#
# Write the loop yourself, without `cross_val_score` or its relatives. You may use `clone` and
# `root_mean_squared_error`.
#
# For example, let `y` be 1, 3, 3, 9, cut into two folds, and let the model always predict its
# training mean. The first fold predicts 6 for the values 1 and 3, an RMSE of √17 ≈ 4.12. The
# second predicts 2 for 3 and 9, an RMSE of √25 = 5.
#
# <details><summary>Hint</summary>
#
# Look at `X_train.index`: after a shuffled split, a row's label is no longer its position.
# `.iloc` selects by position, in a Series as well as in a DataFrame.
#
# </details>


# %% answer="fold_errors"
def fold_errors(model, X, y, folds):
    """The validation RMSE of the model in each fold."""
    # BEGIN SOLUTION
    errors = []
    for train, validation in folds:
        fitted = clone(model).fit(X.iloc[train], y.iloc[train])
        predicted = fitted.predict(X.iloc[validation])
        errors.append(root_mean_squared_error(y.iloc[validation], predicted))
    return errors
    # END SOLUTION


# %% [markdown]
# Your two functions should agree with scikit-learn to the last digit. It reports errors as
# negative numbers, so that a higher score is always better.

# %%
tree = DecisionTreeRegressor(max_depth=4, random_state=42)
scores = cross_val_score(tree, X_train, y_train, cv=KFold(5), scoring="neg_root_mean_squared_error")
print("scikit-learn:", np.round(-scores, 3))

my_folds = make_folds(len(X_train), 5)
my_errors = None if my_folds is None else fold_errors(tree, X_train, y_train, my_folds)
if my_errors is not None:
    print("yours:       ", np.round(list(my_errors), 3))

# %% [markdown]
# See how far the folds disagree: a small gap between two models may be luck. Consecutive blocks
# are safe here only because `train_test_split` has shuffled the rows. Had they been sorted by
# resolution time, every fold would be unlike the rows that its model was fitted to.
#
# ## The lasso
#
# A learning method is three choices: a **family** of functions, a **regulariser** that limits how
# closely they may follow the data, and an **algorithm** that searches the family. For a tree these
# are step functions, a limit on size, and greedy splitting. A linear model has no branches to cut,
# so the **lasso** charges for the size of its coefficients instead. It minimises
#
# $$\frac{1}{2n} \sum_i \Big(y_i - \beta_0 - \sum_j \beta_j x_{ij}\Big)^2 +
# \alpha \sum_j |\beta_j|$$
#
# This is the same as least squares on a budget, $\sum_j |\beta_j| \le t$: a higher price $\alpha$
# means a smaller budget $t$, and at $t = 0$ only the intercept is left. Ridge regression charges
# for $\beta_j^2$ instead, and the elastic net mixes the two.

# %% [markdown] question="soft_threshold"
# ### A lasso in one line
#
# When the features are uncorrelated and standardised (mean 0, variance 1), the lasso has a
# formula, and the formula shows why it drops features. Start from the least-squares
# coefficients. Move each one towards zero by `alpha`, and if it reaches zero, leave it there.
#
# Write `soft_threshold(coefficients, alpha)` without scikit-learn. It takes an array of
# least-squares coefficients and a number `alpha >= 0`, and returns the lasso's coefficients in the
# same order.
#
# For example, with `alpha = 2` the coefficients `[5, -3, 1]` become `[3, -1, 0]`.


# %% answer="soft_threshold"
def soft_threshold(coefficients, alpha):
    """The coefficients, each moved towards zero by alpha but never past it."""
    # BEGIN SOLUTION
    return np.sign(coefficients) * np.maximum(np.abs(coefficients) - alpha, 0)
    # END SOLUTION


# %% [markdown]
# The incident features were drawn independently, so they are nearly uncorrelated, and your formula
# (dots) should land close to scikit-learn's lasso (lines).

# %%
standardised = StandardScaler().fit_transform(X_train)
least_squares = LinearRegression().fit(standardised, y_train).coef_
alphas = np.linspace(0.05, 11, 23)
tuned = LassoCV(cv=5).fit(standardised, y_train)

fig, ax = plt.subplots(figsize=(9, 4.5), layout="constrained")
path = [Lasso(alpha=alpha).fit(standardised, y_train).coef_ for alpha in alphas]
ax.plot(alphas, path, label=list(X_train.columns))
if soft_threshold(least_squares.copy(), 1.0) is not None:
    ax.set_prop_cycle(None)
    ax.plot(alphas, [soft_threshold(least_squares.copy(), alpha) for alpha in alphas], ".")
ax.axvline(tuned.alpha_, color="black", linestyle=":", label="chosen by cross-validation")
ax.set(xlabel="alpha", ylabel="Coefficient (minutes per standard deviation)")
fig.legend(loc="outside right upper")
plt.show()
print(f"Cross-validation keeps {np.count_nonzero(tuned.coef_)} of {X_train.shape[1]} features.")

# %% [markdown]
# The lasso *can* set coefficients to exactly zero, which ridge cannot. It does not have to: when
# most features carry signal, cross-validation chooses a small `alpha` and drops few or none.
#
# Correlated features are another story. In the simulated table below, four monitors each give a
# slightly noisy reading of the same hidden load on a server. Latency depends on that load and on
# `cache_hits`. `fan_speed` and `disk_free` have nothing to do with it.


# %% tags=["setup"]
def draw_monitors(seed, n_rows=200):
    """Standardised readings from seven monitors, and the latency in milliseconds."""
    rng = np.random.default_rng(seed)
    load = rng.normal(size=n_rows)
    gauges = ["cpu", "threads", "requests", "queue_length"]
    table = pd.DataFrame({gauge: load + rng.normal(0, 0.15, n_rows) for gauge in gauges})
    for other in ["cache_hits", "fan_speed", "disk_free"]:
        table[other] = rng.normal(size=n_rows)
    latency = 100 + 10 * load - 8 * table["cache_hits"] + rng.normal(0, 10, n_rows)
    return (table - table.mean()) / table.std(ddof=0), latency.rename("latency")


monitors, latency = draw_monitors(seed=3)

# %% [markdown] question="lasso_selection"
# ### How often is each feature chosen?
#
# People often read the lasso's surviving features as "the ones that matter". Before you believe
# such a list, see whether it survives a small change in the data.
#
# Write `selection_share(X, y, alpha, samples)`. `X` is a DataFrame, already standardised, and `y`
# is a Series. `samples` is a list of bootstrap samples, each an array of row **positions** with
# repeats. Fit `Lasso(alpha=alpha)` to the rows of each sample, repeats included and with no
# further scaling. Return a Series, indexed by column name, of the share of the fits in which each
# feature's coefficient is not zero.
#
# For example, if a feature gets the coefficients 1.2, 0, −0.4 and 0 in four samples, its share is
# 0.5.


# %% answer="lasso_selection"
def selection_share(X, y, alpha, samples):
    """For each column, the share of the samples in which the lasso keeps it."""
    # BEGIN SOLUTION
    kept = [Lasso(alpha=alpha).fit(X.iloc[rows], y.iloc[rows]).coef_ != 0 for rows in samples]
    return pd.Series(np.mean(kept, axis=0), index=X.columns)
    # END SOLUTION


# %%
resamples = list(np.random.default_rng(42).integers(0, len(monitors), (40, len(monitors))))
shares = selection_share(monitors, latency, 2.0, resamples)
if shares is not None:
    kept = pd.DataFrame([selection_share(monitors, latency, 2.0, [rows]) for rows in resamples])
    fig, ax = plt.subplots(figsize=(10, 3), layout="constrained")
    ax.pcolormesh(kept.T.astype(float), cmap="Greys", vmin=0, vmax=1.2, edgecolors="lightgrey")
    row_labels = [f"{monitor} ({shares[monitor]:.0%})" for monitor in kept]
    ax.set_yticks(np.arange(kept.shape[1]) + 0.5, row_labels)
    ax.set(xlabel="Bootstrap sample", title="Dark: the lasso kept the feature")
    ax.invert_yaxis()
    plt.show()

# %% [markdown] question="lasso_report"
# ### Answer a colleague
#
# A colleague fits one lasso to a sample of these readings and writes: "It kept `cpu` and dropped
# `threads`, so the number of threads tells us nothing about latency."
#
# In three or four sentences, say what is wrong with that, why the lasso behaves this way, and what
# you would report instead.

# %% [markdown] answer="lasso_report"
# `cpu` and `threads` are near-copies of one signal, so a zero means only that `threads` added
# little once the others were in; alone it would predict latency about as well as `cpu`. The fit
# and the penalty hardly change when weight moves from one copy to another, so noise in the sample
# decides which is kept, and other samples (or other folds, through the choice of alpha) keep
# different ones. I would report how often each feature is selected over many bootstrap samples,
# and treat the four load monitors as one group, which is selected every time.

# %% [markdown] rubric="lasso_report"
# - 1: Says that the monitors are highly correlated, so a dropped one is redundant rather than
#   unrelated to latency.
# - 1: Says that chance in the sample (or the folds) decides which of them is kept.
# - 1: Proposes something steadier: selection shares over resamples, reporting the group, or an
#   elastic net.

# %% [markdown]
# The four load monitors were generated alike, so why are their shares so far apart? Every bootstrap
# sample comes from the same 200 rows, and inherits their accidents. Draw the table again with
# `draw_monitors` and another seed, and the ranking changes. A high share shows that a choice is
# steady in *this* table, not that the monitor is a better one.

# %% [markdown] question="regularisers"
# ### Which way do you turn the dial?
#
# Every family has a setting that trades variance for bias, and cross-validation tunes them all in
# the same way. But they do not all point the same way, and one setting below is no such dial.
#
# You want a **less flexible** model: one that takes on more bias in return for less variance. For
# each setting, answer `"up"` if raising it makes that trade, or `"down"` if lowering it does.
# Answer `"neither"` if the bias stays where it is whichever way you turn it, **even if the variance
# changes**.
#
# | Family | Setting | What it is |
# |---|---|---|
# | Lasso, ridge, elastic net | `alpha` | the price of large coefficients |
# | Nearest neighbours | `n_neighbors` | how many nearby rows are averaged |
# | Kernel regression | bandwidth | how far away a row can be and still count in the average |
# | Splines | knots | how many places the curve's polynomial pieces are joined at |
# | Neural network | dropout | the share of units switched off at each training step |
# | Tree | `max_depth` | the most splits from root to leaf |
# | Tree | `min_samples_leaf` | the fewest rows in a leaf |
# | Tree | `ccp_alpha` | the price of a leaf when the grown tree is pruned |
# | Random forest | `n_estimators` | how many trees are averaged |
# | Gradient boosting | `n_estimators` | how many trees are added, one after another |
#
# The three groups in the cell earn a point each.
#
# <details><summary>Hint</summary>
#
# Push the setting to an extreme, and ask whether the model becomes a flat line or passes through
# every training point. For most of them you can also experiment: `error_parts(model)`, defined
# above, returns the squared bias and variance of any regressor.
#
# </details>

# %% answer="regularisers"
# Models that are not trees
turn_lasso_alpha = "up"  # SOLUTION
turn_neighbours = "up"  # SOLUTION
turn_bandwidth = "up"  # SOLUTION
turn_knots = "down"  # SOLUTION
turn_dropout = "up"  # SOLUTION

# One tree
turn_max_depth = "down"  # SOLUTION
turn_min_samples_leaf = "up"  # SOLUTION
turn_ccp_alpha = "up"  # SOLUTION

# Ensembles
turn_forest_trees = "neither"  # SOLUTION
turn_boosting_trees = "down"  # SOLUTION

# %% [markdown]
# Most families have more than one dial. A tree can also be limited by its number of leaves or by
# the least gain that earns a split. A forest inherits the tree's dials, and adds how many features
# each split may try and how many rows each tree sees. A neural network can have fewer or smaller
# layers, or stop training early, as boosting can.
#
# ## Do units matter?

# %% [markdown] question="unit_change"
# ### Change the units, refit, compare
#
# One team logs CPU as a percentage and another as a fraction. They hold the same information, so
# you might hope that they get the same predictions. Find out.
#
# Write `largest_change(model, X, y, X_new, convert)`. `convert` is a function that takes a
# DataFrame and returns a new one in other units. Predict the rows of `X_new` twice: once with the
# model fitted to `X` and `y` as they are, and once as the other team would, with both `X` and
# `X_new` converted. Return the largest absolute difference between the two predictions for a row.
#
# For example, if the predictions are `[10, 20, 30]` before and `[11, 16, 30]` after, return 4.


# %% answer="unit_change"
def largest_change(model, X, y, X_new, convert):
    """The most that any prediction for X_new moves when the features are converted."""
    # BEGIN SOLUTION
    before = clone(model).fit(X, y).predict(X_new)
    after = clone(model).fit(convert(X), y).predict(convert(X_new))
    return np.abs(after - before).max()
    # END SOLUTION


# %% [markdown]
# Guess before you run this: which entries of the table will be zero?

# %%
conversions = {
    "CPU as a fraction": lambda table: table.assign(cpu_pct=table["cpu_pct"] / 100),
    "log(1 + x) of all": np.log1p,
}
contenders = {
    "least squares": LinearRegression(),
    "lasso": Lasso(alpha=1),
    "scaler, then lasso": make_pipeline(StandardScaler(), Lasso(alpha=1)),
    "nearest neighbours": KNeighborsRegressor(),
    "deep tree": DecisionTreeRegressor(random_state=42),
}
changes = {
    conversion: {
        label: largest_change(model, X_train, y_train, X_test, convert)
        for label, model in contenders.items()
    }
    for conversion, convert in conversions.items()
}
if changes["CPU as a fraction"]["lasso"] is not None:
    print("Largest change in a test prediction, in minutes")
    print(pd.DataFrame(changes).round(2))

# %% [markdown]
# Least squares absorbs new units into its coefficient. The lasso cannot: a column of fractions
# needs a coefficient 100 times as large, which costs 100 times as much. Nearest neighbours measure
# distance, so the columns with the biggest numbers drown the rest. For both, standardise first,
# and do it inside a pipeline, so that each fold's scaler sees only that fold's training rows.
#
# A tree uses only the *order* of a column's values, so it needs no scaling, and any increasing
# transform divides the training rows in the same way. Why, then, can the logarithm move a test
# prediction? A threshold lies midway between two training values. Midway between 1 and 100 is
# 50.5, but on a log scale it is 10, so a new value of 30 changes sides. This touches few rows, but
# each lands in a different leaf.
#
# ## The shape of the boundary
#
# Logistic regression separates two classes with one straight cut, at any angle. A tree makes many
# cuts, each parallel to an axis. Here are two simulated problems, without noise, on points
# $(x_1, x_2)$ in a square:
#
# - **Diagonal**: the class is 1 where $x_2 > 0.8\,x_1 + 0.1$.
# - **Box**: the class is 1 where $-0.7 < x_1 < 0.7$ and $-0.4 < x_2 < 0.4$.

# %% tags=["setup"]
points_train, points_test = np.random.default_rng(42).uniform(-1, 1, (2, 300, 2))


def on_diagonal_side(points):
    return points[:, 1] > 0.8 * points[:, 0] + 0.1


def in_box(points):
    return (np.abs(points[:, 0]) < 0.7) & (np.abs(points[:, 1]) < 0.4)


# %%
classifiers = {
    "logistic regression": LogisticRegression(C=100, max_iter=1000),
    "depth-4 tree": DecisionTreeClassifier(max_depth=4, random_state=42),
}
mesh = np.stack(np.meshgrid(*[np.linspace(-1, 1, 200)] * 2), axis=-1)
fig, axes = plt.subplots(2, 2, figsize=(8, 8), sharex=True, sharey=True, layout="constrained")
for row, (problem, rule) in enumerate({"Diagonal": on_diagonal_side, "Box": in_box}.items()):
    for ax, (label, model) in zip(axes[row], classifiers.items(), strict=True):
        fitted = clone(model).fit(points_train, rule(points_train))
        regions = fitted.predict(mesh.reshape(-1, 2)).reshape(200, 200)
        ax.imshow(regions, extent=(-1, 1, -1, 1), origin="lower", cmap="Oranges", vmin=0, vmax=3)
        ax.scatter(*points_test[rule(points_test)].T, s=14, color="tab:red", marker="^")
        ax.scatter(*points_test[~rule(points_test)].T, s=10, color="tab:blue")
        accuracy = fitted.score(points_test, rule(points_test))
        ax.set(title=f"{problem}, {label}: {accuracy:.0%}", xlabel="$x_1$", ylabel="$x_2$")
        ax.label_outer()
fig.suptitle(
    "Test points and accuracy. Triangles are class 1; shading is where a model predicts it"
)
plt.show()

# %% [markdown] question="missing_feature"
# ### Give each model the feature that it lacks
#
# Each model loses on the other's home ground. But the shape of a boundary depends on the
# coordinates, and with the right feature either problem needs only one cut.
#
# Write `diagonal_feature(points)` and `box_feature(points)`. Each takes an array with one row per
# point and the columns $x_1$ and $x_2$, and returns one number per point. **A single threshold on
# that number must separate the two classes** of its problem. Make it a measurement, like a
# distance, and not the class itself or a count: on 200 random points it must take more than ten
# different values. Either class may be on the high side. Each function earns a point.
#
# For example, if the class were 1 inside a circle round the origin, $x_1^2 + x_2^2$ would do.
#
# <details><summary>Hint for the diagonal</summary>
#
# Rearrange the rule until one side of the inequality is a constant.
#
# </details>
#
# <details><summary>Hint for the box</summary>
#
# For each coordinate, work out how far the point has gone from the centre towards the wall, so
# that 1 means "at the wall". The point is inside when both numbers are below 1. Which one number
# tells you that?
#
# </details>


# %% answer="missing_feature"
def diagonal_feature(points):
    """One number per point, on which one cut solves the diagonal problem."""
    # BEGIN SOLUTION
    return points[:, 1] - 0.8 * points[:, 0]
    # END SOLUTION


def box_feature(points):
    """One number per point, on which one cut solves the box problem."""
    # BEGIN SOLUTION
    return np.maximum(np.abs(points[:, 0]) / 0.7, np.abs(points[:, 1]) / 0.4)
    # END SOLUTION


# %% [markdown]
# The two losers try again, each with only your feature. Both should now be close to 100%.

# %%
rematches = [
    (
        "Diagonal, one split",
        DecisionTreeClassifier(max_depth=1),
        diagonal_feature,
        on_diagonal_side,
    ),
    ("Box, logistic regression", LogisticRegression(C=100), box_feature, in_box),
]
for label, model, feature, rule in rematches:
    if feature(points_train) is not None:
        model.fit(np.reshape(feature(points_train), (-1, 1)), rule(points_train))
        accuracy = model.score(np.reshape(feature(points_test), (-1, 1)), rule(points_test))
        print(f"{label}: {accuracy:.0%}")

# %% [markdown] question="turned_box"
# ### Turn the box
#
# Suppose that the box is turned by 45°, so that all four of its sides run diagonally, and both
# models are refitted to the plain $x_1$ and $x_2$. What happens to each one's accuracy, and why?
# Then say how you would choose between them on a real table of 30 columns, where nobody knows the
# rule and you cannot draw the boundary. Write four or five sentences.

# %% [markdown] answer="turned_box"
# The depth-4 tree gets worse. Its cuts are parallel to the axes, so each slanted side becomes a
# staircase, and it would need more depth and more data to follow all four. Logistic regression
# stays about as bad as it was: it can tilt its one line to any angle, but no single line encloses
# a region. On a real table I could not see the geometry, nor write down the feature that fixes
# it, so I would fit both and compare their cross-validated scores on the same folds.

# %% [markdown] rubric="turned_box"
# - 1: Says that the tree gets worse, because axis-parallel cuts turn slanted sides into steps.
# - 1: Says that logistic regression stays poor, because one line cannot enclose a region.
# - 1: Would fit both and compare them on held-out rows or by cross-validation.

# %% [markdown]
# ## Making the choice

# %% [markdown] question="choose_family"
# ### Hold a fair contest
#
# When accuracy is all that matters, do not guess the geometry: try each family on the same folds.
# The winner's cross-validated score is a little flattering, since it won partly by luck, so the
# score that you report comes from rows that had no say in the choice.
#
# Write `choose_family(models, X_train, y_train, X_test, y_test, folds)`. `models` is a dict from
# names to regressors. The data are DataFrames and Series, and `folds` is a list of
# `(train, validation)` pairs of positions in the training set.
#
# 1. Find the model with the lowest mean RMSE over the folds. There will be no ties.
# 2. Fit it to the whole training set.
# 3. Return the pair `(name, test_rmse)`.
#
# You may use your `fold_errors`, or `cross_val_score` with `cv=folds`.
#
# For example, if `"line"` has a mean RMSE of 12 over the folds and 13 on the test set, while
# `"tree"` has 14 and 11, return `("line", 13)`.


# %% answer="choose_family"
def choose_family(models, X_train, y_train, X_test, y_test, folds):
    """The name of the model that cross-validates best, and its RMSE on the test set."""

    # BEGIN SOLUTION
    def mean_rmse(name):
        scoring = "neg_root_mean_squared_error"
        return -cross_val_score(models[name], X_train, y_train, cv=folds, scoring=scoring).mean()

    best = min(models, key=mean_rmse)
    predicted = clone(models[best]).fit(X_train, y_train).predict(X_test)
    return best, root_mean_squared_error(y_test, predicted)
    # END SOLUTION


# %% [markdown]
# The contest below runs on the first 30 training incidents, and then on all of them. Flexible
# models pay for their low bias with variance, and it takes data to bring variance down. Do you
# expect the same winner both times?

# %%
entrants = {
    "linear regression": LinearRegression(),
    "depth-5 tree": DecisionTreeRegressor(max_depth=5, random_state=42),
    "random forest": RandomForestRegressor(n_estimators=25, random_state=42),
    "gradient boosting": GradientBoostingRegressor(
        n_estimators=50, learning_rate=0.2, random_state=42
    ),
}
for size in [30, len(X_train)]:
    X_part, y_part = X_train.iloc[:size], y_train.iloc[:size]
    result = choose_family(entrants, X_part, y_part, X_test, y_test, list(KFold(5).split(X_part)))
    if result is not None:
        print(f"{size} rows: {result[0]} wins, with a test RMSE of {result[1]:.1f} minutes")

# %% [markdown] question="three_clients"
# ### Three clients
#
# Accuracy is seldom all that matters. Each of these clients has tens of thousands of labelled rows,
# and wants **the most accurate predictions on new rows** that its own conditions allow.
#
# - An **insurer** decides whether to charge a higher premium. A regulator requires a one-line
#   account of each decision, in which a given risk factor counts the same for every customer.
# - A **music app** wants to predict who will upgrade. Its logs are complete. It suspects that
#   certain combinations of habits matter, but nobody knows which, and nobody wants to write rules.
# - A **clinic** wants to flag billing errors from charts of 40 fields. Most charts have five to ten
#   fields blank, and the clinic will not have values made up for them.
#
# For each, choose the model that you would try first **and** the reason that speaks to that
# client's conditions. Give two letters, such as `"b, f"`. A letter may be used more than once. Each
# client earns a point.
#
# | Model | Reason |
# |---|---|
# | **a.** logistic regression | **e.** It finds thresholds and interactions by itself. |
# | **b.** one unpruned tree | **f.** It continues a trend beyond the training range. |
# | **c.** a random forest | **g.** It learns where to send a row that lacks a value. |
# | **d.** nearest neighbours | **h.** Each feature's contribution can be read off. |

# %% answer="three_clients"
insurer_choice = "a, h"  # SOLUTION
music_app_choice = "c, e"  # SOLUTION
clinic_choice = "c, g"  # SOLUTION

# %% [markdown] question="client_caveats"
# ### What does each choice cost?
#
# A recommendation is more use when it comes with its price. For each of the three clients, write a
# sentence or two: what do they give up or risk with the model that you chose, and what would you
# check before they rely on it?

# %% [markdown] answer="client_caveats"
# The insurer's logistic regression will miss thresholds and interactions that nobody adds by hand,
# so I would cross-validate a forest beside it to learn how much accuracy the explanation costs.
#
# The music app's forest cannot say simply why it expects someone to upgrade, and the combinations
# are so far only a hunch. I would check on the same folds that it really beats logistic regression.
#
# The clinic's forest may learn from *which* fields are blank, and that pattern can change with a
# new form or new staff. I would test it on the most recent charts, and watch the share of blanks
# in each field after launch.

# %% [markdown] rubric="client_caveats"
# - 1: Insurer: a real cost of the chosen model (such as missed interactions) and a check for it.
# - 1: Music app: a real cost (such as being hard to explain, or drift) and a check for it.
# - 1: Clinic: a real cost (such as leaning on the pattern of blanks, or flags that are hard to
#   explain) and a check for it.

# %% [markdown]
# ## What to take away
#
# - Test error is squared bias plus variance plus noise. A regulariser trades the second for the
#   first, and cross-validation sets it.
# - Forests lower variance; boosting lowers bias.
# - The lasso's zeros say what one fit could do without, not what is unrelated to the outcome.
# - Penalties and distances need scaled features. Trees do not.
# - Lines suit slopes and trees suit corners. Rule out the models that the client cannot use, let
#   the rest compete on the same folds, and look at the test set once.
#
# Keep this table for your next client:
#
# | | Linear or logistic | One tree | Forest or boosting |
# |---|---|---|---|
# | Explaining a prediction | one coefficient per feature | readable while shallow | hard |
# | Thresholds and interactions | you must add them | found for you | found for you |
# | Smooth slopes | natural | coarse steps | fine steps |
# | Beyond the training range | continues the trend | flat | flat |
# | Scaling | needed with a penalty | not needed | not needed |
# | Missing values | fill them in first | accepted | accepted by forests* |
# | Rows needed, very roughly | tens | a hundred or two | hundreds or more |
# | Fitting time | fast | fast | slower |
#
# \* In scikit-learn, `HistGradientBoostingRegressor` and its classifier accept missing values too,
# but `GradientBoostingRegressor` and its classifier refuse them. By default, none of these models
# takes text: encode categories as numbers first.
