import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'tuned_price_tree'
points = 3
all_or_nothing = True

def folds(count):
    from sklearn.model_selection import KFold
    return KFold(count, shuffle=True, random_state=3)

def quotes(tune_price_tree, X, y, depths, cv, X_new):
    tree = call(tune_price_tree, X, y, depths, cv)
    assert hasattr(tree, 'predict'), 'Return the fitted tree itself, not its depth or its score.'
    assert hasattr(tree, 'n_features_in_'), 'The tree is not fitted. Cross-validation fits copies: call `fit` on the one you return.'
    return tree.predict(X_new)

@test_case(name='four price levels need depth 2', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(tune_price_tree):
    X = pd.DataFrame({'bedrooms': [1, 2, 3, 4] * 10})
    got = quotes(tune_price_tree, X, 50.0 * X['bedrooms'], [1, 2], folds(2), X.head(4))
    expect(got, [50, 100, 150, 200], f'With prices of 50 a bedroom and depths [1, 2], the tree predicts {list(map(float, got))} for 1 to 4 bedrooms. Depth 2 fits these exactly, and a higher R² is better.')
