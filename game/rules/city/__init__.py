"""The City: what its Law, stables and gaming table add to the vocabulary."""
