"""The HTTP service: its routes, its pages and its middleware."""
