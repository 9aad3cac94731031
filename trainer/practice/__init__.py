"""The drill engine: a plain library, with no database, clock or chance of its own."""
