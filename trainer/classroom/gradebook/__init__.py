"""Marks, on a page and as a file for another gradebook."""
