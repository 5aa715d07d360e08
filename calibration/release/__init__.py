"""The release gate: whether a run is worse than its baseline."""
