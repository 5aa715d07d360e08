"""Blind review, and the labels that come of it."""
