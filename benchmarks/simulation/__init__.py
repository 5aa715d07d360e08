"""Synthetic judges and raters, put through the product's own statistics."""
