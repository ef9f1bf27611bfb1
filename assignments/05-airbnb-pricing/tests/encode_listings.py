import numpy as np
import pandas as pd
from otter.test_files import test_case
from treecheck.compare import call, expect
OK_FORMAT = False
name = 'encode_listings'
points = 2
all_or_nothing = True

def rows_of(*listings):
    """Listings from (bedrooms, room type, borough), with every column of the real table."""
    bedrooms, room_types, boroughs = zip(*listings, strict=True)
    steps = np.arange(len(listings))
    table = {'price': 100 + 5 * steps, 'bedrooms': bedrooms, 'bathrooms': 1 + steps / 2, 'accommodates': 2 + steps, 'number_of_reviews': 7 * steps, 'latitude': 40.7 + steps / 100, 'longitude': -73.9 - steps / 100, 'room_type': room_types, 'borough': boroughs, 'review_scores_rating': np.nan, 'cleaning_fee': 40.0}
    return pd.DataFrame(table, index=90 - 3 * steps)

def encoded(encode_like, rows, columns):
    got = call(encode_like, rows, columns)
    assert isinstance(got, pd.DataFrame), '`encode_like` should return a DataFrame.'
    assert list(got.columns) == columns, 'The result must have exactly the names in `columns`, in that order: add the missing ones and drop the rest.'
    assert len(got) == len(rows), 'The result should have one row for each row of `rows`.'
    assert got.notna().all().all(), 'The result has NaN in it. An indicator for a level that no row has should be 0.'
    return got.to_numpy(dtype=float)

@test_case(name='the worked example', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_example(encode_like):
    columns = ['bedrooms', 'borough_Brooklyn', 'borough_Queens']
    got = encoded(encode_like, rows_of((2, 'Private room', 'Queens')), columns)
    expect(got, [[2, 0, 1]], f'The example became {got[0].tolist()}; expected [2, 0, 1].', mistakes={"The listing lost its borough. With `drop_first=True`, a lone listing's only level is the first, and is dropped.": [[2, 0, 0]]})
