"""Answer types: one module for each, with its spec, its key and its grading.

Names load on first use, so that the client can import `result` and `views` without NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from drillbook.grading.base import Context, Key, Sample, Spec
    from drillbook.grading.registry import AnswerKey, AnswerSpec, preview, readings
    from drillbook.grading.result import Grade, GradeError, Reading, Response, Status, status_of
    from drillbook.grading.stateless import grade_spec
    from drillbook.grading.views import PublicView

__all__ = [
    "AnswerKey",
    "AnswerSpec",
    "Context",
    "Grade",
    "GradeError",
    "Key",
    "PublicView",
    "Reading",
    "Response",
    "Sample",
    "Spec",
    "Status",
    "grade_spec",
    "preview",
    "readings",
    "status_of",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name in __all__:
            for lightest_first in ("result", "views", "base", "registry", "stateless"):
                module = import_module(f"{__name__}.{lightest_first}")
                if hasattr(module, name):
                    globals()[name] = getattr(module, name)
                    return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
