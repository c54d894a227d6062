"""Time to grade each kind of answer once warm, and to deal with hostile input.

    python benchmarks/kinds.py

Times are the process's own. `N` in a response becomes a new number each time, so that no cache of
readings can help. Exits with 1 if a median is over 5 ms or a hostile response takes over a second.
"""

import statistics
import sys
import time

from drillbook.grading import grade_spec

ROUNDS = 200
MEDIAN, HOSTILE = 0.005, 1.0  # seconds


def number(value, **more):
    return {"type": "number", "value": value, **more}


def array(value, **more):
    return {"type": "array", "value": value, **more}


def expression(value, variables="x", **more):
    names = dict.fromkeys(variables, "real")
    return {"type": "expression", "value": value, "variables": names, **more}


def condition(value, variables="x"):
    return expression(value, variables) | {"type": "condition"}


FACTORED = expression("(x - y)*(x + 2)", "xy", form="factored")
DISC = condition("x^2 + y^2 < 1", "xy")
GROWTH = [{"that": "diff(response, x) == 2*response"}, {"that": "response != 0"}]
SPEED = number("12.5", unit="m/s", ask_unit=True)
SURD = number("sqrt(8)", form="simplified")
COMPLEX = number("3 + 4*i", complex=True)
PLANE = array("[[1, 0, -1], [0, 1, 2]]", up_to="span")
NULL = [{"that": "[[1, 2, 3], [4, 5, 6]] @ response == 0"}, {"that": "response != 0"}]
SINGULAR = [{"that": "det(response) == 0"}]
MULTIPLE = [{"that": "response % 3 == 0"}, {"that": "response % 4 != 0"}]
TWENTY = "\n".join(" ".join(f"{(r * 7 + c) ** 3 % 97}.125" for c in range(20)) for r in range(20))

KINDS = {
    "number, lowest-terms": (number("5/6", form="lowest-terms"), "N/1009"),
    "number, simplified": (SURD, "N + 2sqrt(2)/3"),
    "number, decimals": (number("pi", decimals=3), "3.N"),
    "number, significant": (number("1234.5", significant=3), "1.Ne3"),
    "number, unit": (SPEED, "45.N km/h"),
    "number, complex": (COMPLEX, "3.N + 4i"),
    "number, polar": (COMPLEX, "5∠53.N°"),
    "integer, satisfies": ({"type": "integer", "value": "6", "satisfies": MULTIPLE}, "N"),
    "array, satisfies": (array("[1, -2, 1]", satisfies=NULL), "0.408N, -0.816, 0.408"),
    "array, scale": (array("[1, 1, 0]", up_to="scale"), "0.707N, 0.707, 0"),
    "array, sign": (array("[0.6, -0.8]", up_to="sign"), "-0.600N, 0.8"),
    "array, span": (PLANE, "0.577N 0.577 0.577; -0.707 0 0.707"),
    "array, complex": (array("[1 + i, 1 - i]", complex=True), "1.N + i, 1 - i"),
    "expression, factored": (FACTORED, "(x - y)(x^2 + N)"),
    "expression, expanded": (expression("(x+1)*(x+5)", form="expanded"), "x^2 + 6x + N"),
    "expression, completed-square": (expression("x^2+6*x", form="completed-square"), "(x+3)^2 - N"),
    "expression, single-fraction": (expression("1 + 1/x", form="single-fraction"), "(x + N)/x"),
    "expression, partial-fractions": (
        expression("1/(x^2 + x)", form="partial-fractions"),
        "1/x - N/(x + 1)",
    ),
    "expression, constant": (expression("x*exp(x)", up_to="constant"), "x e^x + N + C"),
    "expression, scale": (expression("x*y - 1", "xy", up_to="scale"), "N(1 - xy)"),
    "expression, satisfies": (expression("exp(2*x)", satisfies=GROWTH), "N e^(2x)"),
    "expression, complex": (expression("exp(i*x)", complex=True), "cos(x + N - N) + i sin(x)"),
    "condition, intervals": (condition("x^2 > 1"), "(-inf, -1) U (N/N, inf)"),
    "condition, roots": (condition("x^2 = 2*x + 1"), "x = N/N ± sqrt(2)"),
    "condition, logarithm": (condition("exp(x) > 5"), "x > ln(5*N/N)"),
    "condition, line": (condition("y = 2*x + 1", "xy"), "N(2x - y + 1) = 0"),
    "condition, disc": (DISC, "N x^2 + N y^2 < N"),
}
ATTACKS = {
    "degree 6,000, to factorise": (FACTORED, "(x - y)^6000 - 1"),
    "degree 6,000, factorised": (FACTORED, "(x - y)^6000"),
    "degree 64, to factorise": (FACTORED, "x^64 + 2x^32 - 9x^2 + 1"),
    "degree 12 in two variables": (FACTORED, "(x^12 + y^12 + xy - 1)" * 60),
    "degree 30 in two variables": (FACTORED, "x^30 + y^30 + xy - 1"),
    "degree 6,000, as a condition": (DISC, "(x - y)^6000 < 1"),
    "degree 30, as a condition": (DISC, "x^30 + y^30 + xy < 1"),
    "roots very close together": (condition("x > 1"), "x^7 > 2(1e100x - 1)^2"),
    "many circles": (DISC, " or ".join(f"(x - {n})^2 + (y - {n * n})^2 < 900" for n in range(40))),
    "many waves": (DISC, " or ".join(f"sin({n}x) > cos({n}y)" for n in range(1, 20))),
    "a unit to a huge power": (SPEED, "1 km^" + "9" * 60),
    "powers of powers of a unit": (SPEED, "1 " + "(" * 15 + "km" + ")^9" * 15),
    "a long product of units": (SPEED, "1 " + "Pm^9 " * 15),
    "many places for a unit to start": (SPEED, "1m" * 990),
    "a huge root to simplify": (SURD, " + ".join(f"sqrt({9999999967 - 2 * n})" for n in range(19))),
    "a huge prime": (number("12", form="factored"), "*".join(["9999999967"] * 29)),
    "a tower of complex powers": (COMPLEX, "^".join(["(9+9i)"] * 30)),
    "many polar forms": (COMPLEX, "1∠" * 900 + "1°"),
    "a property of 400 entries": (array("zeros(20, 20)", satisfies=SINGULAR), TWENTY),
    "a basis of 400 entries": (array("eye(20)[:19]", up_to="span"), TWENTY),
}


def seconds(spec, response):
    start = time.process_time()
    status = grade_spec(spec, response).status
    return time.process_time() - start, status


def main():
    within = True
    for name, (spec, response) in KINDS.items():
        first, *warm = (
            seconds(spec, response.replace("N", str(100 + n)))[0] for n in range(ROUNDS)
        )
        median = statistics.median(warm)
        within &= median <= MEDIAN
        print(f"{name:34}{median * 1e3:8.2f} ms, the first {first * 1e3:.0f} ms")
    for name, (spec, response) in ATTACKS.items():
        took, status = seconds(spec, response)
        within &= took <= HOSTILE
        print(f"{name:34}{took * 1e3:8.2f} ms, {status}")
    return int(not within)


if __name__ == "__main__":
    sys.exit(main())
