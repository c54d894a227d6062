"""Item analysis: pure statistics on answers."""

from drillbook.stats.items import AnswerColumns, ItemStatistics, item_statistics
from drillbook.stats.parameters import harder_values
from drillbook.stats.patterns import WrongResponse, wrong_answer_patterns

__all__ = [
    "AnswerColumns",
    "ItemStatistics",
    "WrongResponse",
    "harder_values",
    "item_statistics",
    "wrong_answer_patterns",
]
