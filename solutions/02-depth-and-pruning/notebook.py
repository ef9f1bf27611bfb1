# %% [markdown]
# # 2. Depth and pruning: when to stop
#
# Left alone, a tree keeps splitting until it has a leaf for every training row. It then fits the
# past perfectly, noise and all, so its training error says nothing about the future, and it is far
# too large to read. This assignment is about stopping at the right size, and knowing that you have.
#
# By the end you will be able to:
#
# - read from a residual plot what a linear model is missing;
# - recognise underfitting and overfitting in a sweep over depths;
# - restrain a tree with `max_depth`, `min_samples_leaf` and `ccp_alpha`;
# - prune a tree by hand and from scratch;
# - choose a tree's size by cross-validation, and keep the test set for the final report.
#
# Allow two to three hours. Each question is graded on its own, so skip one and come back if you are
# stuck. The cells between the questions put your code to work once you have written it.
#
# ## The decision
#
# An operations team wants to post an estimate on its status page whenever something breaks: "we
# expect to be back in about 50 minutes". The estimate should be close, and the engineer on call
# should be able to see where it came from. Which tree should they use?
#
# The incidents are the **simulated** ones of assignment 1.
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
# We measure errors by the mean squared error (**MSE**) or its square root (**RMSE**), which is in
# minutes. Give every tree `random_state=42`: small nodes often have several equally good splits,
# and the seed decides among them.
#
# The worked examples use this toy table, which the set-up cell also defines.
#
# | | Feature `x` | Target |
# |---|---|---|
# | Training: `toy_X`, `toy_y` | 1, 8, 2, 9 | 0, 20, 4, 24 |
# | Test: `toy_X_test`, `toy_y_test` | 1, 9 | 5, 19 |

# %% tags=["setup"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, root_mean_squared_error
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, train_test_split
from sklearn.tree import DecisionTreeRegressor, export_text, plot_tree

incidents = pd.read_csv("data/incidents.csv")
X_train, X_test, y_train, y_test = train_test_split(
    incidents.drop(columns="resolution_min"),
    incidents["resolution_min"],
    test_size=0.2,
    random_state=42,
)

toy_X, toy_y = pd.DataFrame({"x": [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24])
toy_X_test, toy_y_test = pd.DataFrame({"x": [1, 9]}), pd.Series([5, 19])

# %% [markdown]
# ## The model to beat

# %% [markdown] question="linear_residuals"
# ### What does a straight line miss?
#
# Start with the simplest model that could work. A **residual** is the actual value minus the
# predicted one. If the model has caught all the structure, its residuals are a shapeless band
# around zero.
#
# Write `plot_residuals(X_train, y_train, X_test, y_test)`. Fit a `LinearRegression` to the training
# rows. On a new figure, draw one point for each **test** row, with its prediction across and its
# residual up. Label both axes and return the `ax`. A line at zero helps the eye.
#
# For example, an incident that was predicted to take 40 minutes and took 55 is drawn at (40, 15).


# %% answer="linear_residuals"
def plot_residuals(X_train, y_train, X_test, y_test):
    """Plot a linear model's test residuals against its predictions, and return the axes."""
    # BEGIN SOLUTION
    predicted = LinearRegression().fit(X_train, y_train).predict(X_test)
    fig, ax = plt.subplots()
    ax.scatter(predicted, y_test - predicted, alpha=0.6)
    ax.axhline(0, color="grey", linestyle="--")
    ax.set_xlabel("Predicted resolution time (minutes)")
    ax.set_ylabel("Actual minus predicted (minutes)")
    return ax
    # END SOLUTION


# %% [markdown]
# A pattern can be faint in that plot and plain once you group the residuals by the right features.
# The table shows the mean training residual, in minutes, for four kinds of incident.

# %%
plot_residuals(X_train, y_train, X_test, y_test)
plt.show()

baseline = LinearRegression().fit(X_train, y_train)
baseline_rmse = root_mean_squared_error(y_test, baseline.predict(X_test))
print(f"Test RMSE of the linear model: {baseline_rmse:.1f} minutes")

pd.crosstab(
    (X_train["cpu_pct"] > 70).rename("CPU above 70%"),
    (X_train["memory_pct"] > 70).rename("memory above 70%"),
    values=y_train - baseline.predict(X_train),
    aggfunc="mean",
).round(1)

# %% [markdown] question="residual_story"
# ### Read the residuals
#
# In three or four sentences: for which incidents is the linear model too hopeful, and for which too
# gloomy? Why can no choice of its coefficients cure this, and how could a tree?

# %% [markdown] answer="residual_story"
# It is far too hopeful when CPU and memory are both high, where the residuals are large and
# positive, and too gloomy when only one of them is. A linear model adds a CPU effect to a memory
# effect, so whatever it charges for the two together it must also charge, in part, for each alone.
# The real cost is an interaction, which appears only when both pass a threshold. A tree can ask
# about memory and then about CPU, and give that corner a leaf of its own.

# %% [markdown] rubric="residual_story"
# - 1: Reads the signs correctly: too hopeful when both are high, too gloomy when just one is.
# - 1: Explains that a sum of separate effects cannot express the interaction, whereas one split
#   beneath another can.

# %% [markdown]
# ## Depth

# %% [markdown] question="draw_trees"
# ### Draw the trees
#
# One reason to choose a tree is that people can read it. See how long that lasts.
#
# Write `draw_tree(X, y, depth)`, where `X` is a DataFrame. Fit a `DecisionTreeRegressor` with
# `max_depth=depth` and `random_state=42`. Draw it on a new figure with `plot_tree`, so that each
# question names its column. Return both the fitted tree and the axes: `return tree, ax`.
#
# A deep tree takes a long time to draw and cannot be read, so give `plot_tree` its own
# `max_depth=3`. That trims the picture and leaves the model whole.
#
# For example, the top box of `draw_tree(toy_X, toy_y, 1)` reads `x <= 5.0`.
#
# <details><summary>Hint</summary>
#
# Make room with `plt.subplots(figsize=(18, 6))`. The `plot_tree` options to look up are
# `feature_names`, `ax`, `filled`, `impurity` and `fontsize`.
#
# </details>


# %% answer="draw_trees"
def draw_tree(X, y, depth):
    """Fit a tree of this depth and draw its top. Return the fitted tree and the axes."""
    # BEGIN SOLUTION
    tree = DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X, y)
    fig, ax = plt.subplots(figsize=(18, 6))
    names = list(X.columns)
    plot_tree(tree, feature_names=names, max_depth=3, filled=True, impurity=False, fontsize=7)
    return tree, ax
    # END SOLUTION


