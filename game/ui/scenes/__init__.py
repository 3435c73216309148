"""The scenes of the stack, one to a module."""
