"""A Divinity at the table: its hand, its Power, and the aiming of its cards."""
