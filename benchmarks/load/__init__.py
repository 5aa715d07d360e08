"""Speed, memory and endurance, against a judge on loopback. `python -m benchmarks.load` runs it."""
