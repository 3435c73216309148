"""Everything on screen. It holds no rule."""