# %% [markdown]
# Here are depths 2, 5 and 10. Guess first: which will have the lowest test RMSE?

# %%
drawn_trees = {}
for limit in (2, 5, 10):
    if (drawing := draw_tree(X_train, y_train, limit)) is not None:
        model, picture = drawing
        drawn_trees[limit] = model
        error = root_mean_squared_error(y_test, model.predict(X_test))
        picture.set_title(f"Depth {limit}: {model.get_n_leaves()} leaves, test RMSE {error:.1f}")
        plt.show()

# %% [markdown]
# The three have the same top. Growth is greedy, so a depth limit changes where the tree stops and
# not how it starts. The difference lies below the trimmed pictures, so here is each tree in full,
# without its boxes. Every dot is a leaf, and a red one holds a single training incident.


# %%
def outline(nodes, node, level, branches, tips):
    """Collect the branches and leaves below a node, and return the node's position."""
    if nodes.children_left[node] == -1:
        tips.append((len(tips), level, nodes.n_node_samples[node]))
        return len(tips) - 1
    left = outline(nodes, nodes.children_left[node], level + 1, branches, tips)
    right = outline(nodes, nodes.children_right[node], level + 1, branches, tips)
    middle = (left + right) / 2
    branches += [(left, level + 1), (middle, level), (right, level + 1), (np.nan, np.nan)]
    return middle


if drawn_trees:
    _, row = plt.subplots(1, 3, figsize=(14, 4), sharey=True, width_ratios=[1, 2, 6])
    for panel, (limit, model) in zip(row, drawn_trees.items(), strict=True):
        branches, tips = [], []
        outline(model.tree_, 0, 0, branches, tips)
        across, level, rows = np.transpose(tips)
        panel.plot(*np.transpose(branches), color="grey", linewidth=0.6)
        panel.scatter(across, level, s=9, c=np.where(rows == 1, "tab:red", "tab:blue"), zorder=2)
        panel.set(title=f"Depth {limit}", xticks=[])
    row[0].set(ylabel="Questions asked", ylim=(10.5, -0.5))
    plt.show()

# %% [markdown] question="depth_two_splits"
# ### What did the depth-2 tree find?
#
# Read the depth-2 tree of the training incidents. In each box, `value` is the mean of the rows that
# reach it, and the rows that pass the test go left. Type in:
#
# - `root_feature` and `root_threshold`: the column and the threshold at the root;
# - `left_feature` and `right_feature`: the columns that the root's two children split on;
# - `slowest_leaf_minutes`: the highest prediction that this tree can make.
#
# Give columns by name, such as `"error_rate"`, and numbers to one decimal place or more. If you
# skipped the drawing, fit the tree and print `export_text(tree, feature_names=list(X_train))`.

