"""The charts of the progress page. Each module works out its numbers, and draws them."""
