# %% right="capitals"
team_north, team_east, team_south, team_west = "BDCA"

# %% right="with brackets"
team_north = "(b)"
team_east = "d."
team_south = "option c"
team_west = ["a"]

# %% wrong="swaps bagging and boosting" says="misses even on its training rows"
team_north, team_east, team_south, team_west = "a", "d", "c", "b"

# %% wrong="boosts the noise" says="identical features"
team_north, team_east, team_south, team_west = "b", "d", "b", "a"
