# %% right="terse"
criterion = "gini-index"
leaf_prediction = "mode"

# %% right="entropy and probabilities"
criterion = "Entropy (information gain)"
leaf_prediction = "class probabilities"

# %% right="names what is replaced"
criterion = "Weighted average Gini impurity instead of SSE"
leaf_prediction = "The most common class, not the mean."

# %% right="arrows and slips"
criterion = "SSE -> gini_impurty"
leaf_prediction = "mean of y -> majorty vote"

# %% wrong="keeps SSE" says="measure for numeric targets"
criterion = "sum of squared errors"
leaf_prediction = "majority class"

# %% wrong="keeps the mean" says="keeps an average"
criterion = "Gini"
leaf_prediction = "the mean of the class labels"

# %% wrong="lists every possibility" says="name only what takes its place"
criterion = "gini entropy sse variance accuracy"
leaf_prediction = "majority mean median mode proportions"

# %% wrong="accuracy" says="judging a finished classifier"
criterion = "accuracy"
leaf_prediction = "most frequent label"

# %% wrong="the wrong way round" says="something that a leaf predicts"
criterion = "majority class"
leaf_prediction = "Gini impurity"

# %% wrong="no rule" says="not recognised"
criterion = "Gini impurity"
leaf_prediction = "a class"

# %% right="described, not named"
criterion = "How much impurity they remove"
leaf_prediction = "whichever label occurs more often than any other"

# %% right="comparatives"
criterion = "how pure the children are"
leaf_prediction = "the more frequent class"

# %% wrong="the rarer label" says="by what rule"
criterion = "impurity"
leaf_prediction = "whichever label occurs less often"

# %% wrong="unknown words" says="not recognised"
criterion = "the usual thing"
leaf_prediction = "a label"
