"""Ranking models and presets by comparing their replies in pairs."""
