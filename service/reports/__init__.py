"""What is worked out from verdicts and labels: agreement, pass rates and comparisons."""
