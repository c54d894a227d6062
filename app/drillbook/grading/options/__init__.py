"""What the types with options to pick or place share."""
