"""One number, within a tolerance or to a precision, perhaps in a form or with a unit."""

from drillbook.grading.types.number.key import NumberKey
from drillbook.grading.types.number.spec import NumberSpec

__all__ = ["NumberKey", "NumberSpec"]
