"""Symbolic derivatives and gradients, by the chain rule from the outside in.

The result is shown to learners as the right answer, so it is tidied as it is built.
"""

from fractions import Fraction

from drillbook.maths.algebra import shapes
from drillbook.maths.algebra.terms import MathsTerm, Shape, elementwise, numeral, whole_value
from drillbook.maths.syntax.tree import MathsError

_ZERO, _ONE, _TWO = numeral(0), numeral(1), numeral(2)


def derivative(of: MathsTerm, variable: MathsTerm) -> MathsTerm:
    """The derivative of one number in a variable. It has the variable's shape."""
    if of.shape:
        raise MathsError("Only one number can be differentiated, not a vector or a matrix.")
    return _spread(_back(of, _ONE, variable.text), variable.shape)


def _back(node: MathsTerm, slope: MathsTerm, name: str) -> MathsTerm:
    """The result's slope in `name` by way of `node`, given its slope in `node`."""
    if node.op == "name":
        return slope if node.text == name else _ZERO
    total = _ZERO
    for place, arg in enumerate(node.args):
        if name in arg.free:
            total = _plus(total, _back(arg, _slope_in(node, place, slope), name))
    return total


def _slope_in(node: MathsTerm, place: int, slope: MathsTerm) -> MathsTerm:
    """A slope may be one number that stands for every entry."""
    arg = node.args[place]
    if node.op in ("@", "outer", "T", "inv", "stack", "pick", "sum", "largest"):
        return _array_slope(node, place, slope)
    slope = _times(slope, _partial(node, place))
    for _ in range(len(node.shape) - len(arg.shape)):  # undo broadcasting
        slope = shapes.reduction("sum", slope if slope.shape else _spread(slope, node.shape), 0)
    return slope


def _partial(node: MathsTerm, place: int) -> MathsTerm:
    x, y = node.args[0], node.args[-1]
    match node.op, place:
        case ("+", _) | ("-", 0):
            return _ONE
        case (("-" | "neg"), _):
            return _minus(_ONE)
        case "*", _:
            return node.args[1 - place]
        case "/", 0:
            return _over(_ONE, y)
        case "/", _:
            return _minus(_over(x, _raised(y, _TWO)))
        case "^", 0:
            return _times(y, _raised(x, _plus(y, _minus(_ONE))))
        case "^", _:
            return _times(node, elementwise("log", x))
        case "exp", _:
            return node
        case "log", _:
            return _over(_ONE, x)
        case "sqrt", _:
            return _over(_ONE, _times(_TWO, node))
        case "sin", _:
            return elementwise("cos", x)
        case "cos", _:
            return _minus(elementwise("sin", x))
        case "atan", _:
            return _over(_ONE, _plus(_ONE, _raised(x, _TWO)))
        case "abs", _:
            return _over(x, node)  # undefined at the kink, so that any value there is accepted
        case "max", _:
            lead = _plus(node.args[place], _minus(node.args[1 - place]))
            return _over(_plus(_ONE, _over(lead, elementwise("abs", lead))), _TWO)
        case "if", 1:
            return x
        case "if", 2:
            return _plus(_ONE, _minus(x))
        case (("sign" | "floor" | "if"), _):
            return _ZERO
    raise MathsError(f"`{node.op}` cannot be differentiated.")


def _array_slope(node: MathsTerm, place: int, slope: MathsTerm) -> MathsTerm:
    arg, other = node.args[place], node.args[place - 1]
    if node.op == "sum" and not slope.shape:
        return slope
    slope = _spread(slope, node.shape)
    match node.op:
        case "sum":
            filler = shapes.ones((arg.shape[int(node.text)],))
            return shapes.outer(*((filler, slope) if node.text == "0" else (slope, filler)))
        case "T":
            return shapes.transpose(slope)
        case "stack":
            return shapes.pick(slope, numeral(place))
        case "pick":
            rows = range(int(arg.shape[0]))
            nothing = _spread(_ZERO, node.shape)
            return shapes.stack([slope if row == int(node.text) else nothing for row in rows])
        case "inv":
            flipped = shapes.transpose(node)
            return _minus(shapes.matrix_product(shapes.matrix_product(flipped, slope), flipped))
        case "outer":
            return shapes.matrix_product(*((other, slope) if place else (slope, other)))
        case "@" if not node.shape:
            return _times(slope, other)
        case "@" if len(other.shape) == 1:
            return shapes.outer(*((other, slope) if place else (slope, other)))
        case "@" if place:
            return shapes.matrix_product(shapes.transpose(other), slope)
        case "@" if len(arg.shape) == 1:
            return shapes.matrix_product(other, slope)
        case "@":
            return shapes.matrix_product(slope, shapes.transpose(other))
    raise MathsError("The largest entry of an array cannot be differentiated.")


def _spread(of: MathsTerm, shape: Shape) -> MathsTerm:
    if of.shape == shape:
        return of
    return shapes.ones(shape) if whole_value(of) == 1 else elementwise("*", of, shapes.ones(shape))


def _whole(value: int) -> MathsTerm:
    return numeral(value) if value >= 0 else elementwise("neg", numeral(-value))


def _minus(of: MathsTerm) -> MathsTerm:
    if of.op == "neg":
        return of.args[0]
    return of if whole_value(of) == 0 else elementwise("neg", of)


def _plus(left: MathsTerm, right: MathsTerm) -> MathsTerm:
    a, b = whole_value(left), whole_value(right)
    if a is not None and b is not None:
        return _whole(a + b)
    if a == 0 or b == 0:
        return right if a == 0 else left
    if right.op == "neg":
        return elementwise("-", left, right.args[0])
    return elementwise("+", left, right)


def _raised(base: MathsTerm, exponent: MathsTerm) -> MathsTerm:
    count = whole_value(exponent)
    return _ONE if count == 0 else base if count == 1 else elementwise("^", base, exponent)


def _times(left: MathsTerm, right: MathsTerm) -> MathsTerm:
    return _fraction([(left, 1), (right, 1)])


def _over(top: MathsTerm, bottom: MathsTerm) -> MathsTerm:
    return _fraction([(top, 1), (bottom, -1)])


def _fraction(waiting: list[tuple[MathsTerm, int]]) -> MathsTerm:
    """One sign, one whole coefficient and one division, from factors above (1) and below (-1)."""
    coefficient = Fraction(1)
    factors: dict[int, list[MathsTerm]] = {1: [], -1: []}
    while waiting:
        factor, side = waiting.pop(0)
        value = whole_value(factor)
        if factor.op == "neg":
            coefficient = -coefficient
            waiting.insert(0, (factor.args[0], side))
        elif factor.op in ("*", "/"):
            flip = -1 if factor.op == "/" else 1
            waiting[:0] = [(factor.args[0], side), (factor.args[1], side * flip)]
        elif value is not None and (value or side == 1):
            coefficient *= Fraction(value) ** side
        else:
            factors[side].append(factor)
    if coefficient == 0:
        return _ZERO
    result = _product(abs(coefficient.numerator), factors[1])
    if factors[-1] or coefficient.denominator > 1:
        result = elementwise("/", result, _product(coefficient.denominator, factors[-1]))
    return result if coefficient > 0 else elementwise("neg", result)


def _product(coefficient: int, factors: list[MathsTerm]) -> MathsTerm:
    result, *rest = factors if coefficient == 1 and factors else [numeral(coefficient), *factors]
    for factor in rest:
        result = elementwise("*", result, factor)
    return result
