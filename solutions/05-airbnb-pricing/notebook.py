# %% [markdown]
# # 5. Pricing a short stay in New York
#
# A new host asks what to charge per night. You are to build the tool that answers. You could
# improve a linear model by hand, or let trees find the structure for you. Which should ship, and
# when should the tool decline to answer at all?
#
# By the end you will be able to:
#
# - encode a new listing to match a fitted model, and build and read interaction terms;
# - compare a linear model, a tuned tree and a forest on listings that they have not seen;
# - catch a tree quoting less for a bigger home;
# - predict what each model does beyond its training data, measure the harm and guard against it;
# - argue for the simpler model, then build the most accurate one that you can.
#
# Allow two to three hours. Each question is graded on its own, so skip one and come back if you are
# stuck. The cells between the questions put your code to work once you have written it.
#
# ## The data
#
# The listings that come with the course are **simulated**. Your instructor may have swapped in
# real ones: the second cell below says which you have. Either way, the table holds only listings
# priced from 10 to 500 dollars. Keep that in mind.
#
# | Column | Meaning |
# |---|---|
# | `price` | **the target:** the asking price per night, in US dollars |
# | `bedrooms`, `bathrooms` | how many; a studio has 0 bedrooms, and bathrooms come in halves |
# | `accommodates` | how many guests it sleeps |
# | `number_of_reviews` | reviews so far |
# | `latitude`, `longitude` | its position, in degrees |
# | `room_type` | an entire home, a private room, a shared room or a hotel room |
# | `borough` | the Bronx, Brooklyn, Manhattan, Queens or Staten Island |
# | `review_scores_rating` | the guests' rating out of 100; often missing |
# | `cleaning_fee` | in dollars; often missing |
#
# We leave the last two aside until the final question.

# %% tags=["setup"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.tree import DecisionTreeRegressor

listings = pd.read_csv("data/listings.csv")

GAPPY = ["review_scores_rating", "cleaning_fee"]
X_encoded = pd.get_dummies(listings.drop(columns=["price", *GAPPY]), drop_first=True, dtype=float)
COLUMNS = list(X_encoded.columns)
X_train, X_test, y_train, y_test = train_test_split(
    X_encoded, listings["price"], test_size=0.3, random_state=42
)

# %%
with open("data/listings_source.txt", encoding="utf-8") as note:
    print(note.read())
print(f"{len(X_train):,} training listings and {len(X_test):,} test listings")
listings.head()

# %% [markdown]
# Before you fit anything, look. Could a price that only rises or only falls from west to east, and
# from south to north, follow this map?

# %%
map_figure, map_ax = plt.subplots(figsize=(7, 6))
dots = map_ax.scatter(
    listings["longitude"], listings["latitude"], c=listings["price"], s=4, vmax=300
)
map_ax.set(xlabel="Longitude", ylabel="Latitude", title="Price by position", aspect=1.32)
map_figure.colorbar(dots, label="Dollars per night", extend="max")
plt.show()

# %% [markdown]
# ## A linear model, engineered by hand
#
# A tree could in principle split on a word, but by default scikit-learn's trees need numbers just
# as its linear models do. So the set-up turned `room_type` and `borough` into **indicator**
# columns, such as `borough_Queens`, that hold 1 or 0. The first level of each got no column. It is
# the **baseline**: a listing with 0 in every borough column is in the Bronx.

# %%
X_train.head(3).T

# %% [markdown] question="encode_listings"
# ### Encode a new listing
#
# Hosts will use the tool one listing at a time. The model needs each in exactly the columns that
# it was fitted on, although a single listing shows just one borough and one room type.
#
# Write `encode_like(rows, columns)`. `rows` is a DataFrame laid out like `listings`, and `columns`
# is a list of names like `COLUMNS`. Return a DataFrame with the same rows and exactly those
# columns, in that order. Numbers carry over. An indicator is 1 where the row has that level and 0
# elsewhere, even if no row has it. Anything not in `columns` is left out. Keep the rows in order;
# you may keep their index or reset it.
#
# For example, a private room in Queens with 2 bedrooms, under the columns
# `["bedrooms", "borough_Brooklyn", "borough_Queens"]`, becomes the row `2, 0, 1`.
#
# <details><summary>Hint</summary>
#
# Try the set-up's call on `listings.head(1)` and see which columns survive. Which level is "first"
# when there is only one? `DataFrame.reindex` can add, drop and order columns in one step.
#
# </details>


