# %% right="a list"
sound_claims = ["g", "b", "e"]

# %% right="as in a sentence"
sound_claims = "B, E and G"

# %% wrong="reads importance as cause" says="Think of the responders"
sound_claims = "b, c, e, g"

# %% wrong="reads a small drop as no relation" says="Think of the twins"
sound_claims = "b, e, f, g"

# %% wrong="trusts only the shuffle" says="refitting without a column"
sound_claims = "b, e"
