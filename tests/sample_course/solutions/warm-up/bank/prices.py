# %% right="plain Python"
mean_price = sum(flats["price"]) / len(flats)
top_price = max(flats["price"])

# %% right="describe"
mean_price, top_price = flats["price"].describe()[["mean", "max"]]

# %% wrong="the wrong column" says="not the mean of the price column"
mean_price = flats["bedrooms"].mean()
top_price = flats["price"].max()

# %% wrong="the first row" says="not the largest price"
mean_price = flats["price"].mean()
top_price = flats["price"][0]
