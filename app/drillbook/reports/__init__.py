"""The class overview, item analysis and the gradebook."""
