"""Whether to trust a judge: agreement with people, and the gate. Records in, records out."""
