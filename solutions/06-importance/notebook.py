# %% [markdown]
# # 6. Feature importance
#
# Nobody can read a hundred trees, so people ask a forest for a bar chart of what matters, and then
# act on it. Such a chart is easy to make and easy to misread. Here you build the two usual kinds
# yourself, and then catch them out on data where the truth is known.
#
# By the end you will be able to:
#
# - work out impurity importance from the arrays inside a fitted tree;
# - write permutation importance from scratch, and say which rows to run it on;
# - show why a column of pure noise can outrank a real feature;
# - measure correlated features as a group, and decide whether a column can be dropped;
# - explain why an important feature need not be a cause.
#
# Allow two to three hours. Each question is graded on its own, so skip one if you are stuck. The
# cells between the questions put your functions to work; they wait until you have written them.
#
# We start with the simulated server incidents, because we know what went into them. All eight
# features affect the resolution time, though `error_rate` barely does. CPU and memory matter only
# when both are high, and `is_deploy_related`, a column of 0s and 1s, adds 10 minutes.

# %% tags=["setup"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.ensemble import RandomForestRegressor
from sklearn.inspection import permutation_importance
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

incidents = pd.read_csv("data/incidents.csv")
X_train, X_test, y_train, y_test = train_test_split(
    incidents.drop(columns="resolution_min"),
    incidents["resolution_min"],
    test_size=0.2,
    random_state=42,
)

# %% [markdown]
# ## Importance from the splits
#
# Every split was chosen because it removed some error, and the tree remembers how much. Give the
# credit for each split to the feature that it used, add up each feature's credit, and scale the
# totals so that they sum to 1. The result is the **mean decrease in impurity**, or **MDI**, which
# scikit-learn calls `feature_importances_`.
#
# In a regression tree, a node's impurity is the mean squared error of its rows about their mean;
# in a classification tree it is the Gini impurity. A split's credit is its **drop**:
#
# $$\text{drop} = n_\text{node} \times \text{impurity}_\text{node} -
# n_\text{left} \times \text{impurity}_\text{left} -
# n_\text{right} \times \text{impurity}_\text{right}$$
#
# Here each $n$ is a number of rows, so a split that helps many rows earns more than one that helps
# a few. In regression, the drop is the fall in the sum of squared errors.

# %% [markdown] question="mdi_by_hand"
# ### One small tree, by hand
#
# This tree splits once on `volume` and twice on `hour`.
#
# ```text
# 100 rows, impurity 50: split on volume
# ├── 80 rows, impurity 20: split on hour
# │   ├── 40 rows, impurity 15
# │   └── 40 rows, impurity 20
# └── 20 rows, impurity 70: split on hour
#     ├── 10 rows, impurity 50
#     └── 10 rows, impurity 60
# ```
#
# Set `root_drop` to the drop of the first split, and `hour_mdi` to the MDI of `hour`, as a share
# between 0 and 1, to two decimal places.
#
# For example, a node of 10 rows and impurity 6, split into two children of 5 rows and impurity 2,
# has a drop of 60 − 10 − 10 = 40.

# %% answer="mdi_by_hand"
root_drop = 100 * 50 - 80 * 20 - 20 * 70  # SOLUTION
hour_mdi = (200 + 300) / (2000 + 200 + 300)  # SOLUTION

# %% [markdown]
# A fitted tree is stored as a few arrays with one entry per node, and the root is node 0. The
# helper below lays them side by side. `left` and `right` are the numbers of a node's children, and
# `feature` is the position of the column that it splits on. **A leaf has −1 for both children and
# −2 for its feature.** In a forest, `rows` counts a row as often as the bootstrap drew it.


# %% tags=["setup"]
def node_table(model):
    """The arrays inside a fitted tree, with one row for each node."""
    arrays = model.tree_
    return pd.DataFrame(
        {
            "left": arrays.children_left,
            "right": arrays.children_right,
            "feature": arrays.feature,
            "rows": arrays.weighted_n_node_samples,
            "impurity": arrays.impurity,
        }
    )


# %%
small_tree = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train)
node_table(small_tree).round(1)

