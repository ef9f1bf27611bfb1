"""Tools for those who write the course: prove its tests before students meet them."""
