"""Work out a formula without variables, at whatever precision its cancellation needs."""

from fractions import Fraction

from drillbook.maths.algebra.budget import Budget, work_of
from drillbook.maths.algebra.domains import space_of
from drillbook.maths.algebra.intervals import Interval, Intervals, NearZero, Undefined, Unsettled
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.syntax.tree import MathsError, Node

_PRECISIONS = (256, 2048)  # bits
_NOT_FINITE = "This does not come to a finite number."


def fine_value(tree: Node, rough: float) -> Fraction | float:
    """The nearest float, or a fraction if it is a whole number, as `log(125, 5)` is.

    `rough` is what floats make of it. That stands where intervals cannot hold a part of it.
    """
    term, budget = lower(tree, space_of(())), Budget()
    if term.shape:
        raise MathsError("Give one number, not a list.")
    divides_by_zero = False
    for precision in _PRECISIONS:
        budget.spend(work_of((term,), {}, arrays=True) * precision / 16)
        try:
            value: Interval = Intervals({}, {}, precision).value(term)
        except Undefined:
            raise MathsError(_NOT_FINITE) from None
        except Unsettled as error:
            divides_by_zero = isinstance(error, NearZero)
            continue
        if value.width_bits < (value.bits if value.side else 0) - 150:
            whole = value.whole_inside()
            return float(value) if whole is None else Fraction(whole)
    if divides_by_zero:
        raise MathsError(_NOT_FINITE)
    return rough