# %% answer="depth_two_splits"
# BEGIN SOLUTION
shallow = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train).tree_
root_feature = X_train.columns[shallow.feature[0]]
root_threshold = shallow.threshold[0]
left_feature = X_train.columns[shallow.feature[shallow.children_left[0]]]
right_feature = X_train.columns[shallow.feature[shallow.children_right[0]]]
slowest_leaf_minutes = shallow.value.max()
# END SOLUTION

# %% [markdown] question="depth_sweep"
# ### Sweep the depths
#
# Three depths give three points. To see the whole curve we need all of them, with the error on the
# rows that the tree has seen beside the error on rows that it has not.
#
# Write `depth_sweep(X_train, y_train, X_test, y_test, depths)`. For each of the `depths`, fit a
# `DecisionTreeRegressor` with that `max_depth` and `random_state=42` to the training rows. Return a
# DataFrame **indexed by depth**, with the columns `train_rmse` and `test_rmse`, unrounded.
#
# For example, at depth 1 the toy tree predicts 2 or 22. That misses each training row by 2 and each
# test row by 3. With `depths=[1, 2]` the result is:
#
# | | `train_rmse` | `test_rmse` |
# |---|---|---|
# | **1** | 2.0 | 3.0 |
# | **2** | 0.0 | 5.0 |
#
# <details><summary>Hint</summary>
#
# `root_mean_squared_error(actual, predicted)` is already imported. Collect one dictionary for each
# depth, and finish with `pd.DataFrame(rows, index=depths)`.
#
# </details>


# %% answer="depth_sweep"
def depth_sweep(X_train, y_train, X_test, y_test, depths):
    """A DataFrame of train_rmse and test_rmse, with one row for each depth."""
    # BEGIN SOLUTION
    rows = []
    for depth in depths:
        tree = DecisionTreeRegressor(max_depth=depth, random_state=42).fit(X_train, y_train)
        rows.append(
            {
                "train_rmse": root_mean_squared_error(y_train, tree.predict(X_train)),
                "test_rmse": root_mean_squared_error(y_test, tree.predict(X_test)),
            }
        )
    return pd.DataFrame(rows, index=pd.Index(depths, name="depth"))
    # END SOLUTION


# %% [markdown]
# Sketch the two curves on paper before you run this.

# %%
incident_sweep = depth_sweep(X_train, y_train, X_test, y_test, range(1, 21))
if incident_sweep is not None:
    curves = incident_sweep[["train_rmse", "test_rmse"]].plot(marker="o", xticks=range(1, 21))
    curves.axhline(baseline_rmse, color="grey", linestyle="--", label="linear model, test")
    curves.set(xlabel="max_depth", ylabel="RMSE (minutes)", title="Seen and unseen incidents")
    curves.legend()
    plt.show()

# %% [markdown]
# On the left the tree **underfits**. It has too few leaves to follow the real pattern (high
# *bias*), and it loses even to the straight line. On the right it **overfits**. Its tiny leaves
# follow the noise in this particular sample (high *variance*), so the training error goes on to
# zero and the test error does not follow.

# %% [markdown] question="overfit_onset"
# ### Where does overfitting start?
#
# Overfitting starts where more depth stops helping on unseen rows. That is not where a gap first
# opens between the curves. Nor is it quite the lowest point of the test curve, because on a small
# test set neighbouring depths differ by little more than luck.
#
# Write `last_useful_depth(sweep, tolerance)`. `sweep` is a table like the one from `depth_sweep`,
# with its depths in increasing order. Return the **smallest depth** whose test RMSE is at most
# `tolerance` above the lowest test RMSE in the table. A plain `<=` will do: no check turns on
# rounding error.
#
# For example, let depths 1, 2, 4 and 8 have test RMSEs of 20, 15.2, 15 and 17. The answer is 2 with
# a tolerance of 0.25, and 4 with a tolerance of 0.


# %% answer="overfit_onset"
def last_useful_depth(sweep, tolerance):
    """The smallest depth whose test RMSE is within `tolerance` of the lowest."""
    # BEGIN SOLUTION
    errors = sweep["test_rmse"]
    return errors.index[errors <= errors.min() + tolerance].min()
    # END SOLUTION


# %%
if incident_sweep is not None and (onset := last_useful_depth(incident_sweep, 0.25)) is not None:
    print(f"Beyond depth {onset}, the tree is mostly learning noise.")

# %% [markdown] question="leaf_minimum"
# ### Limit the leaves instead
#
# A depth limit treats every branch alike, whether it holds two hundred rows or two. But the harm is
# done by leaves with very few rows, and `min_samples_leaf` forbids just those. A split is allowed
# only if it keeps at least that many rows on **each** side.
#
# Write `leaf_sizes(X, y, minimum)`. Fit a tree with `min_samples_leaf=minimum`, `random_state=42`
# and no depth limit. Return the number of training rows in each of its leaves, as a list or array
# in any order.
#
# For example, `leaf_sizes(toy_X, toy_y, 2)` is `[2, 2]`. With a minimum of 3, no split is allowed
# and the result is `[4]`.
#
# <details><summary>Hint</summary>
#
# `tree.apply(X)` gives the number of the leaf that each row lands in. Internal nodes use up some of
# the numbers, so count only those that occur.
#
# </details>


