"""What a plot shows. It travels inside Markdown, as a fenced block of JSON."""

import json
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

MAX_SERIES = 8
MAX_POINTS = 2_000

_Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e100, le=1e100)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class PlotAxis(Frozen):
    """An axis; its label may hold maths."""

    label: str = ""
    log: bool = False


class PlotSeries(Frozen):
    """One line, cloud of points or set of bars. Names as `x` make an axis of categories."""

    type: Literal["line", "points", "bars"] = "line"
    label: str = ""
    x: list[_Number] | list[str] = Field(min_length=1, max_length=MAX_POINTS)
    y: list[_Number] = Field(min_length=1, max_length=MAX_POINTS)

    @model_validator(mode="after")
    def _pairs_up(self) -> Self:
        if len(self.x) != len(self.y):
            raise ValueError(f"x has {len(self.x)} values but y has {len(self.y)}")
        return self

    @property
    def named(self) -> bool:
        """Whether `x` holds categories."""
        return isinstance(self.x[0], str)


class Plot(Frozen):
    """Series on one pair of axes."""

    title: str = ""
    x: PlotAxis = PlotAxis()
    y: PlotAxis = PlotAxis()
    series: list[PlotSeries] = Field(min_length=1, max_length=MAX_SERIES)

    @model_validator(mode="after")
    def _fits_the_axes(self) -> Self:
        if len({series.named for series in self.series}) > 1:
            raise ValueError("x must be names in every series, or numbers in every series")
        for series in self.series:
            for name, axis, values in (("x", self.x, series.x), ("y", self.y, series.y)):
                if axis.log and any(isinstance(v, str) or v <= 0 for v in values):
                    raise ValueError(f"a log axis needs every {name} to be a number above zero")
        return self

    def texts(self) -> list[str]:
        """Those that are Markdown."""
        return [self.title, self.x.label, self.y.label, *(series.label for series in self.series)]

    def markdown(self) -> str:
        """The fenced block that `render` draws."""
        plot = self.model_dump(exclude_defaults=True)
        for series, dumped in zip(self.series, plot["series"], strict=True):
            dumped.update(x=[*map(_short, series.x)], y=[*map(_short, series.y)])
        return f"```plot\n{json.dumps(plot, ensure_ascii=False, separators=(',', ':'))}\n```"


def _short(value: float | str) -> float | str:
    if isinstance(value, str):
        return value
    return int(value) if value.is_integer() and abs(value) < 1e15 else float(f"{value:.8g}")
