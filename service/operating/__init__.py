"""Keeping a service running: its worker, health, costs, tokens and backups."""
