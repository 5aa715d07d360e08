"""Judges that are chat models behind an API."""
