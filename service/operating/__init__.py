"""Keeping a service running: its worker, costs, tokens and backups."""
