"""The pupils of a class: listing, changing and merging them, and their login cards."""
