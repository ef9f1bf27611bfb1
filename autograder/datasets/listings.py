"""What the course's listings look like, wherever they come from."""

import pandas as pd

PREDICTORS = [
    "bedrooms",
    "bathrooms",
    "accommodates",
    "number_of_reviews",
    "latitude",
    "longitude",
    "room_type",
    "borough",
]
OPTIONAL = ["review_scores_rating", "cleaning_fee"]
COLUMNS = ["price", *PREDICTORS, *OPTIONAL]
PRICES = (10, 500)
WITHHELD_SHARE = 0.2
SOURCE_NOTE = "listings_source.txt"

# One of these goes to students. It must not name the seed, which gives away the withheld prices.
SIMULATED = """\
These listings are SIMULATED: no row describes a real home.
The simulation was calibrated on summaries of New York City listings from Inside Airbnb
(insideairbnb.com, September 2019, CC BY 4.0).
"""
REAL = """\
These listings are REAL, imported by your instructor. Please do not republish them.
Data: Inside Airbnb (insideairbnb.com), New York City, CC BY 4.0. Changes: a sample of the rows
and columns, prices from 10 to 500 dollars only, positions rounded, ratings put out of 100.
Neither Inside Airbnb nor Airbnb endorses this course.
"""


def listing_files(table: pd.DataFrame, note: str) -> dict[str, bytes]:
    """Divide a table, already in random order, between the handout and the grader."""
    withheld = round(len(table) * WITHHELD_SHARE)
    return {
        "listings.csv": _csv(table.iloc[:-withheld]),
        "listings_withheld.csv": _csv(table.iloc[-withheld:]),
        SOURCE_NOTE: note.encode(),
    }


def _csv(table: pd.DataFrame) -> bytes:
    return table[COLUMNS].to_csv(index=False, float_format="%.10g", lineterminator="\n").encode()
