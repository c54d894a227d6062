"""Throw made-up and damaged text at every box that takes maths.

    python benchmarks/fuzz_grading.py [--minutes 10] [--seed 0]

It prints each response that raises, takes long, or gets feedback that cannot be shown, and exits
with 1 if there was any.
"""

import argparse
import json
import random
import sys
import time

from pydantic import TypeAdapter

from drillbook.authoring.grading_api.requests import grade_request
from drillbook.grading import AnswerSpec, Context, readings
from drillbook.markup import problems
from drillbook.maths import ARRAY_FUNCTIONS, Scope

SLOW = 0.5  # seconds of CPU
NUMBERS = {"x": "real", "z": "real", "p": "probability", "n": "count", "y": "binary"}
ARRAYS = {"X": "matrix(n, d)", "A": "matrix(d, d)", "w": "vector(d)", "y": "vector(n)"}
ARRAYS |= {"x": "vector(2)", "z": "real", "p": "probability"}
SPECS = [
    {"type": "number", "value": "4/9"},
    {"type": "integer", "value": "368"},
    {"type": "array", "value": "[[1, 2], [3, 4]]"},
    {"type": "array", "value": "[1, 2]", "ordered": False},
    {"type": "expression", "value": "max(0, x)*p", "variables": NUMBERS},
    {"type": "expression", "value": "x", "variables": NUMBERS, "traps": [{"value": "abs(x)"}]},
    {"type": "expression", "value": "X.T@(X@w-y)/n", "variables": ARRAYS},
    {"type": "expression", "value": "z", "variables": ARRAYS},
    {"type": "expression", "value": "x/(1+z)", "variables": NUMBERS, "form": "simplified"},
    {"type": "steps", "value": "2*p*(1-p)", "variables": NUMBERS, "traps": [{"value": "x"}]},
    {"type": "steps", "value": "x", "start": "x*p/p", "variables": NUMBERS},
    {"type": "steps", "value": "sigmoid(z)", "solve_for": "p", "variables": NUMBERS},
    {"type": "steps", "value": "inv(X.T@X)@X.T@y", "solve_for": "w", "variables": ARRAYS},
]
KEYS = [
    TypeAdapter(AnswerSpec).validate_python(spec).resolve(Context(Scope({}, ARRAY_FUNCTIONS)))
    for spec in SPECS
]
NUMERALS = "0 1 2 3 10 0.5 .1 170 900 2000 1e9 1e308 1e-320 1e999 1e-999 99999999999 e pi"
FORMS = r"""#+# #-# #*# #/# (#)/(#) (#)^(#) #^# (#)(#) -# (#)! |#| (#)% max(#,#) min(#,#) exp(#)
    log(#) sqrt(#) sin(#) tan(#) tanh(#) asin(#) acosh(#) floor(#) ceil(#) sign(#) sigmoid(#)
    \frac{#}{#} \sqrt[3]{#} \binom{#}{#} log(#,#) cbrt(#) [#,#] (#)@(#) (#)^T inv(#) sum(#) mean(#)
    norm(#) norm(#,#) eye(#) ones(#) diag(#) tr(#) outer(#,#) solve(#,#) diff(#,x) grad(#,w) (#)[#]
    max(#) sum(#,axis=#) x+0*(#) z+0*(#) #+(#)-(#) d/dx(#) {#\over#} C(#,#) (#)_+ relu(#) logit(#)
    1/2~# Sin~2# (#~if~x>#~else~#) (#~if~#<z,#~otherwise) sum_i~y_i(#) sum_j~w_j^2+#
    \sum_{k=1}^{9}(#)^k \sum_i\sum_j~X_{ij}(#) \begin{cases}#&x>#\\#&z=0\end{cases}"""