# %% answer="leaf_minimum"
def leaf_sizes(X, y, minimum):
    """The number of training rows in each leaf of a tree with min_samples_leaf=minimum."""
    # BEGIN SOLUTION
    tree = DecisionTreeRegressor(min_samples_leaf=minimum, random_state=42).fit(X, y)
    return np.unique(tree.apply(X), return_counts=True)[1]
    # END SOLUTION


# %%
for floor in (1, 2, 5, 10, 20, 50):
    if (sizes := leaf_sizes(X_train, y_train, floor)) is not None:
        model = DecisionTreeRegressor(min_samples_leaf=floor, random_state=42).fit(X_train, y_train)
        print(
            f"minimum {floor:2}: {len(sizes):3} leaves of {min(sizes):2} to {max(sizes):2} rows,",
            f"depth {model.get_depth():2},",
            f"test RMSE {root_mean_squared_error(y_test, model.predict(X_test)):.1f}",
        )

# %% [markdown]
# ## Choosing without peeking
#
# We have been looking at the test set to *understand* overfitting. If we used it to *choose* the
# depth, the winner would be partly the depth that got lucky on those rows, and its score would
# flatter it.
#
# The next cell measures the flattery. Over and over, it cuts the test set in half at random, picks
# the best of 20 depths on one half, and scores that same tree on the other half.

# %% tags=["shared"]
contenders = [DecisionTreeRegressor(max_depth=d, random_state=42) for d in range(1, 21)]
misses = np.array([y_test - tree.fit(X_train, y_train).predict(X_test) for tree in contenders])
shuffler, outcomes = np.random.default_rng(0), []
for _ in range(1000):
    halves = np.array_split(shuffler.permutation(len(y_test)), 2)
    choosing, fresh = (np.sqrt(np.mean(misses[:, half] ** 2, axis=1)) for half in halves)
    outcomes.append((choosing.min(), fresh[choosing.argmin()]))
claimed, delivered = np.mean(outcomes, axis=0)
print(f"The winner's mean RMSE on the rows that chose it: {claimed:.1f}")
print(f"The winner's mean RMSE on fresh rows:             {delivered:.1f}")

# %% [markdown]
# **Cross-validation** (CV) chooses with the training rows alone. Cut them into five folds, and let
# each fold in turn stand in for the test set while a tree is fitted to the other four. A *splitter*
# such as `KFold(5)` says which rows go in which fold.

# %% [markdown] question="depth_by_cv"
# ### Let cross-validation choose the depth
#
# Write `cv_by_depth(X, y, depths, cv)`, where `cv` is a splitter. For each of the `depths`, find
# the MSE of a tree of that depth (`random_state=42`) on each held-out fold, and average over the
# folds. Return those averages as a Series indexed by depth. The test set is not an argument, and
# that is the point.
#
# For example, `KFold(2)` cuts the toy table into its first two rows and its last two. A tree fitted
# to either pair misses both rows of the other by 4, so `cv_by_depth(toy_X, toy_y, [1], KFold(2))`
# holds 16.0 at index 1.
#
# <details><summary>Hint</summary>
#
# `cross_val_score` reports R² unless you ask for `scoring="neg_mean_squared_error"`. The "neg" is
# there because scikit-learn likes higher scores to be better, so turn the sign back.
#
# </details>


# %% answer="depth_by_cv"
def cv_by_depth(X, y, depths, cv):
    """The mean cross-validated MSE at each depth, as a Series indexed by depth."""
    # BEGIN SOLUTION
    errors = {}
    for depth in depths:
        tree = DecisionTreeRegressor(max_depth=depth, random_state=42)
        errors[depth] = -cross_val_score(tree, X, y, cv=cv, scoring="neg_mean_squared_error").mean()
    return pd.Series(errors)
    # END SOLUTION


# %%
depth_errors = cv_by_depth(X_train, y_train, range(1, 11), KFold(5))
if depth_errors is not None:
    depth_errors = pd.Series(depth_errors)
    print(depth_errors.round(0).to_frame("CV MSE").T.to_string())
    print("\nCross-validation chooses depth", depth_errors.idxmin())
    print("The test set would have chosen depth", 1 + np.mean(misses[:10] ** 2, axis=1).argmin())

