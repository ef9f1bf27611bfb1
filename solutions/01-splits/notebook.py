# %% [markdown]
# # 1. Splits: how a tree is grown
#
# A decision tree is a chain of `if` statements that nobody wrote. An algorithm finds them in the
# data, one question at a time, and it is short enough to write in an afternoon.
#
# By the end you will be able to:
#
# - name the parts of a tree and follow a row to its prediction;
# - score a split, by squared error for numbers and by Gini impurity for classes;
# - grow a tree from scratch and match scikit-learn's predictions with it;
# - show that the best split at each step need not make the best tree;
# - test hand-written rules against a fitted tree, and say where a missing value goes.
#
# Allow two to three hours. Each question is graded on its own, so skip one and come back if you are
# stuck. The cells between the questions put your code to work once you have written it.
#
# ## The data
#
# `incidents` holds **simulated** outages of a web service. We want to predict how long the next
# one will take to fix.
#
# | Column | Meaning |
# |---|---|
# | `cpu_pct`, `memory_pct` | CPU and memory in use, per cent |
# | `error_rate` | how often requests were failing |
# | `request_volume_k` | traffic, in thousands of requests |
# | `services_affected` | how many services were hit |
# | `is_deploy_related` | 1 if a deployment set it off, otherwise 0 |
# | `hour_of_day` | when it began, 0 to 23 |
# | `on_call_experience_yrs` | the on-call engineer's experience, in years |
# | `resolution_min` | **the target:** minutes until it was fixed |
#
# `titanic` holds the 1,309 **real** passengers of the Titanic, from the `Titanicp` table of the R
# package vcdExtra. We use their ticket class (`pclass`: 1, 2 or 3), `sex`, `age` in years and
# whether they `survived` (1 or 0).

# %% tags=["setup"]
from collections import Counter

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor, export_text

incidents = pd.read_csv("data/incidents.csv")
titanic = pd.read_csv("data/titanic.csv")

# The code that you write from scratch works on plain arrays: one row per incident.
feature_names = list(incidents.columns.drop("resolution_min"))
X_train, X_test, y_train, y_test = train_test_split(
    incidents[feature_names].to_numpy(),
    incidents["resolution_min"].to_numpy(),
    test_size=0.2,
    random_state=42,
)


def written(function, *example):
    """Whether `function` returns something yet. The cells that use your code wait until it does."""
    return function(*example) is not None


def show_tree(node, names, indent=""):
    """Print a tree of nested dictionaries as the `if` statements that it stands for."""
    if "feature" not in node:
        print(f"{indent}predict {node['value']:.1f}")
        return
    print(f"{indent}if {names[node['feature']]} <= {node['threshold']:.2f}:")
    show_tree(node["left"], names, indent + "    ")
    print(f"{indent}else:")
    show_tree(node["right"], names, indent + "    ")


# %% [markdown]
# ## The parts of a tree
#
# An **internal node** asks one yes-or-no question about one feature: is it *at most* some
# threshold? Rows that answer yes go to its left child and the others to its right. The **root** is
# the internal node at the top. A **leaf** has no children and holds a prediction. The **depth** of
# a tree is the number of questions on its longest path from the root to a leaf.
#
# Here is a made-up tree for resolution time, in minutes.
#
# ```text
# services_affected <= 4?
# ├─ yes: predict 30
# └─ no:  cpu_pct <= 70?
#         ├─ yes: hour_of_day <= 5?
#         │       ├─ yes: predict 58
#         │       └─ no:  predict 47
#         └─ no:  memory_pct <= 70?
#                 ├─ yes: predict 52
#                 └─ no:  on_call_experience_yrs <= 3?
#                         ├─ yes: predict 105
#                         └─ no:  predict 88
# ```
#
# Memory matters here only when the CPU is busy. An effect that depends on another feature is an
# **interaction**, and a tree expresses one simply by asking one question after another.

# %% [markdown] question="tree_parts"
# ### Read a tree
#
# People who have never heard of machine learning can check a small tree against what they know.
# Read the one above, and type four numbers:
#
# - `leaf_count`: how many leaves it has;
# - `internal_count`: how many internal nodes it has;
# - `tree_depth`: its depth;
# - `routed_minutes`: its prediction for an incident at 3 in the morning that hits 6 services, with
#   CPU at 70%, memory at 90% and an engineer of 2 years' experience.

