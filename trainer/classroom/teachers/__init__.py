"""Who may teach: the first teacher, and those whom teachers invite."""
