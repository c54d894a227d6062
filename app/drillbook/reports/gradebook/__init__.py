"""The gradebook: cells and totals, changes by staff, credit for practice, and exports."""
