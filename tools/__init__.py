"""Scripts that make the shipped assets. The game never imports them."""
