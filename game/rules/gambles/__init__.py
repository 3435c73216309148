"""What a person is told before they roll: each chance, and where each total comes from.

It reads the effects of every expansion, and no rule of play imports it.
"""
