"""Which item comes next, and when each falls due."""
