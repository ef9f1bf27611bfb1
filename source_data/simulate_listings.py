"""Simulated short-stay listings in New York City. No row describes a real home.

The constants are rounded summaries of a real table, tuned until the course's lessons hold on a
much smaller one. README.md gives the source and compares the two.
"""

import numpy as np
import pandas as pd
from numpy.random import Generator

ENTIRE, PRIVATE, SHARED, HOTEL = "Entire home/apt", "Private room", "Shared room", "Hotel room"

# Each district is a tilted cloud of points. `entire` is its share of entire homes, and `price` is
# what a plain entire home for two costs there.
DISTRICTS = pd.DataFrame(
    [
        ("Manhattan", 24, 40.709, -74.007, 0.004, 0.005, 0.4, 0.73, 175),  # Financial District
        ("Manhattan", 92, 40.724, -73.990, 0.005, 0.007, -0.1, 0.63, 160),  # the Villages
        ("Manhattan", 65, 40.743, -73.990, 0.005, 0.009, 0.0, 0.75, 175),  # Chelsea
        ("Manhattan", 71, 40.762, -73.985, 0.006, 0.008, -0.3, 0.63, 170),  # Midtown
        ("Manhattan", 52, 40.775, -73.960, 0.008, 0.010, -0.3, 0.72, 140),  # beside the park
        ("Manhattan", 64, 40.800, -73.954, 0.006, 0.010, 0.0, 0.46, 112),  # Morningside
        ("Manhattan", 46, 40.823, -73.946, 0.007, 0.005, 0.2, 0.35, 92),  # Harlem
        ("Manhattan", 19, 40.854, -73.933, 0.009, 0.007, 0.9, 0.35, 82),  # Washington Heights
        ("Brooklyn", 98, 40.716, -73.952, 0.008, 0.007, 0.0, 0.50, 125),  # Williamsburg
        ("Brooklyn", 56, 40.680, -73.985, 0.010, 0.009, 0.1, 0.67, 122),  # Park Slope
        ("Brooklyn", 89, 40.683, -73.951, 0.008, 0.009, -0.2, 0.48, 92),  # Bedford-Stuyvesant
        ("Brooklyn", 83, 40.694, -73.924, 0.007, 0.009, -0.2, 0.32, 83),  # Bushwick
        ("Brooklyn", 42, 40.649, -73.956, 0.010, 0.013, 0.0, 0.46, 80),  # Flatbush
        ("Brooklyn", 22, 40.668, -73.903, 0.015, 0.017, 0.1, 0.41, 75),  # East New York
        ("Brooklyn", 14, 40.635, -74.013, 0.012, 0.012, 0.3, 0.33, 75),  # Bay Ridge
        ("Brooklyn", 10, 40.597, -73.963, 0.012, 0.018, 0.1, 0.43, 80),  # Sheepshead Bay
        ("Queens", 61, 40.757, -73.914, 0.010, 0.016, 0.0, 0.36, 92),  # Astoria
        ("Queens", 26, 40.711, -73.878, 0.015, 0.022, 0.0, 0.34, 78),  # Ridgewood
        ("Queens", 15, 40.754, -73.817, 0.015, 0.025, 0.0, 0.31, 82),  # Flushing
        ("Queens", 16, 40.687, -73.775, 0.017, 0.025, -0.1, 0.38, 80),  # Jamaica
        ("Queens", 5, 40.591, -73.796, 0.008, 0.027, 0.9, 0.60, 95),  # the Rockaways
        ("Bronx", 23, 40.848, -73.884, 0.022, 0.024, 0.4, 0.35, 76),
        ("Staten Island", 7, 40.605, -74.115, 0.025, 0.028, 0.6, 0.49, 75),
    ],
    columns=["borough", "weight", "lat", "lon", "lat_sd", "lon_sd", "tilt", "entire", "price"],
)
# Relative frequency of 0, 1, 2... bedrooms.
HOME_BEDROOMS = [165, 510, 235, 71, 14, 4, 1]
ROOM_BEDROOMS = [20, 945, 25, 7, 3]
ROOM_DISCOUNT = {ENTIRE: 1.0, HOTEL: 1.0, PRIVATE: 0.68, SHARED: 0.5}


def simulate(seed: int, count: int) -> pd.DataFrame:
    """Like a real table, this has a few listings dearer than the course keeps."""
    rng = np.random.default_rng(seed)
    district = DISTRICTS.iloc[_pick(rng, DISTRICTS.weight, count)].reset_index(drop=True)
    room_type = _room_types(rng, district)
    table = pd.DataFrame(
        {
            **_sizes(rng, room_type),
            **_reviews(rng, count),
            **_positions(rng, district),
            "room_type": room_type,
            "borough": district.borough,
        }
    )
    # What photographs would show and no column does. It lifts the price and the cleaning fee.
    polish = rng.normal(size=count)
    table["price"] = _prices(rng, table, district, polish)
    table["cleaning_fee"] = _cleaning_fees(rng, table, district, polish)
    return table


