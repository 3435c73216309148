"""Divine Characters: seats with no piece, which play cards on the land and its Mortals."""
