"""Combat and Psychic Combat, against creatures and between Characters."""
