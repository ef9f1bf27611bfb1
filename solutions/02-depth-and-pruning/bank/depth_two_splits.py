# %% right="read from the printout"
import re

printout = export_text(
    DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train),
    feature_names=list(X_train),
)
(root_feature, root_threshold), (left_feature, _), (right_feature, _) = re.findall(
    r"(\w+) <= (\S+)", printout
)
slowest_leaf_minutes = max(float(value) for value in re.findall(r"\[(.+)\]", printout))

# %% right="in plain words, to one decimal place"
two_levels = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train)
root_feature, left_feature, right_feature = [
    X_train.columns[j].replace("_", " ").title() for j in two_levels.tree_.feature if j >= 0
]
root_threshold = round(two_levels.tree_.threshold[0], 1)
slowest_leaf_minutes = round(two_levels.predict(X_train).max(), 1)

# %% wrong="the slowest incident" says="not the slowest of them"
nodes = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train).tree_
root_feature, left_feature, right_feature = X_train.columns[nodes.feature[nodes.feature >= 0]]
root_threshold = nodes.threshold[0]
slowest_leaf_minutes = y_train.max()

# %% wrong="a child's threshold" says="number after `<=` in the top box"
nodes = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train).tree_
root_feature, left_feature, right_feature = X_train.columns[nodes.feature[nodes.feature >= 0]]
root_threshold = nodes.threshold[1]
slowest_leaf_minutes = nodes.value.max()

# %% wrong="guesses the children" says="two boxes just below the root"
nodes = DecisionTreeRegressor(max_depth=2, random_state=42).fit(X_train, y_train).tree_
root_feature, root_threshold = X_train.columns[nodes.feature[0]], nodes.threshold[0]
left_feature, right_feature = "error_rate", "hour_of_day"
slowest_leaf_minutes = nodes.value.max()
