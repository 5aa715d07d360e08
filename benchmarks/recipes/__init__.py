"""What each rubric's weights are fitted on. benchmarks/fit.py says how to write one."""