# %% answer="tree_parts"
leaf_count = 6  # SOLUTION
internal_count = 5  # SOLUTION
tree_depth = 4  # SOLUTION
routed_minutes = 58  # SOLUTION

# %% [markdown]
# ## Choosing a split
#
# A leaf gives all its rows the same prediction. The number that makes their squared errors
# smallest is their mean, so that is what a regression leaf predicts. What remains is the leaf's
# **sum of squared errors**:
#
# $$\text{SSE} = \sum_i (y_i - \bar y)^2$$

# %% [markdown] question="sse"
# ### Score a group
#
# SSE is zero when all the targets in a group agree, and grows as they spread out. It is the only
# measure that a regression tree needs.
#
# Write `sse(y)`. It takes a list or array of numbers and returns their SSE. An empty group makes
# no errors, so its SSE is 0.
#
# For example, `[1, 2, 6]` has mean 3, so `sse([1, 2, 6])` is 4 + 1 + 9 = 14.


# %% answer="sse"
def sse(y):
    """The sum of squared differences between the values of y and their mean."""
    # BEGIN SOLUTION
    y = np.asarray(y, dtype=float)
    if len(y) == 0:
        return 0.0
    return float(np.sum((y - y.mean()) ** 2))
    # END SOLUTION


# %% [markdown] question="split_sse_plot"
# ### Slide the threshold
#
# A threshold cuts the rows in two, and each child predicts its own mean. The score of the split is
# the SSE of the left child **plus** the SSE of the right. Lower is better.
#
# Write `plot_split_sse(x, y, thresholds)`, whose arguments are 1-D arrays: one feature, the
# target, and the thresholds to try. On a new figure, plot each threshold (across) against the
# score of its split (up), label both axes, and return the `ax`. Rows with `x <= threshold` go
# left, and every threshold will leave some rows on each side. You may use `sse`.
#
# For example, with `x = [1, 2, 3, 4]` and `y = [1, 2, 6, 8]`, the threshold 2.5 makes the children
# `[1, 2]` and `[6, 8]`, so the curve passes through (2.5, 0.5 + 2).
#
# <details><summary>Hint</summary>
#
# `y[x <= threshold]` is the left child. Start the figure with `fig, ax = plt.subplots()`.
#
# </details>


# %% answer="split_sse_plot"
def plot_split_sse(x, y, thresholds):
    """Plot the children's total SSE against the threshold, and return the axes."""
    # BEGIN SOLUTION
    totals = [sse(y[x <= threshold]) + sse(y[x > threshold]) for threshold in thresholds]
    fig, ax = plt.subplots()
    ax.plot(thresholds, totals)
    ax.set_xlabel("Threshold")
    ax.set_ylabel("Total SSE of the two children")
    return ax
    # END SOLUTION


# %% [markdown]
# Before you run the next cell, guess: can a split ever score *worse* than not splitting at all?

# %%
if written(sse, [1, 2]):
    traffic = X_train[:, feature_names.index("request_volume_k")]
    traffic_ax = plot_split_sse(traffic, y_train, np.arange(3, 99))
    if traffic_ax is not None:
        traffic_ax.axhline(sse(y_train), color="grey", linestyle="--", label="no split")
        traffic_ax.set_title("Splitting the incidents on request_volume_k")
        traffic_ax.legend()
        plt.show()

# %% [markdown]
# It cannot. Each child could have kept its parent's mean, and its own mean can only fit it better.
# So on the training rows *every* split looks harmless, which will be the trouble in assignment 2.

# %% [markdown] question="best_split"
# ### Find the best split
#
# The tree has no clever way to find the bottom of that curve. It tries every threshold on every
# feature. All thresholds between two neighbouring values make the same children, so one per gap is
# enough: the one **halfway between two neighbouring distinct values**.
#
# Write `best_split(X, y)`, for a 2-D array `X` and a 1-D array `y`. Return `(feature, threshold)`:
# the column number and threshold whose children have the lowest total SSE. If several tie, return
# any of them. If no column has two different values, return `(None, None)`. You may use `sse`, but
# not scikit-learn's trees.
#
# For example, take `y = [1, 2, 6, 8]` and these two columns:
#
# | Column | Values | Thresholds | Total SSE |
# |---|---|---|---|
# | 0 | 5, 7, 5, 7 | 6 | 30.5 |
# | 1 | 1, 2, 3, 4 | 1.5, 2.5, 3.5 | 18.67, **2.5**, 14 |
#
# The answer is `(1, 2.5)`.
#
# <details><summary>Hint 1</summary>
#
# `np.unique(column)` gives the distinct values in order. Average each with the next.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Loop over the columns, and inside that over the thresholds. Keep the lowest total so far, starting
# at `np.inf`, and the pair that gave it, starting at `(None, None)`.
#
# </details>
#
# <details><summary>Hint 3: an outline</summary>
#
# ```text
# for each column number:
#     for each threshold of that column:
#         mask the rows that go left
#         score y under the mask and y outside it, and add the two
#         if that beats the lowest so far, remember it and (column number, threshold)
# return the remembered pair
# ```
#
# </details>