# %% answer="encode_listings"
def encode_like(rows, columns):
    """`rows` as numbers, in exactly the given columns."""
    # BEGIN SOLUTION
    return pd.get_dummies(rows, dtype=float).reindex(columns=columns, fill_value=0)
    # END SOLUTION


# %%
linear = LinearRegression().fit(X_train, y_train)
print(f"Linear model, test R²: {linear.score(X_test, y_test):.3f}")

host = pd.DataFrame(
    {
        "bedrooms": [2],
        "bathrooms": [1.0],
        "accommodates": [4],
        "number_of_reviews": [5],
        "latitude": [40.745],
        "longitude": [-73.99],
        "room_type": ["Entire home/apt"],
        "borough": ["Manhattan"],
    }
)
if (encoded_host := encode_like(host, COLUMNS)) is not None:
    print(f"A two-bedroom home in Manhattan: {linear.predict(encoded_host)[0]:.0f} dollars")

# %% [markdown] question="bedroom_interactions"
# ### Let a bedroom's worth depend on the borough
#
# That model adds the same number of dollars for a bedroom in Manhattan as for one in the Bronx. To
# let the two differ, you must supply an **interaction**: the product of two columns.
#
# Write `add_interactions(X)`. For each column whose name starts with `borough_`, add one that holds
# `bedrooms` times that column. Name it by putting `bedrooms_x_` before the column's name, as in
# `bedrooms_x_borough_Queens`. Return a new DataFrame with the old columns and the new ones, and
# leave `X` itself unchanged. Do not assume which boroughs there are.
#
# For example, a listing in Queens with 3 bedrooms has 3 in `bedrooms_x_borough_Queens` and 0 in
# `bedrooms_x_borough_Brooklyn`.


# %% answer="bedroom_interactions"
def add_interactions(X):
    """A copy of `X`, with a bedrooms-by-borough column for each borough indicator."""
    # BEGIN SOLUTION
    boroughs = [name for name in X.columns if name.startswith("borough_")]
    return X.assign(**{f"bedrooms_x_{name}": X["bedrooms"] * X[name] for name in boroughs})
    # END SOLUTION


# %% [markdown]
# Guess first: will these terms raise the test R² by more than 0.1, by 0.01 to 0.1, or by less?

# %%
fitted_coefficients = None
if (wide_train := add_interactions(X_train.copy())) is not None:
    engineered = LinearRegression().fit(wide_train, y_train)
    fitted_coefficients = pd.Series(engineered.coef_, index=wide_train.columns)
    print(f"Without interactions: {linear.score(X_test, y_test):.4f}")
    print(f"With them:            {engineered.score(add_interactions(X_test.copy()), y_test):.4f}")

# %% [markdown] question="bedroom_premium"
# ### Read the price of a bedroom
#
# A linear model can explain itself in a sentence, if you read it correctly. With interactions, the
# coefficient of `bedrooms` is no longer the whole story.
#
# Write `bedroom_premium(coefficients, borough)`. `coefficients` is a Series indexed by column name,
# and `borough` is a name such as `"Queens"`. Return the change in predicted price when a listing in
# that borough gains one bedroom and nothing else changes. The baseline borough has no columns of
# its own, and your function must work for it too.
#
# For example, take the model
#
# ```text
# price = 50 + 20 × bedrooms + 40 × borough_Manhattan + 15 × bedrooms_x_borough_Manhattan
# ```
#
# In Manhattan it gives 125 for one bedroom and 160 for two, so the premium there is 35.


