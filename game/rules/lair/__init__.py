"""The Dragons' Lair: its Entrances, tunnels and dens."""
