"""The `probe` command: short trials that show what a model can do. Start at capabilities.py."""