# %% answer="bedroom_premium"
def bedroom_premium(coefficients, borough):
    """Dollars per night that the model adds for one more bedroom in `borough`."""
    # BEGIN SOLUTION
    return coefficients["bedrooms"] + coefficients.get(f"bedrooms_x_borough_{borough}", 0)
    # END SOLUTION


# %%
if fitted_coefficients is not None:
    for place, count in listings["borough"].value_counts().items():
        if (premium := bedroom_premium(fitted_coefficients, place)) is not None:
            print(f"{place:14} {premium:+6.1f} dollars a bedroom ({count:,} listings)")

# %% [markdown]
# Two cautions. "Nothing else changes" includes `accommodates`, so this is the price of a bedroom
# that sleeps no extra guest, and it can be small or even negative. And it compares listings: it
# does not promise what a host would gain by putting up a wall.
#
# ## Let the trees find the structure
#
# You chose one interaction out of dozens, and did nothing about the map. A tree gets interactions
# by asking one question after another, and it draws neighbourhoods with cuts in latitude and
# longitude. All that it needs from you is a depth.

# %% [markdown] question="tuned_price_tree"
# ### Tune a tree, ready to ship
#
# Cross-validation scores a *setting*. The trees that it fits along the way each miss a fold, so
# none of them is the one to ship.
#
# Write `tune_price_tree(X, y, depths, cv)`. Score a `DecisionTreeRegressor` with `random_state=42`
# at each `max_depth` in the list `depths`, by its mean R² over the folds of the splitter `cv`.
# Return a tree of the best depth, with the same `random_state`, **fitted on all of `X` and `y`**.
# If several depths tie for best, any of them will do.
#
# For example, if the depths `[2, 6, 12]` score 0.45, 0.60 and 0.52, return a fitted tree of depth
# 6.
#
# <details><summary>Hint</summary>
#
# `cross_val_score(model, X, y, cv=cv)` gives a regressor's R² on each fold. It fits copies, and
# leaves `model` itself unfitted.
#
# </details>


# %% answer="tuned_price_tree"
def tune_price_tree(X, y, depths, cv):
    """The tree whose depth cross-validates best, refitted on every row."""
    # BEGIN SOLUTION
    trees = [DecisionTreeRegressor(max_depth=depth, random_state=42) for depth in depths]
    best = max(trees, key=lambda tree: cross_val_score(tree, X, y, cv=cv).mean())
    return best.fit(X, y)
    # END SOLUTION


# %%
chosen_depth = 2  # A stand-in until your function chooses one.
five_folds = KFold(5, shuffle=True, random_state=42)
tuned = tune_price_tree(X_train, y_train, [3, 4, 5, 6, 7, 8, 9, 12], five_folds)
if tuned is not None:
    tuned = getattr(tuned, "best_estimator_", tuned)  # In case you used a grid search.
    chosen_depth = tuned.get_depth()
    print(f"Cross-validation chose depth {chosen_depth}: {tuned.get_n_leaves()} leaves")

# %% [markdown] question="pricing_contest"
# ### Hold the contest
#
# Do not guess which family suits the data: fit each and compare. R² ranks the models, and the mean
# absolute error (MAE) tells a host how many dollars a typical quote is off.
#
# Write `compare_pricers(X_train, y_train, X_test, y_test, depth)`. Fit these on the training rows:
#
# | Name | Model |
# |---|---|
# | `"linear"` | `LinearRegression`, on the columns as given |
# | `"tree"` | a tree with `max_depth=depth` and `random_state=42` |
# | `"forest"` | a forest of 50 trees with at least 5 rows per leaf and `random_state=42` |
#
# Leave other settings at their defaults. Return a DataFrame indexed by those names, with the
# unrounded columns `train_r2`, `test_r2` and `test_mae`.
#
# For example, if the price is exactly 80 + 30 × bedrooms, the `"linear"` row is `1, 1, 0`.