# %% answer="best_split"
def best_split(X, y):
    """The (feature, threshold) whose children have the lowest total SSE, or (None, None)."""
    # BEGIN SOLUTION
    best, lowest = (None, None), np.inf
    for feature, column in enumerate(X.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            left = column <= threshold
            total = sse(y[left]) + sse(y[~left])
            if total < lowest:
                best, lowest = (feature, float(threshold)), total
    return best
    # END SOLUTION


# %% [markdown]
# ## Growing a tree
#
# Each child is a smaller table, so it can be split in just the same way. That is **recursive
# partitioning**. Since every cut looks at one feature, the leaves are boxes with sides parallel to
# the axes.
#
# We will store a tree as nested dictionaries:
#
# - a leaf is `{"value": 7.0}`;
# - an internal node is `{"feature": 1, "threshold": 2.5, "left": ..., "right": ...}`, where `left`
#   and `right` are trees themselves.

# %% [markdown] question="grow_tree"
# ### Grow it
#
# Write `grow_tree(X, y, max_depth, find_split)` and return the tree. `X` and `y` are arrays.
# `find_split` is a function that is called like `best_split` and answers in the same form. Call the
# one that you are given: growing is the same whatever rule picks the splits, and we will try yours
# with other rules.
#
# Return a leaf that holds the mean of `y` if any of these is true:
#
# - `max_depth` is 0;
# - all the values of `y` are equal;
# - `find_split(X, y)` returns `(None, None)`.
#
# Otherwise send the rows whose feature is `<=` the threshold left and the others right, and grow
# each child with one level less.
#
# For example, on the table in the last question, `grow_tree(X, y, 1, best_split)` is
#
# ```python
# {"feature": 1, "threshold": 2.5, "left": {"value": 1.5}, "right": {"value": 7.0}}
# ```
#
# <details><summary>Hint 1</summary>
#
# Deal with the three leaf cases first. Then `left = X[:, feature] <= threshold` is a mask that
# selects rows of both `X` and `y`, and `~left` selects the rest. Column 0 is a real feature, so
# test `feature is None`, never `not feature`.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Do not trace the recursion in your head. Assume that `grow_tree` already works one level down.
# Call it on the left rows and on the right rows, with `max_depth - 1` and the same `find_split`,
# and put the two results in a dictionary beside the feature and the threshold.
#
# </details>


# %% answer="grow_tree"
def grow_tree(X, y, max_depth, find_split):
    """A regression tree of nested dictionaries, split by find_split(X, y)."""
    # BEGIN SOLUTION
    leaf = {"value": float(np.mean(y))}
    if max_depth == 0 or len(np.unique(y)) == 1:
        return leaf
    feature, threshold = find_split(X, y)
    if feature is None:
        return leaf
    left = X[:, feature] <= threshold
    return {
        "feature": feature,
        "threshold": threshold,
        "left": grow_tree(X[left], y[left], max_depth - 1, find_split),
        "right": grow_tree(X[~left], y[~left], max_depth - 1, find_split),
    }
    # END SOLUTION


# %% [markdown] question="predict_tree"
# ### Predict with it
#
# Growing took thousands of trials. Predicting takes one comparison per level.
#
# Write `predict_tree(tree, X)`. For each row of the 2-D array `X`, start at the root and answer the
# questions until you reach a leaf. Return the leaves' values as a list or array, in the order of
# the rows. A value equal to the threshold goes left, and the whole tree may be a single leaf.
#
# For example, the tree just above predicts `[7.0, 1.5]` for the rows `[[5, 3], [7, 1]]`.
#
# <details><summary>Hint</summary>
#
# For one row, `while "feature" in node:` keeps you moving down.
#
# </details>


# %% answer="predict_tree"
def predict_tree(tree, X):
    """The value of the leaf that each row of X reaches."""
    # BEGIN SOLUTION
    predictions = []
    for row in X:
        node = tree
        while "feature" in node:
            node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
        predictions.append(node["value"])
    return np.array(predictions)
    # END SOLUTION


# %% [markdown]
# Now set your tree beside scikit-learn's. Both get the same 150 training rows, which keeps your
# Python loops quick, and then predict test rows that neither has seen.

# %%
tiny = np.array([[1.0], [2.0]]), np.array([1.0, 2.0])
if written(sse, [1, 2]) and written(best_split, *tiny) and written(grow_tree, *tiny, 1, best_split):
    own_tree = grow_tree(X_train[:150], y_train[:150], 2, best_split)
    show_tree(own_tree, feature_names)

    library_tree = DecisionTreeRegressor(max_depth=2, random_state=42)
    library_tree.fit(X_train[:150], y_train[:150])
    print("\nscikit-learn:\n" + export_text(library_tree, feature_names=feature_names))

    if written(predict_tree, own_tree, X_test):
        agree = np.isclose(predict_tree(own_tree, X_test), library_tree.predict(X_test))
        print(f"The two agree on {agree.sum()} of {len(agree)} test incidents.")

# %% [markdown]
# ## Greedy is not optimal
#
# Your tree tried every *split*, but not every *tree*. At each node it took the split that helps
# most right now, and never went back. Such an algorithm is called **greedy**. Searching whole trees
# is out of reach for all but small problems, because their number explodes with depth.

# %% [markdown] question="greedy_trap"
# ### Set a trap
#
# The surest way to understand an algorithm's weakness is to build the input that exposes it.
#
# Make up a table of at most 12 rows and 3 columns. Put its rows in `trap_X`, as a list of lists or
# a 2-D array of numbers, and its targets in `trap_y`. Both of these must hold:
#
# 1. **Some** tree of depth 2 fits it perfectly, with an SSE of 0.
# 2. The **greedy** tree of depth 2 does not, however it breaks ties between equally good splits.
#
# For example, `[[1], [2], [3], [4]]` with targets `[0, 1, 5, 6]` is *not* a trap. The best first
# cut is the middle one, and one more cut on each side leaves every row alone in its leaf.
#
# The check tests both conditions and says which one fails, so experiment. Four rows are enough.
#
# <details><summary>Hint 1</summary>
#
# A depth-2 tree has four leaves at most. What happens if the first cut spends one whole side on a
# single row?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Or use an interaction. Let the target be high when exactly one of two 0/1 columns is 1, so that
# neither helps alone. Then add a third column, as bait, that helps a little.
#
# </details>

# %% answer="greedy_trap"
trap_X = [[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 1]]  # SOLUTION
trap_y = [0, 10, 10, 0]  # SOLUTION

# %%
if trap_X is not ... and trap_y is not ...:
    trapped = DecisionTreeRegressor(max_depth=2, random_state=42).fit(trap_X, trap_y)
    print("Your targets:            ", np.asarray(trap_y, dtype=float))
    print("The greedy tree predicts:", trapped.predict(trap_X))

# %% [markdown]
# This is no mere puzzle. The simulation makes an incident much slower when CPU *and* memory are
# both above 70%. The next cell uses that inside knowledge: it forces the first cut to be on memory,
# and lets scikit-learn choose the second level. Wherever the forced tree has the lower root mean
# squared error (RMSE), the greedy search has missed a better tree of the same size.

# %%
greedy = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train)
low_memory = X_train[:, feature_names.index("memory_pct")] <= 70
forced = np.empty(len(y_train))
for side in (low_memory, ~low_memory):
    stump = DecisionTreeRegressor(max_depth=1, random_state=42).fit(X_train[side], y_train[side])
    forced[side] = stump.predict(X_train[side])