# %% [markdown] question="node_drops"
# ### The drop at every node
#
# Write `node_drops(nodes)`. `nodes` is a table like the one above, for a tree of any shape. Return
# one number per node, in the table's order: the drop of its split, or 0 for a leaf.
#
# For example, this tree gives `[40, 0, 0]`, since 10 × 7 − 6 × 3 − 4 × 3 = 40.
#
# | node | left | right | feature | rows | impurity |
# |---|---|---|---|---|---|
# | 0 | 1 | 2 | 0 | 10 | 7 |
# | 1 | −1 | −1 | −2 | 6 | 3 |
# | 2 | −1 | −1 | −2 | 4 | 3 |
#
# <details><summary>Hint</summary>
#
# First make an array of rows × impurity for all the nodes, then look up each node's children in
# it. Take care with leaves: to NumPy, position −1 is not an error but the last entry.
#
# </details>


# %% answer="node_drops"
def node_drops(nodes):
    """The drop in rows × impurity at each node, or 0 at a leaf."""
    # BEGIN SOLUTION
    total = (nodes["rows"] * nodes["impurity"]).to_numpy()
    drops = total - total[nodes["left"]] - total[nodes["right"]]
    return np.where(nodes["left"] == -1, 0, drops)
    # END SOLUTION


# %% [markdown] question="tree_mdi"
# ### From drops to importances
#
# Write `tree_mdi(features, drops, n_features)`. `features` and `drops` are arrays with one entry
# per node: the feature that it splits on (−2 for a leaf) and its drop. Return `n_features` numbers,
# in column order: each feature's share of all the drops. A feature that the tree never uses gets 0.
# If there is no drop to share, as in a tree that is a single leaf, every feature gets 0.
#
# For example, take the features `[2, -2, 0, -2, -2]` and the drops `[30, 0, 10, 0, 0]`. With four
# features in all, the result is `[0.25, 0, 0.75, 0]`.


# %% answer="tree_mdi"
def tree_mdi(features, drops, n_features):
    """Each feature's share of the tree's total drop in impurity."""
    # BEGIN SOLUTION
    totals = np.array([drops[features == column].sum() for column in range(n_features)])
    return totals / totals.sum() if totals.any() else totals
    # END SOLUTION


# %% [markdown]
# A forest's MDI is the average of its trees' shares. Your two functions should now match
# scikit-learn. The last column counts how often each feature is split on. It is a different thing:
# most splits are near the leaves, where they touch few rows and remove little error.

# %% tags=["shared"]
forest = RandomForestRegressor(n_estimators=40, random_state=42).fit(X_train, y_train)
mdi = pd.Series(forest.feature_importances_, index=X_train.columns)

# %%
tables = [node_table(tree) for tree in forest.estimators_]
comparison = pd.DataFrame({"scikit-learn": mdi})
if node_drops(tables[0].copy()) is not None:
    shares = [
        tree_mdi(table["feature"].to_numpy(), np.asarray(node_drops(table.copy())), len(mdi))
        for table in tables
    ]
    if shares[0] is not None:
        comparison["yours"] = np.mean(shares, axis=0)
split_on = pd.concat(tables).query("feature >= 0")["feature"]
comparison["share of splits"] = np.bincount(split_on, minlength=len(mdi)) / len(split_on)
comparison.sort_values("scikit-learn", ascending=False).round(3)

# %% [markdown]
# ## Importance from shuffling
#
# MDI comes free with the fit, but it describes the training rows, and only trees have it. There is
# a more direct question to ask of any model: *how much worse does it predict without this column's
# information?*
#
# Shuffle one column of the test set. It keeps its values, but they now belong to the wrong rows.
# The fall in the score is that column's **permutation importance**. The model is not refitted. One
# shuffle is a matter of luck, so we average over several, and we draw them beforehand so that every
# column faces the same ones.


# %% tags=["setup"]
def draw_orders(n_rows, n_repeats=5):
    """Random orderings of the positions 0 to n_rows - 1."""
    rng = np.random.default_rng(42)
    return [rng.permutation(n_rows) for _ in range(n_repeats)]


