import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
from treecheck.typed import words
OK_FORMAT = False
name = 'pruned_report'
points = 3
all_or_nothing = True

def report(compare_trees, split, alpha, depths):
    """The rows as [leaves, test_rmse], the pruned tree first."""
    table = call(compare_trees, *split, alpha, depths)
    assert isinstance(table, pd.DataFrame) and 'leaves' in table and ('test_rmse' in table), '`compare_trees` should return a DataFrame with the columns `leaves` and `test_rmse`.'
    table = table.rename(index=lambda label: ''.join(words(label)))
    labels = ['pruned', *(f'depth{depth}' for depth in depths)]
    assert sorted(table.index) == sorted(labels), 'The index should hold "pruned", and a label such as "depth 2" for each of `depths`.'
    return table.loc[labels, ['leaves', 'test_rmse']].to_numpy(dtype=float)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(compare_trees):
    train = (pd.DataFrame({'x': [1, 8, 2, 9]}), pd.Series([0, 20, 4, 24]))
    test = (pd.DataFrame({'x': [1, 9]}), pd.Series([5, 19]))
    got = report(compare_trees, train + test, 3, [2])
    expect(got, [[2, 3], [4, 5]], f'On the toy table the rows came out as {got.tolist()}; expected [[2, 3], [4, 5]].', mistakes={'Those counts include the internal nodes. Use `get_n_leaves()`.': [[3, 3], [7, 5]], 'The depth-limited tree is pruned too. Give it no `ccp_alpha`.': [[2, 3], [2, 3]], 'Those are training errors. Score the trees on the test rows.': [[2, 2], [4, 0]], 'Those are mean squared errors. Take their square roots.': [[2, 9], [4, 25]]})
