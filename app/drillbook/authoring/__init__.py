"""Editing, publishing, importing and regrading the items of a course."""
