"""Scripts that make assets, docs and releases, or measure the game. It never imports them."""
