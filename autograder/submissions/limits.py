"""What one student may hand in. Each limit is well above what real classes bring."""

MB = 1024 * 1024

NOTEBOOK_BYTES = 64 * MB
CELLS = 5_000
JSON_DEPTH = 200
JSON_BRACKETS = 4_000_000  # an empty list costs 3 bytes in the file and 64 in memory

ZIP_BYTES = 256 * MB  # a student's zip; a class's download may be any size
ZIP_INDEX_BYTES = 16 * MB  # any zip's table of contents: about 150,000 files
ZIP_DEPTH = 4
UNPACKED_BYTES = 512 * MB  # the notebooks and zips of one attempt, together
FOLDER_DEPTH = 32
FILES = 50_000
NOTEBOOKS = 25

TABLE_BYTES = 32 * MB  # a roster or grade template, unpacked
TABLE_CELLS = 5_000_000


def megabytes(size: int) -> str:
    return f"{size / MB:,.0f} MB"
