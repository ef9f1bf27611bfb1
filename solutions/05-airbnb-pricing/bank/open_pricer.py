# %% right="a forest"
my_forest = RandomForestRegressor(40, min_samples_leaf=5, max_features=0.5, random_state=42)
my_forest.fit(X_all, y_all)


def predict_prices(X_new):
    return list(my_forest.predict(X_new))


# %% right="the contest's forest, as the prompt promises"
yardstick = RandomForestRegressor(50, min_samples_leaf=5, random_state=42).fit(X_all, y_all)
predict_prices = yardstick.predict

# %% right="imputing, then boosting"
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline

predict_prices = (
    make_pipeline(
        SimpleImputer(add_indicator=True),
        GradientBoostingRegressor(max_depth=4, max_features=0.5, random_state=42),
    )
    .fit(X_all, y_all)
    .predict
)

# %% wrong="a tree with no limits" says="memorised them"
full_tree = DecisionTreeRegressor(random_state=42).fit(X_all, y_all)


def predict_prices(X_new):
    return full_tree.predict(X_new)


# %% wrong="looks up its own rows" says="memorised them"
known_prices = dict(zip(map(tuple, X_all[COLUMNS].to_numpy()), y_all))


def predict_prices(X_new):
    return [known_prices.get(tuple(row), y_all.mean()) for row in X_new[COLUMNS].to_numpy()]


# %% wrong="the linear model again" says="not clearly better than the linear one"
same_line = LinearRegression().fit(X_all[COLUMNS], y_all)


def predict_prices(X_new):
    return same_line.predict(X_new[COLUMNS])


# %% wrong="leaves the prices as logarithms" says="convert them back"
log_tree = DecisionTreeRegressor(max_depth=7, random_state=42).fit(X_all, np.log(y_all))


def predict_prices(X_new):
    return log_tree.predict(X_new)
