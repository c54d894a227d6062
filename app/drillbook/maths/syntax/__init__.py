"""From typed text to a syntax tree, and back to LaTeX."""
