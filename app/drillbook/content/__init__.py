"""Items and courses: their schema, loading them, drawing variants, grading and checking them."""

from drillbook.content.checks.course import check_course
from drillbook.content.checks.item import check_item
from drillbook.content.loading.loader import (
    ItemSource,
    LoadedCourse,
    is_source,
    load_courses,
    load_texts,
    parse_course,
    parse_item,
)
from drillbook.content.schema.course import Course, PhaseSpec, PlanSpec, Rule
from drillbook.content.schema.fields import as_id, is_id
from drillbook.content.schema.item import Item
from drillbook.content.variants.drawing import draw
from drillbook.content.variants.regrading import redraw
from drillbook.content.variants.scoring import Graded, combine, grade_variant
from drillbook.content.variants.stored import readable
from drillbook.content.variants.variant import Variant

__all__ = [
    "Course",
    "Graded",
    "Item",
    "ItemSource",
    "LoadedCourse",
    "PhaseSpec",
    "PlanSpec",
    "Rule",
    "Variant",
    "as_id",
    "check_course",
    "check_item",
    "combine",
    "draw",
    "grade_variant",
    "is_id",
    "is_source",
    "load_courses",
    "load_texts",
    "parse_course",
    "parse_item",
    "readable",
    "redraw",
]