# %% [markdown] question="permutation_drops"
# ### Shuffle a column, score again
#
# Write `permutation_drops(model, X, y, orders)` without scikit-learn's `permutation_importance`.
# `model` is a fitted regressor, `X` is a DataFrame, and `orders` is a list of arrays of row
# positions. To shuffle a column by `order` is to replace its array of values with
# `values[order]`.
#
# For each column and each order, shuffle that column alone and find the **drop in R²**: the score
# on the intact `X` minus the score after the shuffle. `model.score(X, y)` gives R². Return a Series
# of each column's mean drop, indexed by column name. Keep a negative drop as it is, and leave `X`
# unchanged.
#
# For example, if the intact R² is 0.9, and two shuffles of a column give 0.5 and 0.7, its
# importance is 0.3.
#
# <details><summary>Hint: every drop is zero</summary>
#
# When you assign a Series to a column, pandas lines it up by its index, which undoes your shuffle.
# Assign a plain array instead: see `.to_numpy()`.
#
# </details>
#
# <details><summary>Hint: the later columns look too important</summary>
#
# Start each shuffle from a fresh `X.copy()`, or the earlier columns are still shuffled.
#
# </details>


# %% answer="permutation_drops"
def permutation_drops(model, X, y, orders):
    """For each column, the mean drop in R² when that column alone is shuffled."""
    # BEGIN SOLUTION
    intact = model.score(X, y)
    drops = {}
    for column in X.columns:
        scores = []
        for order in orders:
            shuffled = X.copy()
            shuffled[column] = X[column].to_numpy()[order]
            scores.append(model.score(shuffled, y))
        drops[column] = intact - np.mean(scores)
    return pd.Series(drops)
    # END SOLUTION


# %% [markdown]
# scikit-learn draws its own shuffles, so expect your numbers to be near its, but not equal. Its
# standard deviation shows how much one shuffle differs from the next.

# %% tags=["shared"]
library = permutation_importance(forest, X_test, y_test, n_repeats=5, random_state=42)
by_shuffling = pd.Series(library.importances_mean, index=X_test.columns)

# %%
comparison = pd.DataFrame({"scikit-learn": by_shuffling, "its SD": library.importances_std})
mine = permutation_drops(forest, X_test.copy(), y_test, draw_orders(len(X_test)))
if mine is not None:
    comparison["yours"] = pd.Series(mine)
comparison.sort_values("scikit-learn", ascending=False).round(3)

# %% [markdown] question="importance_plot"
# ### Draw the ranking
#
# A ranking is easiest to read as sorted horizontal bars, which leave room for long names.
#
# Write `plot_importance(importances, measure)`. `importances` is a Series indexed by feature name,
# in no particular order, and `measure` is the name of what was measured. On a new figure, draw one
# horizontal bar per feature, **with the highest value at the top** and the lowest, which may be
# negative, at the bottom. Put each feature's name beside its bar on the y-axis, use `measure` as
# the label of the x-axis, and return the `ax` that you drew on.
#
# For example, the values `a` 0.2, `b` 0.7 and `c` 0.1 should read `b`, `a`, `c` from the top.
# The check draws this example with your function.
#
# <details><summary>Hint</summary>
#
# `ax.barh(names, values)` puts the first bar at the *bottom*.
#
# </details>


# %% answer="importance_plot"
def plot_importance(importances, measure):
    """Draw sorted horizontal bars, the highest at the top, and return the axes."""
    # BEGIN SOLUTION
    ranked = importances.sort_values()
    fig, ax = plt.subplots(figsize=(7, 3.5), layout="constrained")
    ax.barh(ranked.index, ranked)
    ax.set_xlabel(measure)
    return ax
    # END SOLUTION


# %%
plot_importance(mdi, "MDI (share of the total drop in impurity)")
plt.show()
plot_importance(by_shuffling, "Permutation importance (drop in test R²)")
plt.show()

# %% [markdown]
# One forest, two rankings. Compare their order and not their lengths: MDI always sums to 1, even
# for a useless model, while drops in R² need not sum to anything. Shuffling either CPU or memory
# wrecks the interaction between them, so it counts towards the importance of both.
#
# Now find `is_deploy_related`, which truly adds 10 minutes, and `error_rate`, which barely matters.
# Does MDI put them in the right order?
#
# ## First trap: many values, many chances
#
# A column's **cardinality** is its number of distinct values. A column of 0s and 1s offers a tree
# one place to cut. A column of 480 different values offers 479, and the tree keeps the best. Even
# if the column is pure noise, the best of 479 tries can look good.

