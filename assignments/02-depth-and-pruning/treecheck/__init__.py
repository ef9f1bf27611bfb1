"""Helpers for the course's Otter tests. They need nothing but the scientific stack."""