# What people write around a formula, in one box or on a line of working.
DRESSINGS = """#|#|#|= #|G = #|let u = #|u = #|P(both right) = #|all right: #|dL/dw = # = #|# = #
|so the answer is #|about # trees|# million|# (expanding)|# or #|z >= #|# ≈ #|#, where q = #
|if y = 1: #|# => # = #|multiply by #|F' = #|w* = #|# =|# by symmetry|check: # = #|2) #|q u + #"""
COMMANDS = r"""\left \right \frac \sqrt \hat \text{ \top \\ \over \sum \log_ \begin{bmatrix}
    \end{bmatrix} np. .T .dot( array( ** => log_ sin^-1 axis= dtype= 1e 1,000"""
SCRAPS = [
    *"()[]{}|^_,;.=<>'\"`$%&#!~:*/+-\\ \t\n\r\x00eEIT²⁻ᵀ₁½√∑σλŷ−×⟨⟩‖⊤∞≈⇒∂∇٣\u200e\u0302\ud800",
    *COMMANDS.split(),
    *("1. ", "Columns 1 through 2\n", "1.0e+03 *\n", "ans =\n", " and ", "d/dx ", "so "),
    *(" if ", " else ", " where ", " or ", " is ", " - expand", " // ", "_i", "sum_", " choose "),
]


def formula(chance, leaves, depth):
    if depth == 0 or chance.random() < 0.15:
        return chance.choice(leaves)
    first, *rest = chance.choice(FORMS.split()).replace("~", " ").split("#")
    return first + "".join(formula(chance, leaves, depth - 1) + piece for piece in rest)


def damaged(chance, text):
    start = chance.randrange(len(text) + 1)
    end = start + chance.randrange(6)
    scrap = chance.choice([*chance.sample(SCRAPS, 3), "", text[start:end]])
    times = chance.choice([1] * 8 + [2, 30, 300, 1900, 7000])
    return text[:start] + (scrap * times)[:19_000] + text[chance.choice([start, end]) :]


def response(chance, spec):
    leaves = NUMERALS.split() + list(spec.get("variables", ())) * 5

    def part():
        return formula(chance, leaves, chance.randint(0, 5))

    def dressed():
        first, *rest = chance.choice(DRESSINGS.replace("\n", "").split("|")).split("#")
        return first + "".join(part() + piece for piece in rest)

    text = dressed() if chance.random() < 0.4 else part()
    if spec["type"] == "array":
        text = chance.choice(["[[{}, 2], [3, 4]]", "[1 {}; 3 4]", "{}, 2", "2*[{} 1]"]).format(text)
    elif spec["type"] == "steps":
        lead = f"{spec.get('solve_for', '')} = "
        lines = [chance.choice([lead + part(), dressed()]) for _ in range(chance.randint(1, 5))]
        text = "\n".join([*lines, lead + chance.choice([spec["value"], "x", part()])])
    for _ in range(chance.choice([0, 0, 0, 1, 1, 2, 6])):
        text = damaged(chance, text)
    return text


def fault(request):
    """What went wrong, if anything, and the CPU time that grading took."""
    began = time.process_time()
    try:
        grade = grade_request(request)
        took = time.process_time() - began
        # A quiz grades what practice would send back, and a page previews it.
        key = KEYS[SPECS.index(request["answer"])]
        key.grade(request["response"], final=True)
        readings(key.public(), request["response"])
    except Exception as error:
        return repr(error), 0.0
    if grade.status == "error":
        return grade.feedback, took
    grade.model_dump_json()
    # Pages show a reading as source text once it is past the typesetter's own limit.
    shown = f"{grade.feedback}\n\n$${grade.read_as or 'x'}$$"
    unshown = [problem for problem in problems(shown) if "at most" not in problem]
    return f"took {took:.1f} s" if took > SLOW else " ".join(unshown), took


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance, end = random.Random(options.seed), time.monotonic() + 60 * options.minutes
    count, faults, slowest = 0, 0, 0.0
    while time.monotonic() < end:
        spec = chance.choice(SPECS)
        text = response(chance, spec)
        found, took = fault({"answer": spec, "response": text})
        count, faults, slowest = count + 1, faults + bool(found), max(slowest, took)
        if found:
            print(json.dumps([found, SPECS.index(spec), text]), flush=True)
    print(f"{count:,} responses, {faults} faults; the slowest took {slowest:.2f} s of CPU.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
