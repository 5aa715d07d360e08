"""Items in and out: importing, a dry run of it, and exporting."""
