"""A small answer type, as another package would add it: the day of the week."""

from pathlib import Path
from typing import Literal

from drillbook.errors import BadInput
from drillbook.grading.add_ons import AnswerType
from drillbook.grading.base import Expr, Key, Sample, Spec
from drillbook.grading.result import Grade, status_of
from drillbook.grading.views import View

DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


class WeekdayView(View):
    type: Literal["weekday"] = "weekday"
    days: list[str]

    def from_form(self, fields, name):
        return fields.get(f"{name}.day", "")


class WeekdayKey(Key):
    type: Literal["weekday"] = "weekday"
    day: int

    def public(self):
        return WeekdayView(days=DAYS)

    def judge(self, response):
        if response not in DAYS:
            raise BadInput("Name a day.")
        score = float(response == self.reference())
        return Grade(status=status_of(score), score=score)

    def reference(self):
        return DAYS[self.day]

    def samples(self):
        return [Sample(self.reference(), "correct"), Sample(DAYS[self.day - 1], "incorrect")]


class WeekdaySpec(Spec):
    type: Literal["weekday"]
    value: Expr

    def resolve(self, context):
        return WeekdayKey(day=int(context.number(self.value)) % 7, remarks=self.remarks(context))

    def expressions(self):
        return [self.value]


WEEKDAY = AnswerType(WeekdaySpec, WeekdayKey, WeekdayView, Path(__file__).parent)
