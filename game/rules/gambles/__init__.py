"""What a person is told before they roll: each chance, and where each total comes from."""
