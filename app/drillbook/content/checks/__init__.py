"""`drillbook check`: tests items and courses automatically, by drawing and grading variants."""