# %% answer="pricing_contest"
def compare_pricers(X_train, y_train, X_test, y_test, depth):
    """Training R², test R² and test MAE of a linear model, a tree and a forest."""
    # BEGIN SOLUTION
    models = {
        "linear": LinearRegression(),
        "tree": DecisionTreeRegressor(max_depth=depth, random_state=42),
        "forest": RandomForestRegressor(n_estimators=50, min_samples_leaf=5, random_state=42),
    }
    scores = {}
    for name, model in models.items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        scores[name] = {
            "train_r2": model.score(X_train, y_train),
            "test_r2": r2_score(y_test, predicted),
            "test_mae": mean_absolute_error(y_test, predicted),
        }
    return pd.DataFrame(scores).T
    # END SOLUTION


# %%
compare_pricers(X_train, y_train, X_test, y_test, chosen_depth)

# %% [markdown]
# Set the forest's gain over the linear model beside what your interactions bought. Notice too that
# the forest has the widest gap between its training and test scores. A gap alone does not make a
# model bad: the test score decides. (By default this forest considers every feature at every split,
# so it is plain bagging. Its trees are also deeper than your tuned one: averaging lets it keep
# detail that would overfit in a single tree.)
#
# ## Quotes that make no sense
#
# A score averages over thousands of listings, but a host sees one quote, changes one box on the
# form and looks again. Here are a shallow and a deep tree, fitted on bedrooms and bathrooms only so
# that we can see everything that they would say.

# %%
sizes = pd.MultiIndex.from_product(
    [range(7), [1, 1.5, 2, 2.5, 3, 3.5]], names=["bedrooms", "bathrooms"]
)
grids = {}
for grid_depth in [3, 20]:
    size_tree = DecisionTreeRegressor(max_depth=grid_depth, random_state=42)
    size_tree.fit(X_train[["bedrooms", "bathrooms"]], y_train)
    grids[grid_depth] = pd.Series(size_tree.predict(sizes.to_frame()), index=sizes).unstack()

# %%
grid_figure, grid_axes = plt.subplots(1, 2, figsize=(11, 4.5), sharey=True, layout="constrained")
for grid_ax, (shown_depth, shown) in zip(grid_axes, grids.items(), strict=True):
    grid_ax.imshow(shown, cmap="Blues", vmin=50, vmax=700, aspect="auto")
    for (down, across), dollars in np.ndenumerate(shown):
        grid_ax.text(across, down, f"{dollars:.0f}", ha="center", va="center")
    grid_ax.set_xticks(range(len(shown.columns)), shown.columns)
    grid_ax.set(xlabel="Bathrooms", title=f"Depth {shown_depth}: dollars per night")
grid_axes[0].set_ylabel("Bedrooms")
plt.show()

# %% [markdown] question="price_drops"
# ### Find where a bedroom lowers the quote
#
# Nothing in a tree makes its prediction rise with a feature. Each leaf is the mean of its own few
# rows, whatever the next leaf says. Before a host finds such a quote, audit for it.
#
# Write `price_drops(grid)`. `grid` is a DataFrame of quotes like those above: its index holds
# bedroom counts in rising order, and its columns hold bathroom counts. Return a list of the
# `(bedrooms, bathrooms)` pairs whose quote is **strictly lower** than the one directly above it,
# which has the same bathrooms and the next fewest bedrooms. Any order will do. If there are no
# drops, return an empty list.
#
# | bedrooms | 1 bathroom | 2 bathrooms |
# |---|---|---|
# | **1** | 100 | 140 |
# | **2** | 150 | 120 |
# | **3** | 150 | 200 |
#
# For this grid the answer is `[(2, 2)]`, since 120 is below 140.


# %% answer="price_drops"
def price_drops(grid):
    """The (bedrooms, bathrooms) pairs that are quoted less than with fewer bedrooms."""
    # BEGIN SOLUTION
    rows, columns = np.nonzero(grid.diff().to_numpy() < 0)
    return list(zip(grid.index[rows], grid.columns[columns], strict=True))
    # END SOLUTION