# %% [markdown] question="test_set_spent"
# ### Why not just use the test set?
#
# A teammate tries 20 depths, keeps the one with the lowest test RMSE, and reports that RMSE as what
# the status page can expect. "No tree was ever *trained* on the test rows," they say, "so it is
# fair." In four or five sentences, say which way the report is likely to be wrong and why, and
# whether trying 2,000 settings in place of 20 would make that better or worse. Then set out what
# they should do instead, up to the number that they report.

# %% [markdown] answer="test_set_spent"
# The report is likely to be too low. Each of the 20 scores is the tree's true error plus some luck,
# and taking the minimum selects good luck that will not come again, as the experiment with the two
# halves shows. With 2,000 settings the luckiest would be luckier still, so the gap would grow.
# Choosing a depth is a kind of fitting, so the test rows did help to build the model.
# They should choose the depth by cross-validation on the training rows, refit on all of those rows,
# and score that one tree on the test set once.

# %% [markdown] rubric="test_set_spent"
# - 1: Says that the reported error is too low, because picking the best of many scores also picks
#   luck on those rows, and that more settings make it worse.
# - 1: Says to choose by cross-validation or a validation set, and to use the test set once, at the
#   end.

# %% [markdown]
# ## Grow first, prune afterwards
#
# Stopping early has a flaw that you met in assignment 1: a weak split can open the way to strong
# ones. So grow the whole tree first, and then cut back whatever did not earn its keep. In
# **cost-complexity pruning** every leaf pays a rent of $\alpha$:
#
# $$\text{cost} = \text{training MSE} + \alpha \times \text{number of leaves}$$
#
# Of all the trees that can be made by collapsing branches into leaves, keep the cheapest. At
# $\alpha = 0$ that is the full tree, and at a high enough rent it is the root alone. In
# scikit-learn $\alpha$ is `ccp_alpha`. It does not stop a branch from growing: it removes it later.
# (Some books write SSE in place of MSE. Their $\alpha$ is ours times the number of rows.)

# %% [markdown] question="cost_by_hand"
# ### Pay the rent by hand
#
# A full tree on four rows, whose targets are 2, 4, 10 and 16, can be cut back like this. Each pair
# of brackets is a leaf.
#
# | Leaves | Tree | Training MSE |
# |---|---|---|
# | 4 | (2) (4) (10) (16) | 0 |
# | 3 | (2, 4) (10) (16) | 0.5 |
# | 2 | (2, 4) (10, 16) | ? |
# | 1 | (2, 4, 10, 16) | ? |
#
# For example, the three-leaf tree misses two rows by 1, so its MSE is 2/4 = 0.5, and at
# $\alpha = 1$ it costs 0.5 + 1 × 3 = 3.5. Complete the table on paper, then set:
#
# - `two_leaf_cost`: the cost of the two-leaf tree at $\alpha = 2$;
# - `kept_leaves`: the number of leaves in the cheapest tree at $\alpha = 2$;
# - `root_alpha`: the $\alpha$ at which the one-leaf tree and the two-leaf tree cost the same.

# %% answer="cost_by_hand"
two_leaf_cost = (2 + 18) / 4 + 2 * 2  # SOLUTION
kept_leaves = 3  # SOLUTION
root_alpha = 120 / 4 - (2 + 18) / 4  # SOLUTION

# %% [markdown]
# A real tree has far too many subtrees to list, but we do not need to. We will use nested
# dictionaries as in assignment 1, except that now **every** node records what would happen if it
# were a leaf:
#
# - `"value"` is the mean of its rows;
# - `"error"` is their SSE divided by the size of the *whole* training set, so that the errors of a
#   tree's leaves add up to its training MSE.
#
# An internal node also has `"feature"`, `"threshold"`, `"left"` and `"right"`.


# %% tags=["setup"]
def as_nested(model, node=0):
    """A fitted scikit-learn regression tree, as nested dictionaries."""
    nodes = model.tree_
    share = nodes.n_node_samples[node] / nodes.n_node_samples[0]
    nested = {"value": nodes.value[node].item(), "error": float(share * nodes.impurity[node])}
    if nodes.children_left[node] != -1:
        nested["feature"] = int(nodes.feature[node])
        nested["threshold"] = float(nodes.threshold[node])
        nested["left"] = as_nested(model, nodes.children_left[node])
        nested["right"] = as_nested(model, nodes.children_right[node])
    return nested


def leaves_of(node):
    """The leaves of a nested tree, from left to right."""
    return leaves_of(node["left"]) + leaves_of(node["right"]) if "left" in node else [node]


