"""The built-in rubrics. `NAME.yaml` is the wording, and `NAME.py`, if there is one, is the logic."""
