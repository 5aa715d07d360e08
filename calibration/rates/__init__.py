"""Pass rates of the models under test, with their intervals."""
