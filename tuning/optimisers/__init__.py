"""The search for a better version, and its test. Nothing here touches the store."""
