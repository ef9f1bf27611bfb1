# %% right="typed as money"
linear_price = "$680"
tree_price = "270 dollars per night"

# %% right="the models as code"
linear_price = np.polyval([30, 80], [20])
tree_price = [135, 190, 270][np.searchsorted([1.5, 2.5], 20)]

# %% right="with cents"
linear_price = "US$680.00/night"
tree_price = 270.0

# %% wrong="no constant term" says="constant term"
linear_price = 30 * 20
tree_price = 270

# %% wrong="capped at the dearest listing" says="It carries on"
linear_price = 500
tree_price = 270

# %% wrong="extends the tree's last step" says="A leaf holds one number"
linear_price = 680
tree_price = 270 + 17 * 80
