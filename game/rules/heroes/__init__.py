"""What the further Characters add to the vocabulary."""
