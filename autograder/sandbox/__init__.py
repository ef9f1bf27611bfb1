"""Run untrusted cells, and answer requests for their values and calls."""
