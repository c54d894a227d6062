"""Random forms, conditions and antiderivatives get the verdict that SymPy gives them."""

from collections import Counter
from functools import cache
from math import prod
from random import Random

import sympy
from sympy import QQ, ZZ, FiniteSet, Interval, Rational, Union

from tests.grading.keys import grader

COUNT = 1_000
X = {"x": "real"}
POLYNOMIALS, x = sympy.ring("x", ZZ)
RATIOS, t = sympy.field("x", QQ)
expression, condition = grader("expression"), grader("condition")


def agree(case):
    """`case` gives a grade, whether SymPy finds the response right, and the response."""
    chance, verdicts = Random(0), Counter()
    for _ in range(COUNT):
        grade, right, response = case(chance)
        assert (grade.status == "correct") == right, (response, grade.feedback)
        verdicts[right] += 1
    assert min(verdicts[True], verdicts[False]) > COUNT / 10


def factorised(chance):
    """Random factors, some multiplied together and some miscopied."""
    parts = [chance.choice([1, 1, 2, -1]) * x ** chance.choice([1, 1, 2]) + chance.randint(-4, 4)]
    parts += [chance.choice([1, 1, 3]) * x + chance.randint(-3, 3) for _ in range(2)]
    cut = chance.choice([1, 1, 1, 2, 3])
    given = [prod(parts[:cut]) + (chance.random() < 0.2), *parts[cut:]]
    factorings = [each.factor_list() for each in given if len(each) > 1]
    done = all(abs(content) == 1 == sum(n for _, n in found) for content, found in factorings)
    return "factored", prod(parts), "*".join(f"({p})" for p in given), prod(given), done


def expanded(chance):
    a, b, slip = chance.randint(1, 5), chance.randint(1, 5), chance.choice([0, 0, 1])
    given = (x + a) * (x + b) + slip
    half_done = [f"x*({x + a + b}) + {a * b + slip}", f"x^2 + {a}x + {b}x + {a * b + slip}"]
    text = chance.choice([str(given), *half_done])
    return "expanded", (x + a) * (x + b), text, given, text not in half_done


def squared(chance):
    a, h, k = chance.choice([1, 2, -3]), chance.randint(-4, 4), chance.randint(1, 9)
    moved, rest = chance.choice([h, h, h + 1]), chance.choice([0, 0, 1])
    value = a * (x + h) ** 2 + k
    left = k + rest * (value - a * (x + moved) ** 2 - k)
    text, given = f"{a}({x + moved})^2 + ({left})", a * (x + moved) ** 2 + left
    return "completed-square", value, text, given, left.degree() < 1


def fractions(chance):
    parts = [chance.randint(1, 4) / (t - root) for root in chance.sample(range(-4, 5), 3)]
    cut = chance.choice([1, 2, 3])
    given = [sum(parts[:cut]) * chance.choice([1, 1, 1, -1]), *parts[cut:]]
    form = chance.choice(["single-fraction", "partial-fractions"])
    split = all(each.denom.degree() == 1 for each in given)
    done = len(given) == 1 if form == "single-fraction" else split
    return form, sum(parts), " + ".join(map(str, given)), sum(given), done


def test_no_wrong_form_is_accepted():
    def case(chance):
        make = chance.choice([factorised, factorised, expanded, squared, fractions])
        form, value, response, given, done = make(chance)
        grade = expression(str(value), response, variables=X, form=form)
        assert (grade.status == "invalid") != done, (form, response, grade.feedback)
        return grade, done and given == value, response

    agree(case)


def test_no_wrong_condition_is_accepted():
    symbol = sympy.Symbol("x", real=True)
    keys, chance = [], Random(1)
    for _ in range(25):
        roots = [Rational(chance.randint(-6, 6), chance.choice([1, 1, 2, 3])) for _ in range(2)]
        last = chance.choice([1, symbol**2 - 2, symbol - roots[0]])
        poly = sympy.Poly((symbol - roots[0]) * (symbol - roots[1]) * last, symbol)
        sign = chance.choice(["<", "<=", ">", ">=", "==", "!="])
        solution = Union(*sympy.solve_poly_inequality(poly, sign))
        pieces = solution.args if isinstance(solution, Union) else [solution] if solution else []
        keys.append((f"{poly.as_expr()} {sign} 0", solution, pieces))

    union = cache(Union)

    def spoiled(piece, chance):
        if isinstance(piece, FiniteSet):
            return FiniteSet(*list(piece)[1:], chance.choice([*piece, 7]))
        low, high, *ends = piece.args
        way = chance.randrange(3)
        if way == 2:
            return Interval(low - Rational(1, 10 ** chance.choice([0, 9])), high, *ends)
        ends[way] = not ends[way]
        return Interval(low, high, *ends)

    def written(piece, as_set):
        if isinstance(piece, FiniteSet):
            return str(piece) if as_set else " or ".join(f"x = {each}" for each in piece)
        low, high, *ends = piece.args
        left, right = map(bool, ends)
        if as_set:
            return f"{'[('[left]}{low}, {high}{'])'[right]}"
        return f"{low} {['<=', '<'][left]} x {['<=', '<'][right]} {high}"

    def case(chance):
        value, solution, pieces = chance.choice(keys)
        given, as_set = list(pieces), chance.random() < 0.5
        if given and chance.random() < 0.6:
            place = chance.randrange(len(given))
            given[place] = spoiled(given[place], chance)
        response = (" U " if as_set else " or ").join(written(p, as_set) for p in given) or "{}"
        right = given == list(pieces) or union(*given) == solution
        return condition(value, response, variables=X), right, (value, response)

    agree(case)


def test_no_wrong_antiderivative_is_accepted():
    symbol = sympy.Symbol("x")
    sin, cos, exp = (f(symbol) for f in (sympy.sin, sympy.cos, sympy.exp))
    # Within a family, some differ by a constant and some do not.
    families = [
        [sin**2, -(cos**2), -sympy.cos(2 * symbol) / 2, cos**2, sympy.cos(2 * symbol) / 2],
        [(symbol + 1) ** 2, symbol**2 + 2 * symbol, symbol**2 + symbol],
        [1 / (1 + symbol**2), -(symbol**2) / (1 + symbol**2), symbol / (1 + symbol**2)],
        [exp * (symbol - 1), symbol * exp - exp + 3, symbol * exp],
        [sympy.log(symbol**2 + 1), sympy.log(3 * symbol**2 + 3), sympy.log(symbol**2 + 3)],
    ]
    slopes = {f: sympy.cancel(f.diff(symbol).rewrite(sympy.exp)) for fs in families for f in fs}
    texts = {f: str(f) for f in slopes}

    def case(chance):
        chosen = chance.sample(families, 2)
        ours = [chance.choice(family) for family in chosen]
        theirs = [chance.choice([f, *family]) for f, family in zip(ours, chosen, strict=True)]
        a, b = chance.randint(1, 9), chance.randint(1, 9)
        value, response = (f"{a}*({texts[f]}) - ({texts[g]})/{b}" for f, g in (ours, theirs))
        extra = chance.choice([" + C", " + C", " - 4", "", " + k/2", " + C*x", " + x/10^9"])
        same = all(slopes[f] == slopes[g] for f, g in zip(ours, theirs, strict=True))
        grade = expression(value, response + extra, variables=X, up_to="constant")
        return grade, same and "x" not in extra, (value, response + extra)

    agree(case)
