# %% right="typed as text"
root_drop = "2,000"
hour_mdi = "20%"

# %% right="worked out from shares of the rows"
per_row = np.array([50 - 0.8 * 20 - 0.2 * 70, 0.8 * (20 - 17.5), 0.2 * (70 - 55)])
root_drop = 100 * per_row[0]
hour_mdi = per_row[1:].sum() / per_row.sum()

# %% wrong="counts the splits" says="does not count splits"
root_drop = 2000
hour_mdi = 0.67

# %% wrong="ignores the size of each node" says="Weight each by its rows"
root_drop = 2000
hour_mdi = 0.47

# %% wrong="the drop per row" says="drop per row"
root_drop = 20
hour_mdi = 0.2