# %% [markdown] question="lucky_cuts"
# ### How good is the luckiest cut?
#
# Write `stump_gains(X, y)`. For each column of the DataFrame `X`, find the share of the squared
# error in `y` that the best single cut on **that column alone** removes. That is the training R² of
# a depth-1 regression tree, and you may use scikit-learn to fit it. Return a Series indexed by
# column name. A constant column cannot be cut, so it gains 0.
#
# For example, `y = [0, 0, 2, 6]` has a sum of squared errors of 24. The column `[0, 0, 1, 1]` can
# only cut it in the middle, which leaves 8, a gain of 2/3. The column `[1, 2, 3, 4]` can also cut
# off the last row, which leaves 8/3, a gain of 8/9.


# %% answer="lucky_cuts"
def stump_gains(X, y):
    """For each column, the training R² of the best single cut on it."""
    # BEGIN SOLUTION
    stump = DecisionTreeRegressor(max_depth=1, random_state=42)
    return pd.Series({column: stump.fit(X[[column]], y).score(X[[column]], y) for column in X})
    # END SOLUTION


# %% [markdown]
# Every column below is random, and has nothing to do with the resolution time. A fair measure would
# score them all alike.

# %%
noise_rng = np.random.default_rng(42)
luck = {}
for levels in [2, 4, 16, 64, 480]:
    noise = pd.DataFrame(noise_rng.integers(0, levels, (len(y_train), 30)), index=y_train.index)
    luck[levels] = stump_gains(noise.add_prefix("noise_"), y_train)

if luck[2] is not None:
    gains = 100 * pd.DataFrame(luck)
    fig, ax = plt.subplots(figsize=(7, 4), layout="constrained")
    ax.plot(gains.columns, gains.T.to_numpy(), ".", color="tab:blue", alpha=0.25)
    ax.plot(gains.columns, gains.mean(), "o-", color="tab:orange", label="mean of 30 columns")
    ax.set_xscale("log")
    ax.set_xticks(gains.columns, gains.columns)
    ax.minorticks_off()
    ax.set(xlabel="Possible values in the noise column", ylabel="Error removed by its best cut (%)")
    ax.legend()
    plt.show()

# %% [markdown]
# That is one cut, on 480 rows. A deep tree makes hundreds, mostly in small nodes where luck counts
# for far more, and MDI credits every one. To see how much, we plant two **decoys** among the real
# features: a coin toss, and a random ticket number.

# %% tags=["shared"]
decoy_rng = np.random.default_rng(42)
with_decoys = incidents[X_train.columns].assign(
    coin_toss=decoy_rng.integers(0, 2, len(incidents)),
    ticket_number=decoy_rng.permutation(len(incidents)),
)
decoy_train, decoy_test = with_decoys.loc[X_train.index], with_decoys.loc[X_test.index]
decoy_forest = RandomForestRegressor(n_estimators=40, random_state=42).fit(decoy_train, y_train)
measures = pd.DataFrame({"MDI": decoy_forest.feature_importances_}, index=decoy_train.columns)
for label, rows, target in [("training", decoy_train, y_train), ("test", decoy_test, y_test)]:
    result = permutation_importance(decoy_forest, rows, target, n_repeats=5, random_state=42)
    measures[f"shuffling {label} rows"] = result.importances_mean
measures.sort_values("MDI", ascending=False).round(3)

# %% [markdown] question="beat_the_decoys"
# ### Keep what beats the decoys
#
# Decoys show what a useless feature can score, which suggests a rule: keep only the features that
# do better than all of them.
#
# Write `above_decoys(importances, decoys)`. `importances` is a Series indexed by feature name, and
# `decoys` is a list of one or more of those names. Return a list of the features whose importance
# is **strictly higher than every decoy's**, the most important first. Kept features that tie with
# each other may come in either order. Importances may be negative, and the list may be empty.
#
# For example, with `a` 0.2, `b` 0.5, `c` 0.05, `coin` 0.01 and `ticket` 0.1, of which the last two
# are decoys, return `["b", "a"]`.


# %% answer="beat_the_decoys"
def above_decoys(importances, decoys):
    """The names of the features that score above every decoy, the highest first."""
    # BEGIN SOLUTION
    kept = importances[importances > importances[decoys].max()]
    return list(kept.sort_values(ascending=False).index)
    # END SOLUTION


