# %% right="a list"
sound_claims = ["f", "a", "d"]

# %% right="in words"
sound_claims = "A, D and F"

# %% wrong="coefficients as causes" says="what a change would cause"
sound_claims = "A, B, D, F"

# %% wrong="swaps the models' ranges" says="20-bedroom quotes"
sound_claims = "A, D, E"

# %% wrong="only the explanation" says="sound claim is missing"
sound_claims = "D"