# %%
listings_of_size = X_train.groupby(["bedrooms", "bathrooms"]).size()
for grid_depth, quilt in grids.items():
    if (drops := price_drops(quilt)) is not None:
        print(f"Depth {grid_depth}: {len(drops)} drops")
        for beds, baths in drops:
            before, after = (listings_of_size.get((b, baths), 0) for b in (beds - 1, beds))
            print(
                f"  {beds - 1:g} to {beds:g} bedrooms, {baths:g} bathrooms: "
                f"{before:,} and {after:,} training listings"
            )

# %% [markdown]
# A drop compares two cells, so look at the listings behind both. One from 0 to 1 bedroom with
# plenty on each side is a real pattern, which even a shallow tree can find. Its cause is hidden:
# studios are mostly entire homes, many one-bedroom listings are private rooms, and these two trees
# were not told the room type. A leaf can span several cells, so that drop may spread to sizes that
# hardly exist.
#
# Now look for drops that only the deep tree has. Where one side rests on a handful of listings, or
# on none, suspect memorised noise.
#
# ## Beyond the data

# %% [markdown] question="twenty_bedrooms"
# ### Twenty bedrooms
#
# A host has an entire apartment in Manhattan with **20 bedrooms**. Take two simplified models for
# entire homes in Manhattan, both fitted on listings priced from 10 to 500 dollars. The linear one
# is
#
# ```text
# price = 80 + 30 × bedrooms
# ```
#
# and the tree's branch for such homes ends in three leaves:
#
# | Bedrooms | Price in dollars |
# |---|---|
# | at most 1.5 | 135 |
# | above 1.5 and at most 2.5 | 190 |
# | above 2.5 | 270 |
#
# What does each quote this host? Set `linear_price` and `tree_price`, in dollars per night. Use the
# two models stated here, not the ones that you fitted.

# %% answer="twenty_bedrooms"
linear_price = 80 + 30 * 20  # SOLUTION
tree_price = 270  # SOLUTION

# %% [markdown] question="twenty_bedrooms_trust"
# ### Which quote would you trust?
#
# In four or five sentences: which of the two quotes would you rather trust, and why might **both**
# be wrong? Say what each model does when it runs out of data, and what you would tell the host.

# %% [markdown] answer="twenty_bedrooms_trust"
# The linear quote is the less bad, because it at least grows with the home, but it assumes that a
# slope learned on small flats holds out to 20 bedrooms. The tree sends every home above 2.5
# bedrooms to one leaf, so it quotes the mean of mostly three- and four-bedroom homes however large
# this one is. Neither has evidence: hardly any training listing is near this size, and those above
# 500 dollars were removed, which is just where such a home would be. It is a different product,
# perhaps let for events at thousands a night. I would give no quote, and send the host to
# comparable large properties.

# %% [markdown] rubric="twenty_bedrooms_trust"
# - 1: Says that the line extends its slope, and that the tree stays at its last leaf's mean.
# - 1: Says why both fail: the training data has almost no such homes and no price above 500.
# - 1: Takes a position that follows from this (the line with caution, or neither) and advises the
#   host.

# %% [markdown] question="bedroom_curves"
# ### Draw what each model would say
#
# The quickest way to learn a model's habits is to hold one listing still and turn a single knob.
#
# Write `plot_bedroom_curves(models, listing, bedrooms, edge)`. `models` maps names to fitted
# models, `listing` is an encoded DataFrame of one row, and `bedrooms` is a list of counts. On a new
# figure:
#
# - draw one line per model: its predicted price (y) for that listing at each count (x), with every
#   other column left as it is;
# - show the models' names in a legend;
# - mark where the data runs out, with `ax.axvline` at `edge`;
# - label the x axis with the word "bedrooms" and the y axis with the word "price".
#
# Return the axes. For example, the model 80 + 30 × bedrooms at the counts `[1, 2, 4]` gives a line
# through (1, 110), (2, 140) and (4, 200).
#
# <details><summary>Hint</summary>
#
# `pd.concat([listing] * n)` makes `n` copies of the row. Overwrite their `bedrooms` column, and one
# call to `predict` gives the whole line.
#
# </details>