# %%
for label in ["MDI", "shuffling test rows"]:
    survivors = above_decoys(measures[label].copy(), ["coin_toss", "ticket_number"])
    if survivors is not None:
        rejected = [column for column in X_train if column not in list(survivors)]
        print(f"By {label}, the rule throws out: {', '.join(rejected) or 'nothing'}")

# %% [markdown] question="why_decoys_score"
# ### Why does the ticket number score?
#
# Both decoys are useless, yet MDI rates `ticket_number` well above `coin_toss`. Suppose that we
# kept only the ticket number's last digit and refitted. In four or five sentences, predict where
# its MDI would then stand against those two, and say why. What follows for a real yes-or-no feature
# such as `is_deploy_related`? Then explain why shuffling the test rows exposes the ticket number,
# when shuffling the training rows does not.

# %% [markdown] answer="why_decoys_score"
# The ticket number offers hundreds of thresholds and the coin offers one, so in any node the
# ticket's best cut is more likely to fit the noise by chance, and MDI credits each such cut. The
# last digit offers nine, so it should fall between the two, though it is just as useless. A real
# yes-or-no feature has only its one cut too, so MDI can rank it near or below a many-valued column
# of noise, and a rule based on MDI may throw it out. The forest has used the ticket numbers to
# memorise its training rows, so shuffling them there does lower the score. Those chance patterns do
# not hold in new rows, so on the test set the drop is about zero.

# %% [markdown] rubric="why_decoys_score"
# - 1: Puts the last digit between the two, because more distinct values give more thresholds, so
#   more chances to fit noise.
# - 1: Says that MDI therefore underrates a real feature with few values.
# - 1: Says that the memorised patterns help on the training rows but not on held-out ones.

# %% [markdown]
# Use MDI for a first look, and shuffle held-out rows before any decision. If that decision changes
# the model, as dropping features does, shuffle a validation set and keep the test set for the end.
#
# ## Second trap: features that cover for each other
#
# The incident features were drawn independently. Real features seldom are: a home with more
# bedrooms also sleeps more guests. So we turn to nightly prices in New York. The listings that come
# with the course are **simulated**. Your instructor may have swapped in real ones: the next cell
# says which you have. We use at most 3,000 of them, to keep the forests quick.

# %%
with open("data/listings_source.txt", encoding="utf-8") as source:
    print(source.read())

listings = pd.read_csv("data/listings.csv", nrows=3000)
NUMERIC = ["bedrooms", "bathrooms", "accommodates", "number_of_reviews", "latitude", "longitude"]
homes = pd.get_dummies(listings[[*NUMERIC, "room_type", "borough"]], drop_first=True, dtype=int)
homes_train, homes_test, price_train, price_test = train_test_split(
    homes, listings["price"], test_size=0.3, random_state=42
)
price_model = RandomForestRegressor(n_estimators=20, min_samples_leaf=5, random_state=42)
price_forest = clone(price_model).fit(homes_train, price_train)
print(f"Test R²: {price_forest.score(homes_test, price_test):.3f}")
plot_importance(pd.Series(price_forest.feature_importances_, index=homes.columns), "MDI")
plt.show()

# %% [markdown] question="correlated_pairs"
# ### Find the look-alikes
#
# Before you trust a bar, ask whether another column says much the same thing.
#
# Write `correlated_pairs(X, threshold)`. `X` is a numeric DataFrame. Return a list of the pairs of
# column names whose Pearson correlation is above `threshold` **in absolute value**. List each pair
# once, in any order, and never pair a column with itself. A constant column has no correlation, so
# it is in no pair. You may assume that no correlation equals the threshold exactly.
#
# For example, take `a = [1, 2, 3]`, `b = [2, 4, 7]` and `c = [1, 0, 1]`. With a threshold of 0.9,
# the result is `[("a", "b")]`.


# %% answer="correlated_pairs"
def correlated_pairs(X, threshold):
    """Each pair of columns whose correlation is above the threshold in absolute value."""
    # BEGIN SOLUTION
    strength = X.corr().abs()
    return [
        (first, second)
        for position, first in enumerate(X.columns)
        for second in X.columns[:position]
        if strength.loc[first, second] > threshold
    ]
    # END SOLUTION