def _pick(rng: Generator, weights: list[int] | pd.Series, count: int) -> np.ndarray:
    return rng.choice(len(weights), size=count, p=np.divide(weights, sum(weights)))


def _room_types(rng: Generator, district: pd.DataFrame) -> np.ndarray:
    draw = rng.random(len(district))
    hotels = np.where(district.price > 150, 0.025, 0.003)
    return np.select(
        [draw < district.entire, draw > 0.975, draw > 0.975 - hotels],
        [ENTIRE, SHARED, HOTEL],
        PRIVATE,
    )


def _positions(rng: Generator, district: pd.DataFrame) -> dict[str, pd.Series]:
    north, east = rng.normal(size=(2, len(district)))
    east = district.tilt * north + np.sqrt(1 - district.tilt**2) * east
    return {
        "latitude": (district.lat + district.lat_sd * north).round(4),
        "longitude": (district.lon + district.lon_sd * east).round(4),
    }


def _sizes(rng: Generator, room_type: np.ndarray) -> dict[str, np.ndarray]:
    count, entire = len(room_type), room_type == ENTIRE
    bedrooms = np.where(entire, _pick(rng, HOME_BEDROOMS, count), _pick(rng, ROOM_BEDROOMS, count))
    bedrooms[room_type == SHARED] = 1
    usual_guests = np.where(
        entire, np.maximum(2.35, 0.95 + 1.8 * bedrooms), np.clip(0.6 + 1.15 * bedrooms, 1.75, 3)
    )
    spread = np.where(entire & (bedrooms > 1), 0.26, 0.33)
    guests = np.clip(np.round(usual_guests * rng.lognormal(0, spread)), 1, 16)
    # A room's extra bathrooms belong to a large shared flat, and add nothing to its price.
    extra = rng.poisson(np.where(entire, 0.02 + 0.25 * np.maximum(bedrooms - 1, 0) ** 1.5, 0.17))
    bathrooms = 1 + extra - 0.5 * ((extra > 0) & (rng.random(count) < 0.38))
    return {
        "bedrooms": bedrooms,
        "bathrooms": np.minimum(bathrooms, np.maximum(bedrooms, 3)),
        "accommodates": guests,
    }


def _reviews(rng: Generator, count: int) -> dict[str, np.ndarray]:
    reviews = rng.negative_binomial(0.39, 0.39 / (0.39 + 24), count)
    # An average of few stays is erratic; an average of many settles near 94.
    steadiness = np.minimum(0.25 * np.maximum(reviews, 1) ** 0.5, 2.3)
    rating = np.maximum(20, np.round(100 - rng.gamma(steadiness, 6.1 / steadiness)))
    unrated = rng.random(count) < 0.16**reviews
    return {"number_of_reviews": reviews, "review_scores_rating": np.where(unrated, np.nan, rating)}


def _prices(
    rng: Generator, table: pd.DataFrame, district: pd.DataFrame, polish: np.ndarray
) -> pd.Series:
    """Effects multiply, so a bedroom is worth more dollars in a dear district than a cheap one."""
    rooms = 0.12 * np.maximum(table.bedrooms - 1, 0) + 0.2 * (table.bathrooms - 1)
    usual = (
        1.09
        * district.price
        * table.room_type.map(ROOM_DISCOUNT)
        * (table.accommodates / 2) ** 0.27
        * np.exp(rooms * (table.room_type == ENTIRE))
        * np.where(table.number_of_reviews == 0, 1.1, 1)  # Hopeful prices attract no guests.
    )
    spread = np.where(table.number_of_reviews == 0, 0.35, 0.27)
    whim = 0.7 * polish + 0.7 * rng.normal(size=len(table))
    price = usual * np.exp(spread * whim)
    # Most hosts ask for a round figure.
    step = np.where(rng.random(len(table)) < 0.7, 5, 1)
    return (price / step).round() * step


def _cleaning_fees(
    rng: Generator, table: pd.DataFrame, district: pd.DataFrame, polish: np.ndarray
) -> pd.Series:
    count, entire = len(table), table.room_type == ENTIRE
    usual = np.where(entire, 60, 32) * (district.price / 115) ** 0.5
    fee = usual * (table.accommodates / 2) ** 0.4 * rng.lognormal(0.2 * polish, 0.48)
    fee = (5 * (fee / 5).round()).mask(rng.random(count) < 0.04, 0)
    # New hosts, and those who let a room, are the likeliest to leave the fee out.
    left_out = (0.06 + 0.34 / (1 + table.number_of_reviews / 3.5)) * np.where(entire, 0.77, 1.27)
    return fee.mask(rng.random(count) < left_out)
