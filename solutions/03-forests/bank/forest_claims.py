# %% right="a list"
true_claims = ["F", "B", "E"]

# %% right="a sentence"
true_claims = "b, e and f"

# %% wrong="more trees overfit" says="right-hand end of your OOB curve"
true_claims = "a, b, e, f"

# %% wrong="features drawn per tree" says="once per tree, or once per split"
true_claims = "b, e, f, g"

# %% wrong="the default subsamples" says="offers each split by default"
true_claims = "b, f"