for label, fitted in [
    (f"Greedy, starts on {feature_names[greedy.tree_.feature[0]]}", greedy.predict(X_train)),
    ("Forced to start on memory_pct", forced),
]:
    print(f"{label:<42} training RMSE {np.sqrt(np.mean((y_train - fitted) ** 2)):.1f} min")

# %% [markdown] question="greedy_claim"
# ### Answer a colleague
#
# A colleague says: "The tree tries every feature and every threshold, so this is the best possible
# depth-2 tree, and the feature at its root must be the one that matters most." In three or four
# sentences, say what is wrong with each half of that claim. Back it with your trap or the cell
# above: which first cut does the greedy tree take there, and which would have been better?

# %% [markdown] answer="greedy_claim"
# The search is complete only within one node: each split is judged by its immediate drop in SSE and
# is never revisited, so a weak first cut that would open the way to excellent second cuts is passed
# over. In my trap, splitting on columns 0 and 1 gives an SSE of 0, but neither helps alone, so the
# greedy tree starts on column 2 and cannot recover. The root is therefore only the best *single*
# cut of these rows. Features that act together, like CPU and memory, can matter more and still lose
# that contest.

# %% [markdown] rubric="greedy_claim"
# - 1: Says that each split is chosen for its immediate gain and never revisited, so the search
#   covers splits but not whole trees.
# - 1: Says that the root is only the best single cut, and backs this by naming the greedy first cut
#   and a better one, in their trap or in the incidents.

