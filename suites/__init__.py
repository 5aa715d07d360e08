"""Suite files, and the bundled suites. `rolling/` has the tested models write their replies."""