# %%
look_alikes = correlated_pairs(homes_train, 0.5)
if look_alikes is not None:
    for first, second in look_alikes:
        print(f"{homes_train[first].corr(homes_train[second]):+.2f}  {first} and {second}")

# %% [markdown] question="group_drops"
# ### Shuffle them together
#
# When `bedrooms` is shuffled, the forest can still read a home's size from `accommodates`, so
# neither bar shows what size is worth. The shuffle also invents homes that do not exist, such as a
# studio for twelve. It is better to shuffle related columns as one block, which keeps them in step
# with each other. The same goes for the indicator columns that came from one category.
#
# Write `group_drops(model, X, y, groups, orders)`. `groups` is a dict from a group's name to a list
# of columns; a column may be in several groups, or in none. The other arguments are as for
# `permutation_drops`. For each group and each order, shuffle **all of the group's columns by that
# same order**, and find the drop in R². Return a Series of each group's mean drop, indexed by group
# name. Leave `X` unchanged.
#
# For example, the order `[2, 0, 1]` turns the (bedrooms, accommodates) rows (1, 2), (2, 4), (3, 6)
# into (3, 6), (1, 2), (2, 4). The other columns and `y` stay where they are.


# %% answer="group_drops"
def group_drops(model, X, y, groups, orders):
    """For each group of columns, the mean drop in R² when they are shuffled as one block."""
    # BEGIN SOLUTION
    intact = model.score(X, y)
    drops = {}
    for group, columns in groups.items():
        scores = []
        for order in orders:
            shuffled = X.copy()
            shuffled[columns] = X[columns].to_numpy()[order]
            scores.append(model.score(shuffled, y))
        drops[group] = intact - np.mean(scores)
    return pd.Series(drops)
    # END SOLUTION


# %% [markdown]
# Guess first: will shuffling `bedrooms` and `accommodates` together cost more or less than the sum
# of their separate drops? The cell also tries the extreme case, in which a careless join has put
# `accommodates` into the table twice.

# %%
home_orders = draw_orders(len(homes_test), n_repeats=3)
twin_train, twin_test = (t.assign(guests=t["accommodates"]) for t in (homes_train, homes_test))
themes = {
    "size": ["bedrooms", "bathrooms", "accommodates"],
    "location": ["latitude", "longitude", *homes.filter(like="borough_")],
    "room type": list(homes.filter(like="room_type_")),
    "reviews": ["number_of_reviews"],
}
by_theme = group_drops(price_forest, homes_test.copy(), price_test, themes, home_orders)
if by_theme is not None:
    twin_forest = clone(price_model).fit(twin_train, price_train)
    for title, model, rows, pair in [
        ("The table as it is", price_forest, homes_test, ["bedrooms", "accommodates"]),
        ("With guests, a copy of accommodates", twin_forest, twin_test, ["guests", "accommodates"]),
    ]:
        trio = {column: [column] for column in pair} | {"both together": pair}
        found = pd.Series(group_drops(model, rows.copy(), price_test, trio, home_orders))
        print(title, found.round(3).to_string(), sep="\n", end="\n\n")
    plot_importance(pd.Series(by_theme), "Drop in test R² when the group is shuffled")
    plt.show()

# %% [markdown]
# Columns that rise together, and push the price the same way, usually cost more together than the
# sum of their separate drops. Shuffle one, and the other still holds up its part of the prediction.
# Shuffle both, and the two parts go wrong in the same direction. R² counts *squared* error, so two
# misses of 10 dollars cost 100 + 100 apart, but 400 together.
#
# The copy adds no information, yet it makes `accommodates` look far less important. Neither twin
# falls all the way to zero, though. Does that mean that we *need* them both? To find out, fit the
# model again without one.

# %% [markdown] question="refit_drop"
# ### Can we do without it?
#
# The product team wants a shorter sign-up form for hosts, and asks which questions it can lose.
#
# Write `refit_drop(model, X_train, y_train, X_test, y_test, columns)`. `model` is an unfitted
# regressor, and `columns` is a list of column names. Fit the model once with every column and once
# without `columns`, keeping the others in their order. Return the first fit's test R² minus the
# second's, which may be negative. Leave the tables unchanged.
#
# For example, if the test R² is 0.60 with every column and 0.55 without these, return 0.05.


