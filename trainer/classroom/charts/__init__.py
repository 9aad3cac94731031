"""How a whole class is getting on at one kind of drill."""
