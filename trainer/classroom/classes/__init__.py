"""A teacher's classes: making, sharing, archiving and deleting them."""
