"""`drillbook check`: tests items and courses automatically, by drawing and grading variants."""

from drillbook.content.checks.course import CourseReport, check_course
from drillbook.content.checks.item import DRAWS, ItemReport, check_item

__all__ = ["DRAWS", "CourseReport", "ItemReport", "check_course", "check_item"]
