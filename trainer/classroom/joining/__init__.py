"""How pupils get in: the address, the join code, and coming back without a cookie."""
