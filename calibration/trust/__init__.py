"""Whether a judge may replace review: its agreement with people, the audit, and certificates."""
