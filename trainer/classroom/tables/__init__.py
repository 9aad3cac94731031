"""The classroom's tables. They import nothing else of it."""
