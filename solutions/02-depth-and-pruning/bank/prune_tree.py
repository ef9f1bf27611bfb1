# %% right="in place"
def prune_tree(node, alpha):
    if "left" in node:
        prune_tree(node["left"], alpha)
        prune_tree(node["right"], alpha)
        under = leaves_of(node)
        if node["error"] - sum(leaf["error"] for leaf in under) <= alpha * (len(under) - 1):
            for key in ["feature", "threshold", "left", "right"]:
                del node[key]
    return node


# %% right="carries the cost up"
def prune_tree(node, alpha):
    def solve(n):
        as_leaf = n["error"] + alpha, dict(value=n["value"], error=n["error"])
        if "feature" not in n:
            return as_leaf
        (a, left), (b, right) = solve(n["left"]), solve(n["right"])
        return (a + b, {**n, "left": left, "right": right}) if a + b < as_leaf[0] else as_leaf

    return solve(node)[1]


# %% wrong="stops early, from the top" says="leads to a strong one"
def prune_tree(node, alpha):
    if (
        "left" not in node
        or node["error"] <= node["left"]["error"] + node["right"]["error"] + alpha
    ):
        return {"value": node["value"], "error": node["error"]}
    return node | {side: prune_tree(node[side], alpha) for side in ["left", "right"]}


# %% wrong="judges before pruning the children" says="Prune the children first"
def prune_tree(node, alpha):
    if node["error"] + alpha <= sum(leaf["error"] + alpha for leaf in leaves_of(node)):
        return {"value": node["value"], "error": node["error"]}
    return node | {side: prune_tree(node[side], alpha) for side in ["left", "right"]}


# %% wrong="collapses only pairs of leaves" says="Any internal node can be"
def prune_tree(node, alpha):
    if "left" not in node:
        return node
    node = node | {side: prune_tree(node[side], alpha) for side in ["left", "right"]}
    under = leaves_of(node)
    if len(under) == 2 and node["error"] <= under[0]["error"] + under[1]["error"] + alpha:
        return {"value": node["value"], "error": node["error"]}
    return node


# %% right="changes the tree that it is given"
def prune_tree(node, alpha):
    if "left" in node:
        prune_tree(node["left"], alpha)
        prune_tree(node["right"], alpha)
        if node["error"] + alpha <= sum(leaf["error"] + alpha for leaf in leaves_of(node)):
            for key in ("feature", "threshold", "left", "right"):
                del node[key]
    return node
