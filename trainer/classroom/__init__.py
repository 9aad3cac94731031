"""The classroom: classes, class lists, assignments and marks."""
