"""The types of assignment: what each asks of a pupil, and where their work is found."""
