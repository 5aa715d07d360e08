"""Has the models under test write their rolls."""
