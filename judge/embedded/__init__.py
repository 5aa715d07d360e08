"""The judge that runs small models in this process."""
