"""What a class is doing at this moment."""
