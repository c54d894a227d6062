"""Drawing, storing and grading the variants of an item."""
