# %% right="one column at a time"
def encode_like(rows, columns):
    out = pd.DataFrame(index=rows.index)
    for name in columns:
        if name in rows:
            out[name] = rows[name]
        else:
            source = "borough" if name.startswith("borough_") else "room_type"
            out[name] = rows[source] == name[len(source) + 1 :]
    return out


# %% right="dictionaries"
def encode_like(rows, columns):
    records = []
    for row in rows.to_dict("records"):
        row["borough_" + row["borough"]] = row["room_type_" + row["room_type"]] = 1
        records.append([row.get(name, 0) for name in columns])
    return pd.DataFrame(records, columns=columns)


# %% wrong="drops the first level again" says="lost its borough"
def encode_like(rows, columns):
    return pd.get_dummies(rows, drop_first=True).reindex(columns=columns, fill_value=0)


# %% wrong="absent levels become NaN" says="has NaN in it"
def encode_like(rows, columns):
    return pd.get_dummies(rows).reindex(columns=columns)


# %% wrong="encodes only the borough" says="Are both `room_type` and `borough` encoded"
def encode_like(rows, columns):
    return pd.get_dummies(rows, columns=["borough"]).reindex(columns=columns, fill_value=0)
