"""Speed, memory and endurance, against a judge on loopback."""
