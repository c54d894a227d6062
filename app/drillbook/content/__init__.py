"""Items and courses: their schema, loading them, drawing variants, grading and checking them."""

from drillbook.content.checks import CourseReport, ItemReport, check_course, check_item
from drillbook.content.loading.loader import (
    ItemSource,
    LoadedCourse,
    is_source,
    load_courses,
    load_texts,
    parse_course,
    parse_item,
)
from drillbook.content.scaffold import template
from drillbook.content.schema.course import (
    Course,
    MisconceptionSpec,
    PhaseSpec,
    PlanSpec,
    Rule,
    Topic,
)
from drillbook.content.schema.fields import Kind, as_id, is_id
from drillbook.content.schema.item import Item, Part
from drillbook.content.variants.drawing import draw
from drillbook.content.variants.regrading import redraw
from drillbook.content.variants.scoring import Graded, combine, grade_variant
from drillbook.content.variants.stored import readable
from drillbook.content.variants.variant import Variant, VariantPart

__all__ = [
    "Course",
    "CourseReport",
    "Graded",
    "Item",
    "ItemReport",
    "ItemSource",
    "Kind",
    "LoadedCourse",
    "MisconceptionSpec",
    "Part",
    "PhaseSpec",
    "PlanSpec",
    "Rule",
    "Topic",
    "Variant",
    "VariantPart",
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
    "template",
]
