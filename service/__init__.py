"""The operations (import, grade, label, report, export), written once for the API and the CLI."""