# %% answer="bedroom_curves"
def plot_bedroom_curves(models, listing, bedrooms, edge):
    """Plot each model's quote for one listing as its bedrooms change. Return the axes."""
    # BEGIN SOLUTION
    copies = pd.concat([listing] * len(bedrooms)).assign(bedrooms=bedrooms)
    _, ax = plt.subplots()
    for name, model in models.items():
        ax.plot(bedrooms, model.predict(copies), label=name)
    ax.axvline(edge, color="grey", linestyle=":")
    ax.set(xlabel="Bedrooms", ylabel="Predicted price (dollars per night)")
    ax.legend()
    return ax
    # END SOLUTION


# %% tags=["shared"]
pricers = {
    "linear": LinearRegression().fit(X_train, y_train),
    "deep tree": DecisionTreeRegressor(max_depth=20, random_state=42).fit(X_train, y_train),
    "forest": RandomForestRegressor(20, min_samples_leaf=5, random_state=42).fit(X_train, y_train),
}

# %%
# The first two-bedroom home in Manhattan among the test listings.
is_flat = listings.eval("bedrooms == 2 & borough == 'Manhattan' & room_type == 'Entire home/apt'")
flat = X_test.loc[[is_flat[X_test.index].idxmax()]]
data_edge = X_train["bedrooms"].quantile(0.999)  # Hardly any listing has more.
plot_bedroom_curves(pricers, flat.copy(), list(range(21)), data_edge)
plt.show()

# %% [markdown]
# Averaging steadies the forest, but it cannot make it climb. Every leaf is a mean of training
# prices, so neither a tree nor a forest can ever quote more than the dearest listing that it saw.

# %% [markdown] question="shift_bias"
# ### Rehearse a shift
#
# A random test set looks just like the training set, so it cannot warn you about **distribution
# shift**: the day when the inputs change. You can stage that day. Hide the big listings, train on
# the rest and see how far off the quotes for the big ones are.
#
# Write `shift_bias(model, X, y, column, limit)`. Fit the unfitted `model` on the rows whose
# `X[column]` is **at most** `limit`, using every column of the DataFrame `X`. Predict the other
# rows; there is always at least one. Return the mean of *predicted minus actual* over them, so that
# a negative result means quotes that are too low.
#
# For example, homes for 1, 2, 3 and 4 guests cost 100, 150, 200 and 250. With `limit=2`, a tree
# quotes 150 for both of the hidden homes, and its bias is (−50 − 100) / 2 = −75.


# %% answer="shift_bias"
def shift_bias(model, X, y, column, limit):
    """Mean error above `limit`, for a model fitted only up to it."""
    # BEGIN SOLUTION
    seen = X[column] <= limit
    model.fit(X[seen], y[seen])
    return (model.predict(X[~seen]) - y[~seen]).mean()
    # END SOLUTION


# %% [markdown]
# Train on homes for up to four guests, and quote for the larger ones. Guess the sign of the
# forest's bias first. Can you be as sure of the linear model's?

# %%
for contender in [
    LinearRegression(),
    RandomForestRegressor(20, min_samples_leaf=5, random_state=42),
]:
    if (bias := shift_bias(contender, X_train, y_train, "accommodates", 4)) is not None:
        print(f"{type(contender).__name__:22} {bias:+.0f} dollars a night")

# %% [markdown] question="guarded_quotes"
# ### Teach the tool to decline
#
# A programmer's `if`/`else` chain can end in "otherwise, ask a person". A tree has no such branch:
# every input reaches a leaf and gets a confident number. You have to add the branch yourself.
#
# Write `guarded_quotes(model, X_seen, X_new)`. `model` was fitted on the DataFrame `X_seen`, and
# `X_new` has the same columns. Return one number per row of `X_new`, in order: the model's
# prediction, or `np.nan` if **any** of the row's values lies outside the range that its column has
# in `X_seen`. A value equal to the minimum or the maximum is inside. Every row may be outside.
#
# For example, suppose that `X_seen` has 1 to 4 bedrooms and the model is 80 + 30 × bedrooms. New
# rows with 4, 20 and 2 bedrooms give `[200, nan, 140]`.
#
# <details><summary>Hint</summary>
#
# `X_new < X_seen.min()` compares each column with its own minimum. `.any(axis=1)` then gives one
# answer per row.
#
# </details>