# %% [markdown]
# ## From numbers to classes
#
# Suppose that the target is a class: survived or died, spam or not. Classes have no mean, so we
# need another measure of how mixed a group is. If class $k$ makes up a share $p_k$ of the group,
# its **Gini impurity** is
#
# $$G = 1 - \sum_k p_k^2$$
#
# Draw a row at random, put it back and draw again: $G$ is the chance that the two classes differ.

# %% [markdown] question="gini"
# ### Gini impurity
#
# Write `gini(proportions)`. It takes the share of each class, as a sequence of numbers that add up
# to 1, and returns the impurity. There may be any number of classes, and a share may be 0.
#
# For example, `gini([0.8, 0.2])` is 1 − 0.64 − 0.04 = 0.32, and a pure group, `[1.0]`, scores 0.


# %% answer="gini"
def gini(proportions):
    """The Gini impurity of a group with these class proportions."""
    # BEGIN SOLUTION
    return 1 - sum(share**2 for share in proportions)
    # END SOLUTION


# %%
if written(gini, [0.5, 0.5]):
    print("Two classes, from pure to evenly mixed and back:")
    for share in (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1):
        impurity = gini([share, 1 - share])
        print(f"  {share:4.0%} {impurity:5.2f} {'#' * round(40 * impurity)}")
    print(f"Ten equal classes: {gini([0.1] * 10):.2f}. The ceiling of 0.5 holds only for two.")

# %% [markdown] question="split_gain"
# ### The gain from a split
#
# Peeling off a single row always makes one pure child, yet it tells us almost nothing. So a child
# must count in proportion to its rows. (SSE, being a sum over rows, did that by itself.) The
# **gain** is the impurity that a split removes:
#
# $$\text{gain} = G_\text{parent} - \frac{n_L}{n} G_L - \frac{n_R}{n} G_R$$
#
# Write `split_gain(left, right)`. Each argument is a sequence of class **labels**, one for each row
# of that child, and the parent is the two together. Labels may be numbers or text, of any number of
# classes, and a class may be absent from one child. You may use `gini`.
#
# For example, take `[1]` and `[0, 0, 1]`. The parent has impurity 1/2 and the children 0 and 4/9,
# so the gain is 1/2 − 1/4 × 0 − 3/4 × 4/9 = 1/6.
#
# <details><summary>Hint</summary>
#
# `Counter(labels).values()` counts each class, and `gini` wants those counts as shares. Join the
# children with `list(left) + list(right)`: on arrays, `+` would add the labels up.
#
# </details>


# %% answer="split_gain"
def split_gain(left, right):
    """The parent's Gini impurity minus the row-weighted impurity of its two children."""

    # BEGIN SOLUTION
    def impurity(labels):
        return gini([count / len(labels) for count in Counter(labels).values()])

    parent = list(left) + list(right)
    children = len(left) * impurity(left) + len(right) * impurity(right)
    return impurity(parent) - children / len(parent)
    # END SOLUTION


# %% [markdown] question="fill_ins"
# ### Same recipe, two changes
#
# To turn your regression tree into a classification tree like scikit-learn's, you would keep the
# search, the recursion and the depth limit, and change just two things. Name each in a word or two,
# as a string. Any fair wording counts, and the check tells you if it does not recognise yours.
#
# - `criterion`: splits are scored by ______, in place of SSE;
# - `leaf_prediction`: a leaf predicts ______, in place of the mean of its rows.

# %% answer="fill_ins"
criterion = "Gini impurity"  # SOLUTION
leaf_prediction = "the majority class, or the class proportions"  # SOLUTION

