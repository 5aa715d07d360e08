"""The agreement report: each judge beside the raters."""
