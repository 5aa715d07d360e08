"""Finds out what a model can do."""