# %% [markdown]
# ## Rules by hand against rules from data
#
# Who survived the Titanic? `hand_rules` below is a tree from a teaching workshop, which uses age
# and ticket class. It sounds reasonable: the rich and the young had the best chances. For now we
# keep the passengers whose age is known, and hold 30% of them back for testing.


# %% tags=["setup"]
def hand_rules(age, pclass):
    """The leaf that a passenger reaches, and its prediction: 1 for survived, 0 for died."""
    if age > 60:
        return "over 60", 0
    if pclass == 1:
        return "1st class, up to 60", 1
    if pclass == 2:
        return ("2nd class, 21 to 60", 0) if age > 20 else ("2nd class, up to 20", 0)
    return ("3rd class, under 10", 1) if age < 10 else ("3rd class, 10 to 60", 0)


aged = titanic.dropna(subset="age")
aged_train, aged_test = train_test_split(aged, test_size=0.3, random_state=42)

# %% [markdown]
# A rule can be audited leaf by leaf. Does each leaf predict what happened to most of its
# passengers? Does each split change a prediction?

# %%
audit = pd.DataFrame(
    map(hand_rules, aged["age"], aged["pclass"]), columns=["leaf", "predicts"], index=aged.index
).assign(survived=aged["survived"])
audit.groupby(["leaf", "predicts"])["survived"].agg(passengers="size", survivors="sum")

# %% [markdown] question="titanic_tree"
# ### Let the data write the rules
#
# Can a fitted tree do better, and is that down to the algorithm or to the columns that it is given?
#
# Write `survival_accuracy(train, test, features, depth)`. `train` and `test` are tables like
# `aged_train`, and `features` is a list of column names. Fit a `DecisionTreeClassifier` with
# `max_depth=depth` and `random_state=42` to predict `survived` from those columns of `train`, in
# any order that is the same for both tables. Return the share of `test` that it gets right, from 0
# to 1.
#
# `features` may include `"sex"`, which is text. A tree needs no scaling, but scikit-learn's
# compares numbers with thresholds, so turn that column into 0 and 1 first, either way round.
#
# For example, a tree that is right about 3 of 4 test passengers scores 0.75.
#
# <details><summary>Hint</summary>
#
# `table.assign(sex=table["sex"] == "female")` makes an encoded copy, and leaves `table` as it was
# for the next call. Treat both tables alike.
#
# </details>


# %% answer="titanic_tree"
def survival_accuracy(train, test, features, depth):
    """The accuracy on `test` of a classification tree fitted to `train`."""

    # BEGIN SOLUTION
    def encoded(table):
        return table.assign(sex=table["sex"] == "female")[features]

    model = DecisionTreeClassifier(max_depth=depth, random_state=42)
    model.fit(encoded(train), train["survived"])
    return model.score(encoded(test), test["survived"])
    # END SOLUTION


# %%
rules_right = audit["predicts"] == audit["survived"]
print(f"{(aged_test['survived'] == 0).mean():.3f}  always predict 'died'")
print(f"{rules_right[aged_test.index].mean():.3f}  the hand-written rules")
for columns, levels in [(["age", "pclass"], 4), (["sex"], 1), (["age", "pclass", "sex"], 3)]:
    accuracy = survival_accuracy(aged_train, aged_test, columns, levels)
    if accuracy is not None:
        print(f"{accuracy:.3f}  a depth-{levels} tree on {', '.join(columns)}")

# %% [markdown] question="titanic_verdict"
# ### Review the hand-written rules
#
# Write a review of four or five sentences for the author of `hand_rules`. From the audit, name the
# split that does nothing and the leaves that predict the wrong class. Then use the accuracies to
# say which would help more: fitting a tree to the same two columns, or adding a column.

# %% [markdown] answer="titanic_verdict"
# The split of second class at age 20 does nothing, because both of its leaves predict death. One of
# them is wrong: 39 of the 55 second-class passengers aged 20 or under survived. The leaf for
# third-class children under 10 is wrong the other way, since only 25 of those 56 survived. A tree
# fitted to age and class is no more accurate than the rules, whereas one question about sex beats
# both by a wide margin. So add the column: no way of choosing splits can make up for leaving out
# the most telling feature.

# %% [markdown] rubric="titanic_verdict"
# - 1: Names the split of second class at age 20 as useless, since both sides predict the same.
# - 1: Names both wrong leaves: second class up to 20 (most survived) and third class under 10 (most
#   died).
# - 1: Concludes from the accuracies that adding sex helps more than refitting on age and class.

