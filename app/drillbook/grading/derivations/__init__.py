"""How `steps` reads working, checks its lines, and tells progress from padding."""
