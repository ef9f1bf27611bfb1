# %% right="dummies"
def survival_accuracy(train, test, features, depth):
    both = pd.get_dummies(pd.concat([train, test])[features])
    tree = DecisionTreeClassifier(max_depth=depth, random_state=42)
    tree.fit(both[: len(train)], train.survived)
    return (tree.predict(both[len(train) :]) == test.survived).mean()


# %% right="arrays, with men as 1"
from sklearn.metrics import accuracy_score


def survival_accuracy(train, test, features, depth):
    def matrix(table):
        return np.column_stack([table[c] == "male" if c == "sex" else table[c] for c in features])

    tree = DecisionTreeClassifier(random_state=42, max_depth=depth)
    tree.fit(matrix(train), train["survived"].values)
    return accuracy_score(test["survived"], tree.predict(matrix(test)))


# %% wrong="scores the training rows" says="score on `test`"
def survival_accuracy(train, test, features, depth):
    X = pd.get_dummies(train[features])
    tree = DecisionTreeClassifier(max_depth=depth, random_state=42).fit(X, train["survived"])
    return tree.score(X, train["survived"])


# %% wrong="always the same columns" says="only the columns in"
def survival_accuracy(train, test, features, depth):
    X, X_new = (pd.get_dummies(table[["age", "pclass", "sex"]]) for table in (train, test))
    tree = DecisionTreeClassifier(max_depth=depth, random_state=42).fit(X, train["survived"])
    return tree.score(X_new, test["survived"])


# %% wrong="no depth limit" says="the `depth` given"
def survival_accuracy(train, test, features, depth):
    tree = DecisionTreeClassifier(random_state=42)
    tree.fit(pd.get_dummies(train[features]), train["survived"])
    return tree.score(pd.get_dummies(test[features]), test["survived"])


# %% right="the columns in another order"
def survival_accuracy(train, test, features, depth):
    def inputs(table):
        return table.assign(sex=table["sex"] == "male")[sorted(features)]

    model = DecisionTreeClassifier(max_depth=depth, random_state=42)
    return model.fit(inputs(train), train["survived"]).score(inputs(test), test["survived"])
