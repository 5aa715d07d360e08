"""Statistics for ranking contestants from comparisons in pairs."""
