"""What `normal` knows of a walled town: its Law, shops, Offices, and the ways in and out."""