# %% answer="guarded_quotes"
def guarded_quotes(model, X_seen, X_new):
    """The model's quotes, with NaN for each row that is outside the training ranges."""
    # BEGIN SOLUTION
    outside = (X_new < X_seen.min()) | (X_new > X_seen.max())
    return np.where(outside.any(axis=1), np.nan, model.predict(X_new))
    # END SOLUTION


# %%
oddities = {
    "an ordinary flat": flat,
    "30 bedrooms": flat.assign(bedrooms=30),
    "minus 2 bathrooms": flat.assign(bathrooms=-2),
    "in Boston": flat.assign(latitude=42.36, longitude=-71.06),
    "in the harbour": flat.assign(latitude=40.67, longitude=-74.045),
    "4 bedrooms for 1 guest": flat.assign(bedrooms=4, accommodates=1),
}
odd_rows = pd.concat(oddities.values(), ignore_index=True)
odd_quotes = pd.DataFrame({"forest": pricers["forest"].predict(odd_rows)}, index=list(oddities))
if (guarded := guarded_quotes(pricers["forest"], X_train, odd_rows)) is not None:
    odd_quotes["guarded"] = list(guarded)
odd_quotes.round()

# %% [markdown] question="if_else_analogy"
# ### Is a tree just an if/else chain?
#
# A tree is often described as an `if`/`else` chain learned from data. In four or five sentences,
# say where that comparison breaks down for inputs unlike any seen in training. Give two cases **of
# your own**, not from the table above: one that a range guard would catch and one that it would
# **not**. Say what the tree does with each.

# %% [markdown] answer="if_else_analogy"
# A programmer writes rules from an understanding of the problem, so a branch can hold a formula,
# reject nonsense or pass an unknown case to a person. A tree's thresholds only separate the rows
# that it happened to see, and each branch ends in a constant, so a strange input silently gets the
# mean of some leaf. A hostel for 200 guests gets the same quote as one for the largest party seen
# in training, and a range guard catches that. It misses a new room type, such as a tent: every room
# indicator is 0, which is in range, so the tree prices it as an entire home.

# %% [markdown] rubric="if_else_analogy"
# - 1: Contrasts rules written with intent (a formula, a check, a default) with leaves that silently
#   give a constant.
# - 1: Gives an input of their own beyond the training range, and what the tree does with it.
# - 1: Gives a case of their own that a range guard misses: an unseen combination, a new category
#   coded as the baseline, or changed prices.

# %% [markdown]
# ## Decide what to ship

# %% [markdown] question="linear_virtues"
# ### The case for the line
#
# Suppose that the forest has clearly won on test R², and a colleague still wants to ship the linear
# model. Which of their claims are sound?
#
# - **A.** With so few parameters, it can be fitted steadily in a town with only 100 listings.
# - **B.** Its coefficients show what a host would gain by adding a bathroom.
# - **C.** It takes listings with missing values as they are, which no forest can do.
# - **D.** Each of its quotes is a short sum that a host or a regulator can check by hand.
# - **E.** Its quotes can never fall outside the range of the training prices.
# - **F.** Its quotes keep changing with size past the largest home seen, where a forest's go flat.
#
# Set `sound_claims` to the letters of all the sound ones, written like `"x, y"`.

# %% answer="linear_virtues"
sound_claims = "A, D, F"  # SOLUTION

# %% [markdown] question="ship_linear"
# ### Make the call
#
# Write a short note to the product manager. Describe **three** situations in which you would ship
# the linear model despite its lower score, each with its reason. Then say which model you would
# ship for New York, using your own test scores, and what you would watch after launch.

