"""Reading made-up listings in the layouts that Inside Airbnb has used."""

import gzip
import math

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.datasets import cells, sheet
from autograder.datasets.inside_airbnb import import_listings, read_listings
from autograder.errors import UserError

NEWER = """\
id,name,description,host_name,neighbourhood_group_cleansed,latitude,longitude,room_type,\
accommodates,bathrooms,bathrooms_text,bedrooms,price,number_of_reviews,review_scores_rating
1,Loft,"Airy, ""bright""
and quiet",Zoë,Manhattan,40.751234,-73.98559,Entire home/apt,6,,2.5 baths,3,"$1,200.00",1204,4.87
2,Home in Queens · ★4.5 · Studio · 1 bed · 1 bath,,Al,Queens,40.7,-73.8,Private room,1,,\
Shared half-bath,,$45.00,0,
3,Condo in Bronx · 2 bedrooms · 3 beds · 1 bath,,Bo,Bronx,40.85,-73.9,Entire home/apt,4,1.0,\
1 bath,,,2,5.0
"""
OLDER = """\
price,bedrooms,bathrooms,accommodates,number_of_reviews,latitude,longitude,room_type,borough,\
review_scores_rating,cleaning_fee
150,1,1.5,2,0,40.809,-73.942,Private room,Manhattan,,75
1200,2,1,3,279,40.685,-73.959,Entire home/apt,Staten Island,90,
"""


@pytest.fixture
def saved(tmp_path):
    def save(content, name="download.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def test_a_newer_download(saved):
    table = read_listings(saved(gzip.compress(NEWER.encode()), "listings.csv.gz"))
    want = {
        "price": [1200, 45, math.nan],
        "bedrooms": [3, 0, 2],
        "bathrooms": [2.5, 0.5, 1],
        "accommodates": [6, 1, 4],
        "number_of_reviews": [1204, 0, 2],
        "latitude": [40.7512, 40.7, 40.85],
        "longitude": [-73.9856, -73.8, -73.9],
        "room_type": ["Entire home/apt", "Private room", "Entire home/apt"],
        "borough": ["Manhattan", "Queens", "Bronx"],
        "review_scores_rating": [97.4, math.nan, 100],
        "cleaning_fee": [math.nan] * 3,
    }
    pd.testing.assert_frame_equal(table, pd.DataFrame(want, index=[2, 4, 5]), check_dtype=False)


RESAVED = {
    "semicolons and decimal commas": OLDER.replace(",", ";").replace(".", ","),
    "tabs": OLDER.replace(",", "\t"),
    "a title and empty rows": "Listings, May\n\n" + OLDER.replace("\n", "\n,,,\n\n"),
    "Windows": "\ufeff" + OLDER.replace("\n", "\r\n"),
    "capitals": OLDER.upper(),
    "spaces": OLDER.replace("_", " ").replace(",", " , "),
    "written-out gaps": OLDER.replace(",,", ",N/A,").replace(",\n", ",NA\n"),
    "money": OLDER.replace("1200", '"$1,200"').replace(",75", ",$75.00"),
}


@pytest.mark.parametrize("text", RESAVED.values(), ids=RESAVED)
def test_a_resaved_table_reads_the_same(saved, text):
    clean = read_listings(saved(OLDER))
    assert clean[["price", "latitude"]].to_numpy().tolist() == [[150, 40.809], [1200, 40.685]]
    assert read_listings(saved(text)).to_csv(index=False) == clean.to_csv(index=False)


BAD = {
    "does not start with headings": "",
    "summary table": "name,neighbourhood_group,latitude,longitude,room_type,price\n",
    "no `bathrooms` column": OLDER.replace("bathrooms", "sinks"),
    "two `price` columns": OLDER.replace("cleaning_fee", "Price"),
    "line 2: `price` is 'ask me'": OLDER.replace("150", "ask me"),
    "line 2: `price` is '€150'": OLDER.replace("150", "€150"),
    "line 3: `bedrooms` is '-2'": OLDER.replace("1200,2", "1200,-2"),
    "line 3: `borough` is 'Camden'": OLDER.replace("Staten Island", "Camden"),
    "line 4: `bathrooms_text`": NEWER.replace("Shared half-bath", "outside"),
    "names no borough": OLDER.replace("Manhattan", "").replace("Staten Island", ""),
    "line 3: 8 cells under 11": OLDER[: OLDER.index("/apt")],
    "line 3: 12 cells under 11": OLDER.replace("1200", "1,200").replace("90,", "90,5"),
    "line 2: too large": OLDER.replace("150", "1" * sheet.MAX_LINE),
}


@pytest.mark.parametrize("message", BAD)
def test_bad_input_is_refused_with_its_cause(saved, message):
    with pytest.raises(UserError, match=message):
        read_listings(saved(BAD[message]))


@pytest.mark.parametrize("content", [gzip.compress(OLDER.encode())[:-20], OLDER.encode()])
def test_a_broken_gzip_file(saved, content):
    with pytest.raises(UserError, match="not a whole gzip file"):
        read_listings(saved(content, "listings.csv.gz"))


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_LINES", "MAX_CHARACTERS"])
def test_a_table_past_a_limit(saved, monkeypatch, limit):
    monkeypatch.setattr(sheet, limit, 1)
    with pytest.raises(UserError, match="too large"):
        read_listings(saved(OLDER))


def test_every_row_left_out_is_accounted_for(saved):
    header, usable, _ = OLDER.splitlines()
    extra = [usable, usable.replace("150,1,", "150,,"), *(f"{p}{usable[3:]}" for p in (9, 10, 500))]
    imported = import_listings(saved(OLDER + "\n".join(extra)), seed=0, rows=10, fewest=3)
    assert imported.report[:5] == [
        "Read 7 listings.",
        "Left out 1 with no `bedrooms`.",
        "Left out 2 priced outside 10 to 500 dollars.",
        "Left out 1 that repeat an earlier row.",
        "Kept 3 of the 3 usable listings.",
    ]
    assert imported.files["listings.csv"].decode().startswith(header)


def test_a_download_without_prices_says_so(saved):
    text = NEWER.replace('"$1,200.00"', "").replace("$45.00", "")
    with pytest.raises(UserError, match="0 usable listings.*3 with no `price`"):
        import_listings(saved(text), seed=0, rows=10, fewest=1)


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, 999_999_999), st.sampled_from([",.", ".,", " ,", "'."]))
def test_money_reads_the_same_in_any_grouping(cents, marks):
    text = f"${cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert cells.READERS["price"](text) == cents / 100


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("0123456789$,.-+e infa", max_size=9))
def test_any_text_is_a_price_in_range_or_is_refused(text):
    try:
        assert 0 <= cells.READERS["price"](text) <= 10_000_000
    except ValueError as error:
        assert str(error).startswith("a number from")
