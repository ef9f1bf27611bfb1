"""Make the tables in `source_data/`: from a seed, or from a download of real listings."""
