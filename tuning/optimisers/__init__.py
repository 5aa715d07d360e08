"""The search for a better version, and its test. Nothing here reads or writes the database."""
