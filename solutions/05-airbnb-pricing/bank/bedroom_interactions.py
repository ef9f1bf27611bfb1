# %% right="a loop over a copy"
def add_interactions(X):
    wide = X.copy()
    for name in X:
        if name[:8] == "borough_":
            wide["bedrooms_x_" + name] = wide[name] * wide.bedrooms
    return wide


# %% right="all at once, new columns first"
def add_interactions(X):
    products = X.filter(regex="^borough_").mul(X["bedrooms"], axis=0).add_prefix("bedrooms_x_")
    return pd.concat([products, X], axis=1)


# %% wrong="changes its argument" says="changed the table"
def add_interactions(X):
    for name in X.filter(like="borough_"):
        X["bedrooms_x_" + name] = X["bedrooms"] * X[name]
    return X


# %% wrong="every indicator" says="too many columns"
def add_interactions(X):
    return X.join(X.filter(like="_").mul(X["bedrooms"], axis=0).add_prefix("bedrooms_x_"))


# %% wrong="a fixed list of boroughs" says="interaction is missing"
def add_interactions(X):
    names = [f"borough_{b}" for b in ["Brooklyn", "Manhattan", "Queens", "Staten Island"]]
    return X.assign(**{f"bedrooms_x_{n}": X["bedrooms"] * X[n] for n in names if n in X})
