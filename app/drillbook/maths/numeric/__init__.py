"""Numbers and arrays: reading them, and evaluating formulas on them."""
