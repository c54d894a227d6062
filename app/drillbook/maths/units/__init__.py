"""Physical units: their names, how people type them, and conversion between them."""
