"""A team race. Each pupil's part is a drill, and how far a team has got derives from readings."""