# %% [markdown] question="prune_tree"
# ### Prune from scratch
#
# The cost is a sum over leaves, so each branch can be settled by itself, from the bottom up.
#
# Write `prune_tree(node, alpha)` and return the cheapest tree. A leaf stays as it is. For an
# internal node, **first prune both children**, then compare two costs:
#
# - keeping the branch costs `error + alpha` for each leaf that is still under it;
# - collapsing it costs the node's own `error + alpha`.
#
# If collapsing costs less, **or the same**, return a leaf with just the node's `"value"` and
# `"error"`. Otherwise return the node with its pruned children. You may use `leaves_of`. Only the
# tree that you return is checked, so you may build a new one or change the one that you are given.
#
# For example, take a node with an error of 5 whose two leaves have errors of 1 and 2. At
# `alpha=1`, keeping costs 5 and collapsing 6, so it stays. At `alpha=3` they cost 9 and 8, so it
# becomes a leaf.
#
# <details><summary>Hint 1</summary>
#
# `{**node, "left": new_left, "right": new_right}` is a copy of a node with new children. Add up the
# cost of *that* copy's leaves.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# ```text
# if the node has no "left", it is a leaf: return it
# prune its left child and its right child, by calling prune_tree
# make the copy that has those two children
# work out the two costs, and return the copy or a new leaf
# ```
#
# </details>


# %% answer="prune_tree"
def prune_tree(node, alpha):
    """The subtree with the lowest total of error + alpha over its leaves."""
    # BEGIN SOLUTION
    if "left" not in node:
        return node
    kept = node | {side: prune_tree(node[side], alpha) for side in ("left", "right")}
    cost_of_keeping = sum(leaf["error"] + alpha for leaf in leaves_of(kept))
    if node["error"] + alpha <= cost_of_keeping:
        return {"value": node["value"], "error": node["error"]}
    return kept
    # END SOLUTION


# %%
full_tree = DecisionTreeRegressor(random_state=42).fit(X_train, y_train)
for rent in (0.01, 0.1, 1, 10, 100):
    if (own := prune_tree(as_nested(full_tree), rent)) is not None:
        model = DecisionTreeRegressor(ccp_alpha=rent, random_state=42).fit(X_train, y_train)
        print(
            f"alpha {rent:>4}: your tree has {len(leaves_of(own)):3} leaves,",
            f"scikit-learn's has {model.get_n_leaves():3}",
        )

# %% [markdown]
# As the rent rises, the cheapest tree changes only at certain values, at each of which the weakest
# remaining branch goes. Those values are the **pruning path**. For the toy table, both pairs of
# leaves merge at 2, and the root's split goes at 100:

# %%
DecisionTreeRegressor(random_state=42).cost_complexity_pruning_path(toy_X, toy_y).ccp_alphas

# %% [markdown] question="choose_alpha"
# ### Let cross-validation set the rent
#
# The training error always prefers $\alpha = 0$, and the test set is off limits. So once more we
# ask the folds.
#
# Write `choose_alpha(X, y, cv)`, where `cv` is a splitter. Take the pruning path of a
# `DecisionTreeRegressor(random_state=42)` on all of `X` and `y`. Return the alpha on that path
# whose tree has the lowest **mean squared error**, averaged over the folds of `cv`. If several tie
# for lowest, return any of them. Do not thin out the path, and do not round the result: each alpha
# sits exactly where the tree changes.
#
# For example, with the toy table and `KFold(2)`, the alphas 0 and 2 both have a CV error of 16 and
# the alpha 100 has 116, so 0 and 2 are both right.
#
# <details><summary>Hint 1</summary>
#
# There are three steps. Get the alphas as the cell above does, but from `X` and `y`. Score each as
# `cv_by_depth` does, with `ccp_alpha` in the place of `max_depth`. Then return the alpha at the
# position of the lowest error, which `np.argmin` finds. `GridSearchCV` can do the last two steps.
# Either way, check which score you are asking for.
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Rounding error can put an alpha a hair below zero, which scikit-learn then refuses.
# `np.maximum(alphas, 0)` cures that.
#
# </details>


# %% answer="choose_alpha"
def choose_alpha(X, y, cv):
    """The alpha on the pruning path with the lowest mean cross-validated squared error."""
    # BEGIN SOLUTION
    X, y = np.asarray(X), np.asarray(y)
    path = DecisionTreeRegressor(random_state=42).cost_complexity_pruning_path(X, y)
    alphas = np.maximum(path.ccp_alphas, 0)
    errors = np.zeros(len(alphas))
    for train, held_out in cv.split(X, y):
        for index, alpha in enumerate(alphas):
            tree = DecisionTreeRegressor(ccp_alpha=alpha, random_state=42).fit(X[train], y[train])
            errors[index] += np.mean((y[held_out] - tree.predict(X[held_out])) ** 2)
    return alphas[errors.argmin()]
    # END SOLUTION


# %% [markdown]
# Try it on just 30 incidents. The only thing that differs between these two runs is which rows
# share a fold.

# %%
for splitter in (KFold(3), KFold(3, shuffle=True, random_state=0)):
    if (own_alpha := choose_alpha(X_train.head(30), y_train.head(30), splitter)) is not None:
        print(f"{splitter} chooses alpha = {own_alpha:.4f}")

