# %% right="an explicit baseline"
def bedroom_premium(coefficients, borough):
    name = "bedrooms_x_borough_" + borough
    if name in coefficients.index:
        return float(coefficients[name] + coefficients["bedrooms"])
    return float(coefficients["bedrooms"])


# %% right="the difference of two quotes"
def bedroom_premium(coefficients, borough):
    def quote(beds):
        row = {"bedrooms": beds, f"borough_{borough}": 1, f"bedrooms_x_borough_{borough}": beds}
        return sum(weight * row.get(name, 0) for name, weight in coefficients.items())

    return quote(3) - quote(2)


# %% wrong="the interaction alone" says="interaction alone"
def bedroom_premium(coefficients, borough):
    return coefficients.get(f"bedrooms_x_borough_{borough}", 0)


# %% wrong="adds the borough's own term" says="whatever the number of bedrooms"
def bedroom_premium(coefficients, borough):
    return coefficients["bedrooms"] + coefficients.filter(like=borough).sum()


# %% wrong="nothing in the baseline" says="wrong for the baseline borough"
def bedroom_premium(coefficients, borough):
    name = f"bedrooms_x_borough_{borough}"
    return coefficients["bedrooms"] + coefficients[name] if name in coefficients else 0
