"""Work that a teacher sets, and how far each pupil has got with it."""
