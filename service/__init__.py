"""The operations (import, grade, review, report, export) that the API and the command line share."""
