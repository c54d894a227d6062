"""What the types that take formulas share."""
