"""A made-up class, for trying Treegrade out and for benchmarks."""
