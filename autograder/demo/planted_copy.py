"""One made-up student's own work, and how another disguises a copy of it."""

import ast

BEST_SPLIT = '''\
def best_split(X, y):
    """The (feature, threshold) whose children have the lowest total SSE, or (None, None)."""
    scores = {}
    for col in range(len(X[0])):
        # sort once, then move the rows over to the left one at a time
        waiting = sorted(zip(X[:, col], y), reverse=True)
        passed = []
        while len(waiting) > 1:
            value, target = waiting.pop()
            passed.append(target)
            if waiting[-1][0] == value:
                continue  # no gap here
            rest = np.array([pair[1] for pair in waiting])
            middle = value + 0.5 * (waiting[-1][0] - value)
            scores[col, middle] = sse(np.array(passed)) + sse(rest)
    if len(scores) == 0:
        return None, None
    return sorted(scores, key=scores.get)[0]'''

PREDICT_TREE = '''\
def predict_tree(tree, X):
    """The value of the leaf that each row of X reaches."""
    answers = [None] * len(X)
    jobs = [(tree, list(range(len(X))))]
    while len(jobs) > 0:
        here, members = jobs.pop(0)
        if "left" not in here.keys():
            for member in members:
                answers[member] = here["value"]
            continue
        low = {member for member in members if not X[member][here["feature"]] > here["threshold"]}
        jobs += [(here["left"], low), (here["right"], set(members) - low)]
    return answers'''

OWN_ANSWERS = {"best_split": BEST_SPLIT, "predict_tree": PREDICT_TREE}

# For an assignment that has neither question.
OWN_HELPER = """\
def describe_node(labels, width=30):
    tally = {}
    for label in labels:
        tally[label] = tally.get(label, 0) + 1
    biggest = max(tally.values())
    rows = []
    for label, count in sorted(tally.items(), key=lambda pair: (-pair[1], str(pair[0]))):
        bar = "#" * round(width * count / biggest)
        rows.append(f"{label!s:>10} {bar:<{width}} {100 * count / len(labels):5.1f}%")
    return "\\n".join(rows)"""

RENAMED = dict(
    change.split(":")
    for change in (
        "scores:errors col:j waiting:data passed:lhs value:v target:t rest:rhs middle:cut pair:p "
        "answers:preds jobs:queue here:node members:idx member:i low:go_left "
        "tally:d label:k count:n biggest:top rows:out"
    ).split()
)


def disguised(source: str) -> str:
    """The same code with other variable names, no comments, and its own quotes and brackets."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = RENAMED.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = RENAMED.get(node.arg, node.arg)
    return ast.unparse(tree)
