# %% right="node by node"
def node_drops(nodes):
    def error(i):
        return nodes.loc[i, "rows"] * nodes.loc[i, "impurity"]

    return [
        0 if node.feature < 0 else error(node.Index) - error(node.left) - error(node.right)
        for node in nodes.itertuples()
    ]


# %% right="looks the children up with map"
def node_drops(nodes):
    nodes["sse"] = nodes.rows * nodes.impurity
    return (nodes.sse - nodes.left.map(nodes.sse) - nodes.right.map(nodes.sse)).fillna(0)


# %% wrong="forgets the leaves" says="The leaves got a drop"
def node_drops(nodes):
    sse = nodes["rows"].values * nodes["impurity"].values
    return sse - sse[nodes["left"].values] - sse[nodes["right"].values]


# %% wrong="ignores the rows" says="number of rows"
def node_drops(nodes):
    impurity = nodes["impurity"].values
    drops = impurity - impurity[nodes["left"]] - impurity[nodes["right"]]
    return drops * (nodes["left"].values > 0)


# %% wrong="takes the next two rows as the children" says="just below it"
def node_drops(nodes):
    sse = nodes["rows"] * nodes["impurity"]
    return (sse - sse.shift(-1) - sse.shift(-2)).where(nodes["left"] > 0, 0)
