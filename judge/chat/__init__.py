"""The chat client (start at client.py), and the judge that is built on it (start at judge.py)."""
