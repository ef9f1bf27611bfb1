# %% right="shows the arithmetic"
after_one = 52 + 0.5 * np.array([-28, -28, 28, 28])
after_two = after_one + 0.5 * np.array([-10, -10, -10, 30])

# %% right="tuples of floats"
after_one = 38.0, 38.0, 66.0, 66.0
after_two = 33.0, 33.0, 61.0, 81.0

# %% wrong="the same split twice" says="uses the first split again"
after_one = [38, 38, 66, 66]
after_two = [31, 31, 73, 73]

# %% wrong="no learning rate" says="Scale it by the learning rate"
after_one = [24, 24, 80, 80]
after_two = [19, 19, 75, 96]
