"""What a teacher does with marks: the gradebook, its files, the topics and the reports."""
