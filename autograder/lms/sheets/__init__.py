"""One module for each LMS's grade file. To add one, define its `LMS` and list it in `export`."""
