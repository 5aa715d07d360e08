"""What is asked: one module per rubric, with its wording in a YAML file beside it."""
