from otter.test_files import test_case
from treecheck.compare import answered, expect
from treecheck.solution import reference
from treecheck.typed import number, words

OK_FORMAT = False
name = "depth_two_splits"
points = 3

COLUMNS = (
    *("cpu_pct", "memory_pct", "error_rate", "request_volume_k", "services_affected"),
    *("is_deploy_related", "hour_of_day", "on_call_experience_yrs"),
)
ONE_DECIMAL = 0.1


def column(answer):
    """The column meant by "request_volume_k", "Request volume" or "volume"; else None."""
    typed = set(words(answer))
    meant = [label for label in COLUMNS if typed and typed <= set(words(label))]
    return meant[0] if len(meant) == 1 else None


@test_case(name="three columns and two numbers", points=0)
def test_form(root_feature, root_threshold, left_feature, right_feature, slowest_leaf_minutes):
    names = {
        "root_feature": root_feature,
        "left_feature": left_feature,
        "right_feature": right_feature,
    }
    numbers = {"root_threshold": root_threshold, "slowest_leaf_minutes": slowest_leaf_minutes}
    answered(**names, **numbers)
    for label, answer in names.items():
        assert column(answer), f"`{label}` should be a column's name in quotes, but is {answer!r}."
    for label, answer in numbers.items():
        assert number(answer) is not None, f"`{label}` should be one number, but is {answer!r}."


@test_case(name="the root", hidden=True)
def test_root(root_feature, root_threshold):
    assert column(root_feature) == reference.root_feature, (
        "`root_feature` is not the column in the top box. Was the tree fitted to `X_train`?"
    )
    expect(
        number(root_threshold),
        reference.root_threshold,
        "`root_threshold` is not the number after `<=` in the top box. Keep a decimal place.",
        tol=ONE_DECIMAL,
    )


@test_case(name="the root's children", hidden=True)
def test_children(left_feature, right_feature):
    expect(
        [column(left_feature), column(right_feature)],
        [reference.left_feature, reference.right_feature],
        "`left_feature` or `right_feature` is off. Read the two boxes just below the root.",
        mistakes={
            "The two children are swapped. Rows that pass the root's test go left.": [
                reference.right_feature,
                reference.left_feature,
            ]
        },
    )


@test_case(name="the slowest leaf", hidden=True)
def test_leaf(slowest_leaf_minutes):
    expect(
        number(slowest_leaf_minutes),
        reference.slowest_leaf_minutes,
        "`slowest_leaf_minutes` is not the largest `value` among the depth-2 tree's leaves. A leaf "
        "predicts the mean of its rows, not the slowest of them.",
        tol=ONE_DECIMAL,
    )
