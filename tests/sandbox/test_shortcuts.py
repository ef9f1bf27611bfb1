import subprocess
import sys

SCRIPT = """
import hashlib, inspect, pickle, sys
if sys.argv[1] == "with":
    from autograder.sandbox import shortcuts
    shortcuts.install()
import numpy as np, pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_score
from sklearn.utils import check_random_state

print(hasattr(check_random_state, "__wrapped__"))

def show(value):
    print(hashlib.sha256(pickle.dumps(value)).hexdigest())

for seed in (0, 1, True, 42, np.int32(7), 2**32 - 1, 2**32, -1, 1.5):
    try:
        show(check_random_state(seed))
    except ValueError as error:
        print(error)

X = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)), columns=list("abc"))
y = X["a"] * X["b"]
for rows in (X, X.to_numpy(), X.to_numpy().tolist(), X):
    forest = RandomForestRegressor(20, max_features=1, oob_score=True, random_state=3).fit(rows, y)
    print(getattr(forest, "feature_names_in_", None))
    show(forest.oob_prediction_)
    booster = GradientBoostingRegressor(n_estimators=5, subsample=0.5, random_state=3)
    show(cross_val_score(booster, rows, y, cv=KFold(3, shuffle=True, random_state=1)))

class Own(RandomForestRegressor):
    def __init__(self, depth=1): ...
print(Own._get_param_names(), RandomForestRegressor().get_params())
Own.__init__.__code__ = (lambda self, width: None).__code__
RandomForestRegressor._get_param_names().clear()
print(Own._get_param_names(), RandomForestRegressor().get_params())

def own(depth=1): ...
print(inspect.signature(own))
own.__defaults__ = (2,)
print(inspect.signature(own))
"""


def output(mode):
    command = [sys.executable, "-c", SCRIPT, mode]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def test_the_shortcuts_change_no_bit_of_any_result():
    shortened, plain = output("with"), output("without")
    assert (shortened[0], plain[0]) == ("True", "False")
    assert shortened[1:] == plain[1:]
