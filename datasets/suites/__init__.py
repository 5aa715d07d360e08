"""Suites of frozen cases, and the ones that ship."""
