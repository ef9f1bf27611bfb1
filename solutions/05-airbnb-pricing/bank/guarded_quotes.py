# %% right="row by row"
def guarded_quotes(model, X_seen, X_new):
    quotes = []
    for i in range(len(X_new)):
        row = X_new.iloc[[i]]
        known = all(X_seen[c].min() <= row[c].iloc[0] <= X_seen[c].max() for c in X_seen)
        quotes.append(model.predict(row)[0] if known else float("nan"))
    return quotes


# %% right="clipping changes nothing"
def guarded_quotes(model, X_seen, X_new):
    inside = X_new.clip(X_seen.min(), X_seen.max(), axis=1).eq(X_new).all(axis=1)
    return pd.Series(model.predict(X_new), index=X_new.index).where(inside)


# %% wrong="only the maximum" says="has a minimum too"
def guarded_quotes(model, X_seen, X_new):
    return np.where((X_new > X_seen.max()).any(axis=1), np.nan, model.predict(X_new))


# %% wrong="all for any" says="One column outside its own range"
def guarded_quotes(model, X_seen, X_new):
    outside = (X_new < X_seen.min()) | (X_new > X_seen.max())
    return np.where(outside.all(axis=1), np.nan, model.predict(X_new))


# %% wrong="the edges are outside" says="equal to the maximum"
def guarded_quotes(model, X_seen, X_new):
    inside = (X_new > X_seen.min()) & (X_new < X_seen.max())
    return np.where(inside.all(axis=1), model.predict(X_new), np.nan)