# %% [markdown]
# The path for all the training incidents has over 400 alphas. Trying each on five folds grows more
# than 2,000 trees, so `choose_alpha(X_train, y_train, KFold(5))` takes 5 to 30 seconds.
#
# Yet within a fold those are all the *same* tree, pruned differently. The next cell grows it once
# and prunes it for every alpha at the same time. You need not follow its details. If you can spare
# the wait, check that your function gets the same answer.

# %% tags=["shared"]
full_path = DecisionTreeRegressor(random_state=42).cost_complexity_pruning_path(X_train, y_train)
path_alphas = np.unique(full_path.ccp_alphas.clip(0))
path_errors = pd.DataFrame(index=path_alphas)
for fold, (fitted_on, held_out) in enumerate(KFold(5).split(X_train)):
    model = DecisionTreeRegressor(random_state=42)
    nodes = model.fit(X_train.iloc[fitted_on], y_train.iloc[fitted_on]).tree_
    visits = model.decision_path(X_train.iloc[held_out]).toarray()
    squares = (y_train.to_numpy()[held_out, None] - nodes.value.ravel()) ** 2
    # For each node and alpha: its cost and its held-out error, at first as if it were a leaf.
    costs = (nodes.impurity * nodes.n_node_samples / len(fitted_on))[:, None] + path_alphas
    losses = (visits * squares).mean(axis=0)[:, None] * np.ones(len(path_alphas))
    for parent in np.flatnonzero(nodes.children_left != -1)[::-1]:  # from the bottom up
        below = [nodes.children_left[parent], nodes.children_right[parent]]
        keep = costs[below].sum(axis=0) < costs[parent]
        for totals in (costs, losses):
            totals[parent, keep] = totals[below].sum(axis=0)[keep]
    path_errors[fold] = losses[0]

cv_alpha = path_errors.mean(axis=1).idxmin()
print(f"Of {len(path_alphas)} alphas, cross-validation chooses {cv_alpha:.4f}")

# %% [markdown] question="pruned_report"
# ### Pruned against depth-limited
#
# The choice is made, so now the test set may speak. How large is the pruned tree, and was it worth
# the trouble?
#
# Write `compare_trees(X_train, y_train, X_test, y_test, alpha, depths)`. Fit to the training rows
# one tree with `ccp_alpha=alpha` and no depth limit, and one unpruned tree for each of the
# `depths`, all with `random_state=42`. Return a DataFrame with the columns `leaves` and
# `test_rmse`, unrounded. Label its rows `"pruned"`, `"depth 2"`, `"depth 5"` and so on.
#
# For example, on the toy table with `alpha=3` and `depths=[2]`:
#
# | | `leaves` | `test_rmse` |
# |---|---|---|
# | **pruned** | 2 | 3.0 |
# | **depth 2** | 4 | 5.0 |
#
# <details><summary>Hint</summary>
#
# Put the unfitted trees in a dictionary under their labels, and treat them all in one loop. A
# fitted tree has `get_n_leaves()`.
#
# </details>


# %% answer="pruned_report"
def compare_trees(X_train, y_train, X_test, y_test, alpha, depths):
    """The leaves and test RMSE of a pruned tree and of a tree of each depth."""
    # BEGIN SOLUTION
    limits = {"pruned": {"ccp_alpha": alpha}} | {f"depth {d}": {"max_depth": d} for d in depths}
    rows = {}
    for label, limit in limits.items():
        tree = DecisionTreeRegressor(random_state=42, **limit).fit(X_train, y_train)
        error = root_mean_squared_error(y_test, tree.predict(X_test))
        rows[label] = {"leaves": tree.get_n_leaves(), "test_rmse": error}
    return pd.DataFrame.from_dict(rows, orient="index")
    # END SOLUTION


# %%
rivals = {2, 5, 10}
if depth_errors is not None:
    rivals.add(int(depth_errors.idxmin()))
    print(f"Cross-validation chose depth {depth_errors.idxmin()}, so that is the fair rival.\n")
report = compare_trees(X_train, y_train, X_test, y_test, cv_alpha, sorted(rivals))
if report is not None:
    print(report.round(2))
    print(f"\nThe linear model's test RMSE was {baseline_rmse:.2f}.")