# %% answer="refit_drop"
def refit_drop(model, X_train, y_train, X_test, y_test, columns):
    """How much test R² is lost when the model is fitted again without these columns."""
    # BEGIN SOLUTION
    full = clone(model).fit(X_train, y_train)
    reduced = clone(model).fit(X_train.drop(columns=columns), y_train)
    return full.score(X_test, y_test) - reduced.score(X_test.drop(columns=columns), y_test)
    # END SOLUTION


# %%
size_columns = ["bedrooms", "bathrooms", "accommodates", "guests"]
for without in [["guests"], ["accommodates"], ["guests", "accommodates"], size_columns]:
    lost = refit_drop(price_model, twin_train, price_train, twin_test, price_test, without)
    if lost is not None:
        print(f"R² lost: {lost:6.3f} without {', '.join(without)}")

# %% [markdown] question="shorter_form"
# ### Advise the product team
#
# An analyst looks at the first two lines of that output and says: "Dropping `guests` costs nothing,
# and dropping `accommodates` costs nothing, so we can drop both." In three or four sentences, say
# what is wrong with the argument, why shuffling either twin lowered the score although dropping it
# did not, and how you would decide what to take off the form.

# %% [markdown] answer="shorter_form"
# Each twin can go only because the other stays. Without both, the forest no longer knows how many
# guests a home sleeps, and the other size columns are left to make up what they can. Shuffling
# hurt because the fitted forest had splits on each twin and was given no chance to adapt, whereas a
# refitted forest simply moves those splits to the twin that is left. I would refit without the
# whole set of columns that the team wants to remove, or remove one at a time and measure again
# after each, and weigh the held-out R² that is lost against the shorter form.

# %% [markdown] rubric="shorter_form"
# - 1: Says that each column is dispensable only while the other remains.
# - 1: Says that shuffling tests a fixed model, while a refitted one can switch to the twin.
# - 1: Proposes measuring the set together by refitting, or measuring again after each removal.

# %% [markdown]
# ## Third trap: importance is not cause
#
# Back to incidents, in a new simulation. Each has a severity that the engineers can sense but the
# log does not record. The worse it is, the more responders they page. Read the code, and work out
# what one more responder does to the time.


# %% tags=["setup"]
def run_incidents(seed, extra_responders=0, page_at_random=False, n_rows=1000):
    """The log of some simulated incidents, and the minutes that each took to resolve."""
    rng = np.random.default_rng(seed)
    severity = rng.uniform(0, 10, n_rows)
    alerts = rng.poisson(6 + severity / 2)
    hour = rng.integers(0, 24, n_rows)
    responders = np.clip(np.round(1 + 0.7 * severity + rng.normal(0, 0.6, n_rows)), 1, 8)
    if page_at_random:
        responders = rng.permutation(responders)
    responders = responders + extra_responders
    minutes = 60 + 12 * severity + 8 * (hour < 6) - 5 * responders + rng.normal(0, 5, n_rows)
    return pd.DataFrame({"responders": responders, "alerts": alerts, "hour": hour}), minutes


# %%
log_train, minutes_train = run_incidents(seed=1)
log_test, minutes_test = run_incidents(seed=2)
staffing_model = RandomForestRegressor(n_estimators=25, min_samples_leaf=10, random_state=42)
log_forest = clone(staffing_model).fit(log_train, minutes_train)
result = permutation_importance(log_forest, log_test, minutes_test, n_repeats=3, random_state=42)

print(f"Test R²: {log_forest.score(log_test, minutes_test):.2f}")
pd.DataFrame(
    {"MDI": log_forest.feature_importances_, "shuffling test rows": result.importances_mean},
    index=log_train.columns,
).round(2)

# %% [markdown] question="what_if"
# ### Ask the model "what if?"
#
# The forest predicts well, and both measures put `responders` first. Neither gives a direction, so
# a manager asks the obvious thing: what does the model say if we send one more person to every
# incident?
#
# Write `what_if(model, X, column, change)`. `model` is fitted and `X` is a DataFrame. Add `change`
# to `column` in every row, keeping the other columns as they are. Return the mean of the new
# predictions minus the mean of the old ones. Leave `X` unchanged.
#
# For example, if the predictions move from `[10, 20]` to `[9, 15]`, return −3.


