"""Judges: their interface, the chat and embedded ones, and chains and fallbacks of them."""
