"""What the deterministic checks measure."""