# %% [markdown]
# ## Missing values
#
# We dropped a fifth of the passengers for want of an age. A linear model would force us either to
# do that or to invent ages, because it needs a number to multiply. A tree needs only to know which
# way to send the row, and it can learn that too.

# %% [markdown] question="missing_side"
# ### Which way do the blanks go?
#
# At each split, the tree tries the rows with a missing value on the left, tries them on the right,
# and remembers which was better.
#
# Write `missing_side(x, y, threshold)`, for 1-D arrays of numbers `x` and `y`. Some of `x` may be
# `np.nan`. The known rows go left if `x <= threshold` and right otherwise, and each side gets at
# least one. Return `"left"` or `"right"`: the side on which the missing rows, all together, give
# the lower total SSE.
#
# If nothing is missing there is nothing to learn from, but a future row may still be blank: return
# the side that has more rows. Either side will do in a tie. You may use `sse`.
#
# For example, take `x = [1, 2, 8, nan]`, `y = [3, 5, 20, 6]` and the threshold 5. Sending the blank
# left scores 4.67 + 0 and sending it right scores 2 + 98, so the answer is `"left"`.
#
# <details><summary>Hint</summary>
#
# Any `<=` or `>` with `nan` is false, so `x <= threshold`, `x > threshold` and `np.isnan(x)` are
# three separate groups. Join two masks with `|`.
#
# </details>


# %% answer="missing_side"
def missing_side(x, y, threshold):
    """The child, "left" or "right", that should take the rows where x is missing."""
    # BEGIN SOLUTION
    left, right, missing = x <= threshold, x > threshold, np.isnan(x)
    if not missing.any():
        return "left" if left.sum() > right.sum() else "right"
    if_left = sse(y[left | missing]) + sse(y[right])
    if_right = sse(y[left]) + sse(y[right | missing])
    return "left" if if_left < if_right else "right"
    # END SOLUTION


# %% [markdown]
# Try it on all the passengers, blanks included. For a 0/1 target, a group's SSE is its size times
# half its Gini impurity, so your function and a classification tree should agree.

# %%
ages, fates = titanic["age"].to_numpy(), titanic["survived"].to_numpy()
age_stump = DecisionTreeClassifier(max_depth=1, random_state=42).fit(ages[:, None], fates).tree_
print(f"scikit-learn cuts age at {age_stump.threshold[0]:g}")
print("It sends the blanks:", "left" if age_stump.missing_go_to_left[0] else "right")
if written(sse, [1, 2]) and (own_side := missing_side(ages, fates, age_stump.threshold[0])):
    print("You send the blanks:", own_side)

titanic.assign(third_class=titanic["pclass"] == 3).groupby(
    titanic["age"].isna().map({False: "age known", True: "age missing"}).rename(None)
)[["survived", "third_class"]].mean().round(2)

# %% [markdown]
# scikit-learn's trees and forests take `nan` as it comes, but not every tree model does: its
# `GradientBoostingClassifier`, for one, refuses it.

# %% [markdown] question="missing_story"
# ### A blank is information
#
# Look at the last table. In two or three sentences, say what we lost by dropping the passengers of
# unknown age. Then describe a situation in which the direction that a tree learned for its blanks
# would mislead it later.

# %% [markdown] answer="missing_story"
# Ages are not missing at random: those passengers were mostly in third class and survived less
# often, so dropping them threw away a signal and left a sample that is richer and luckier than the
# ship was. The learned direction assumes that a blank will go on meaning the same thing. If a
# faulty form began to lose ages at random, first-class children would be sent the way of
# third-class adults, and no error would warn us.

# %% [markdown] rubric="missing_story"
# - 1: Uses the table to say that the blanks are not random, so dropping them biases the sample or
#   loses a signal.
# - 1: Gives a case in which values go missing for a different reason than in training, or in which
#   training had no blanks to learn from.

# %% [markdown]
# ## What to take away
#
# - A tree is one small search, repeated: try every feature and threshold, keep the best, recurse.
# - Regression and classification differ only in how a split is scored and what a leaf holds.
# - The search is greedy. It finds a good tree quickly, with no promise of the best one.
# - A tree can be audited leaf by leaf, and it can learn which way to send a blank.
#
# We have always told the tree when to stop. Assignment 2 asks how to choose that point.
