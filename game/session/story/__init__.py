"""What a game comes to, looking back: each hero's rise, the turning points, and the luck."""