# %% [markdown] question="one_se_rule"
# ### The one-standard-error rule
#
# A CV error is the mean of a few noisy numbers. Shuffle the folds and another alpha wins, perhaps
# with half as many leaves. When the data cannot tell trees apart, we may as well take the simplest.
#
# Write `one_se_alpha(alphas, fold_errors)`. `alphas` is an increasing array, and `fold_errors` is a
# 2-D array of MSEs with **one row for each alpha** and one column for each of $k$ folds.
#
# 1. Find the alpha with the lowest mean error. You may assume that there is only one.
# 2. Work out the standard error of that mean: the sample standard deviation of its row (`ddof=1`),
#    divided by $\sqrt{k}$.
# 3. Return the **largest** alpha whose mean error is at most the lowest mean plus that standard
#    error.
#
# For example, take the alphas 0, 1, 2 and 3, with the rows `[14, 16]`, `[9, 11]`, `[10, 11]` and
# `[12, 14]`. The lowest mean is 10 and its standard error is $\sqrt 2 / \sqrt 2 = 1$. The largest
# alpha with a mean of at most 11 is 2.
#
# <details><summary>Hint</summary>
#
# The curve of means is bumpy, and may go above the limit and come back. Select with a mask, rather
# than walking along until it first crosses.
#
# </details>


# %% answer="one_se_rule"
def one_se_alpha(alphas, fold_errors):
    """The largest alpha whose mean error is within one standard error of the lowest."""
    # BEGIN SOLUTION
    means = fold_errors.mean(axis=1)
    best_row = fold_errors[means.argmin()]
    standard_error = best_row.std(ddof=1) / np.sqrt(len(best_row))
    return alphas[means <= means.min() + standard_error].max()
    # END SOLUTION


# %% [markdown]
# Here is the rule at work on the incidents. Notice how wide the floor of the valley is. The rule
# promises a smaller tree, not a better one: it accepts a higher CV error, and on the test set that
# can cost the whole of the pruned tree's lead over the linear model. Check whether it does here.

# %%
simple_alpha = one_se_alpha(path_errors.index.to_numpy(), path_errors.to_numpy())
if simple_alpha is not None:
    visible = path_errors[path_errors.index >= min(0.05, cv_alpha)]
    mean, spread = visible.mean(axis=1), visible.sem(axis=1)
    _, valley = plt.subplots(figsize=(8, 4.5))
    valley.plot(mean, color="black", label="mean over the folds, with its standard error")
    valley.fill_between(visible.index, mean - spread, mean + spread, color="0.9")
    valley.axhline(mean[cv_alpha] + spread[cv_alpha], color="black", linestyle=":", label="limit")
    for label, rent, colour in [("lowest", cv_alpha, "C0"), ("one SE", simple_alpha, "C1")]:
        model = DecisionTreeRegressor(ccp_alpha=rent, random_state=42).fit(X_train, y_train)
        error = root_mean_squared_error(y_test, model.predict(X_test))
        summary = f"{label}: {model.get_n_leaves()} leaves, test RMSE {error:.1f}"
        valley.axvline(rent, color=colour, label=summary)
    valley.set(xscale="log", xlabel="ccp_alpha", ylabel="CV MSE")
    valley.set_title("Larger trees on the left, smaller on the right")
    valley.legend(loc="upper left", framealpha=1)
    plt.show()
    print(f"The linear model's test RMSE was {baseline_rmse:.1f}.")

# %% [markdown] question="status_page_tree"
# ### Which tree goes on the status page?
#
# Recommend one tree to the operations team, in four or five sentences. Say how it was chosen, how
# many leaves it has, and how far off its estimates will typically be. Compare it with the
# depth-limited trees and the linear model, and say which of the differences you would not bet on
# seeing again with new incidents. More than one recommendation can earn full marks.

# %% [markdown] answer="status_page_tree"
# (The figures depend on the data; a full answer quotes its own.) I would use the tree from the
# one-standard-error rule, which was chosen by cross-validation on the training rows alone. It has
# few enough leaves to fit on a page, and its test RMSE tells the team to expect misses of roughly a
# quarter of an hour, so the page should show a range. The tree with the lowest CV error has more
# leaves and may test better, while mine may be no better than the linear model, but the folds
# cannot tell the two trees apart. Pruning clearly beats depth 2, and needs a small fraction of
# depth 10's leaves. I would not bet on the order of the pruned trees, the middling depths and the
# linear model, since gaps of a minute or so on so few test incidents can come from the split alone.

# %% [markdown] rubric="status_page_tree"
# - 1: Recommends one tree, chosen by cross-validation and not by its test score, and quotes its
#   leaves and test RMSE.
# - 1: Compares it with the depth-limited trees and the linear model, on both error and size.
# - 1: Recognises that small differences are within the noise of the folds or of the test set.

# %% [markdown]
# ## What to take away
#
# - Training error falls with every split, so it cannot tell you when to stop.
# - Depth, leaf size and rent are three handles on one trade: bias against variance.
# - Choose by cross-validation, report on the test set, and among near-ties prefer the smaller tree.
#
# Even the best single tree is not far ahead of a straight line here, because it has to stay small
# to stay steady. Assignment 3 finds a way to keep deep trees and lose most of their variance.
