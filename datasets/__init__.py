"""What is graded: the item, label and verdict records, and the readers of users' files."""