# %% answer="what_if"
def what_if(model, X, column, change):
    """How far the mean prediction moves when `change` is added to one column."""
    # BEGIN SOLUTION
    changed = X.copy()
    changed[column] = X[column] + change
    return model.predict(changed).mean() - model.predict(X).mean()
    # END SOLUTION


# %% [markdown]
# In a simulation we can check the answer, by replaying the very same incidents with one more
# responder each. We also fit the same kind of forest to a second log, made with
# `page_at_random=True`.

# %%
predicted = what_if(log_forest, log_test.copy(), "responders", 1)
if predicted is not None:
    replayed = run_incidents(seed=2, extra_responders=1)[1]
    trial_forest = clone(staffing_model).fit(*run_incidents(seed=1, page_at_random=True))
    from_trial = what_if(trial_forest, log_test.copy(), "responders", 1)
    print("Minutes added by one more responder")
    print(f"  says the forest fitted to the usual log:  {predicted:+.1f}")
    print(f"  says the forest fitted to the second log: {from_trial:+.1f}")
    print(f"  in truth:                                 {np.mean(replayed - minutes_test):+.1f}")

# %% [markdown] question="staffing_memo"
# ### Write to the manager
#
# The manager has seen only the forest fitted to the usual log, and concludes: "Responders are the
# biggest driver of slow incidents. Let us page fewer people."
#
# Reply in four or five sentences. Explain how the model can predict well and still point the wrong
# way, and say what it is good for. Then propose a way to learn the true effect in a real company,
# where incidents cannot be replayed and **no incident may get fewer responders than it would
# today**.

# %% [markdown] answer="staffing_memo"
# Severe incidents draw more responders and also take longer, and severity is not in the log, so
# the forest uses the number of responders as a sign of it. That makes for good predictions, but
# paging fewer people would not make an incident less severe; it would only take away help. The
# model is fine for estimating how long an incident will last, so long as we go on paging as we do
# now. To learn the effect, I would let a coin toss decide which incidents get one extra responder
# and compare the two groups. Failing that, I would record severity before anyone is paged and
# compare like with like, though other hidden causes could remain.

# %% [markdown] rubric="staffing_memo"
# - 1: Names severity as a common cause of more responders and longer incidents.
# - 1: Separates predicting under the present practice from changing that practice.
# - 1: Proposes a study that takes no responder away, such as adding one at random, or recording
#   severity and adjusting for it.

# %% [markdown] question="importance_claims"
# ### Review a report
#
# A report on another pricing forest makes the claims below. Take its figures as correct. Set
# `sound_claims` to the letters of **all** the claims whose conclusions follow, as in `"a, b"`.
#
# - **a.** `bedrooms` has an MDI of 0.30, so about 30% of the forest's splits are on `bedrooms`.
# - **b.** Shuffling `room_type` lowers the test R² by 0.35, so this forest relies on it to price
#   new listings.
# - **c.** `accommodates` ranks first by both measures, so a host who adds a sofa bed will be able
#   to charge more.
# - **d.** `listing_id` has a higher MDI than `has_lift`, so it is the more useful of the two for
#   pricing new listings.
# - **e.** Shuffling `host_id` lowers R² on the training rows but not on the test rows, so what the
#   forest learned from it does not carry over to those new listings.
# - **f.** Shuffling `square_feet` hardly changes the test R², so floor area is unrelated to price.
# - **g.** Refitted without `borough`, the forest has the same cross-validated R², so it can do
#   without that column as long as the others stay.
# - **h.** The MDIs add up to 1, so between them the features explain all the variation in price.

# %% answer="importance_claims"
sound_claims = "b, e, g"  # SOLUTION

# %% [markdown]
# ## What to take away
#
# | Your question | The tool | Watch for |
# |---|---|---|
# | Which splits removed the training error? | MDI | favours columns with many values |
# | What does this model rely on? | shuffle held-out rows | look-alikes: shuffle them together |
# | Can we do without these columns? | refit without them | the answer depends on what stays |
# | What happens if we change this? | an experiment | no importance score can tell you |
