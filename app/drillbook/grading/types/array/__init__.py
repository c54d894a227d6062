"""A vector, a matrix or a set, with a tolerance and credit for each entry."""

from drillbook.grading.types.array.key import ArrayKey
from drillbook.grading.types.array.spec import ArraySpec

__all__ = ["ArrayKey", "ArraySpec"]
