"""The pupils of a class: their places, their accounts and their login cards."""
