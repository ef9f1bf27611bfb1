# %% right="one column with an outlier"
trap_X = np.arange(4).reshape(-1, 1)
trap_y = np.array([0, 1, 2, 100])

# %% right="an interaction with bait, as a table"
trap_X = pd.DataFrame({"a": [0, 0, 1, 1] * 2, "b": [0, 1] * 4, "bait": [0, 1, 1, 0, 0, 1, 0, 1]})
trap_y = trap_X["a"] ^ trap_X["b"]

# %% wrong="an interaction without bait" says="look strictly better"
trap_X = [[0, 0], [0, 1], [1, 0], [1, 1]]
trap_y = [0, 1, 1, 0]

# %% wrong="relies on a tie" says="tied for it"
trap_X = [[a, b, c] for a in (0, 1) for b in (0, 1) for c in (0, 1)]
trap_y = [b ^ c for a, b, c in trap_X]

# %% wrong="too many targets for four leaves" says="No tree of depth 2 fits"
trap_X = [[1], [2], [3], [4], [5]]
trap_y = [1, 2, 3, 4, 50]

# %% wrong="a flat list" says="list of rows"
trap_X = [1, 2, 3, 4]
trap_y = [0, 1, 2, 100]

# %% wrong="the prompt's example" says="can fit your table perfectly"
trap_X = [[1], [2], [3], [4]]
trap_y = [0, 1, 5, 6]
