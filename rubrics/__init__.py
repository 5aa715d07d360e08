"""What is asked. The rubrics themselves are in `builtin/`; the modules here load and run any rubric."""