# %% [markdown] answer="ship_linear"
# I would ship the linear model if we had to justify each quote, since it is a sum that anyone can
# check; if we launched in a town with a hundred listings, too few for a forest to find structure;
# or if many hosts had homes a little larger than any in our data, where a line continues and a
# forest goes flat. None of these is our main problem in New York. There the forest has the higher
# test R² and misses by fewer dollars a night, with no features built by hand, so I would ship it
# behind the range guard. After launch I would watch how often the guard declines, and the mean
# error by borough and month, and refit when they drift.

# %% [markdown] rubric="ship_linear"
# - 1: Gives three distinct, sound situations (such as explanation, little data, mild extrapolation,
#   few features, quotes that move one way, cheap upkeep).
# - 1: Recommends a model for New York, and supports it with test R² or MAE.
# - 1: Names something to monitor that would reveal a shift in inputs or prices.

# %% [markdown]
# ## Your best model
#
# The two columns that we left aside are now yours. Their gaps are not random: a listing that nobody
# has reviewed has no rating. `X_all` and `y_all` hold every listing in your table, encoded as
# before, plus those two columns with their gaps left as NaN. (A column that is wholly empty in your
# table is left out.)

# %% tags=["setup"]
X_all = X_encoded.join(listings[GAPPY].dropna(axis=1, how="all"))
y_all = listings["price"]
X_trial = X_all.head(100)  # The check below tries your function on these rows.

# %%
review_counts = pd.cut(
    listings["number_of_reviews"], [-1, 0, 1, 10, np.inf], labels=["0", "1", "2 to 10", "more"]
)
listings[GAPPY].isna().groupby(review_counts, observed=True).mean().round(2)  # Share missing.

# %% [markdown] question="open_pricer"
# ### Price the listings that you cannot see
#
# Some listings were withheld from your table. Your last model is scored on them.
#
# Fit any model that you like in the cell below, outside the function. Then write
# `predict_prices(X_new)`, which takes a DataFrame with the columns of `X_all`, gaps included, and
# returns one price in dollars for each row, in order.
#
# Your score is R² on the withheld listings. It is measured along the way from the plain linear
# model to the course's own model, a lightly tuned ensemble:
#
# - half the points for getting a third of the way;
# - all the points for getting two thirds of the way.
#
# For example, if the linear model scored 0.30 and ours 0.42, the bars would be 0.34 and 0.38. (We
# lower them if too few listings are withheld to tell close scores apart.)
#
# You cannot see those scores, so here is a yardstick. On the simulated listings, **the forest from
# the contest, refitted on `X_all`, clears both bars with room to spare**. Cross-validate it on the
# same folds as your own model: match it and you are safe, then try to beat it. A forest with no
# limit on its leaves has much less to spare, and a single tree usually clears only the lower one.
#
# Memorising your own rows will not help, so judge your ideas by cross-validation. Do that searching
# in another cell and delete it afterwards. Keep only the final fit here, under 30 seconds and with
# a fixed `random_state`, and do not call your earlier answers.
#
# <details><summary>Hint</summary>
#
# Forests and `HistGradientBoostingRegressor` accept NaN, and learn which way to send it at each
# split. `LinearRegression` and `GradientBoostingRegressor` need the gaps filled first, and the new
# rows must be filled in the same way. Once you have chosen the settings, fit on every row you have.
#
# </details>

# %% answer="open_pricer"
# BEGIN SOLUTION
final_model = HistGradientBoostingRegressor(
    learning_rate=0.05, max_iter=200, max_leaf_nodes=15, early_stopping=False, random_state=42
).fit(X_all, y_all)
# END SOLUTION


def predict_prices(X_new):
    """A price in dollars for each row of `X_new`."""
    # BEGIN SOLUTION
    return final_model.predict(X_new)
    # END SOLUTION


# %% [markdown]
# ## What to take away
#
# - Trees find interactions and neighbourhoods that a linear model must be handed one at a time.
# - A good average score can hide single quotes that make no sense. Audit them.
# - Past the edge of the data a line carries on and a tree goes flat. Neither knows anything there,
#   and neither says so unless you make it.
# - Accuracy is one reason to ship a model. Explanation, the amount of data and the cost of a bad
#   quote are others.
