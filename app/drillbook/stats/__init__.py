"""Item analysis: pure statistics on answers."""

from drillbook.stats.items import AnswerColumns, ItemStatistics, item_statistics
from drillbook.stats.parameters import Band, harder_values
from drillbook.stats.patterns import Pattern, WrongAnswer, wrong_answer_patterns

__all__ = [
    "AnswerColumns",
    "Band",
    "ItemStatistics",
    "Pattern",
    "WrongAnswer",
    "harder_values",
    "item_statistics",
    "wrong_answer_patterns",
]
