"""The house rules that need words of their own."""
