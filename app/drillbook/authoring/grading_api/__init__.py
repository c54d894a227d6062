"""Rendering and grading for other programs. Nothing here is stored."""
