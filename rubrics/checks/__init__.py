"""The base classes and helpers of the checks, which find faults without a model."""
