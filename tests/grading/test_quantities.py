"""Numbers and arrays with a form, a precision, a unit, properties, or an imaginary part."""

import math
import random
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from pydantic import TypeAdapter

from drillbook.errors import BadInput
from drillbook.grading import AnswerKey, grade_spec
from drillbook.maths.units.conversion import check_size
from drillbook.maths.units.names import SYMBOLS
from drillbook.maths.units.reading import Unit
from tests.grading.keys import resolve


def number(value, **more):
    return {"type": "number", "value": value, **more}


def array(value, **more):
    return {"type": "array", "value": value, **more}


def that(*properties):
    return [{"that": each} for each in properties]


def measure(value, unit, **more):
    return number(value, unit=unit, ask_unit=True, **more)


# A spec; then its right, wrong and invalid responses, with ` | ` between them.
FORMS = [
    (
        number("-5/6", form="lowest-terms"),
        r"-5/6 | (-5)/6 | -(5/6) | -\frac{5}{6} | -10/12 = -5/6 | −⅚",
        "5/6 | -833/1000 | -1 | 0",
        "5/-6 | -10/12 | -0.8333 | -2.5/3 | -1/2-1/3 | -(5/2)/3 | -5*1/6 | --5/6 | -5/(2*3) | 83%",
    ),
    (number("4", form="lowest-terms"), "4", "3 | 401/100", "4/1 | 8/2 | 2^2 | 4.0 | sqrt(16)"),
    (number("pi/4", form="lowest-terms"), "pi/4 | 1/4*pi", "11/14", "2pi/8 | 0.785"),
    (
        number("sqrt(8)", form="simplified"),
        "2sqrt(2) | 2√2 | sqrt(2)*2 | 2.828",
        "3sqrt(2) | 17/6",
        "sqrt(8) | sqrt(2)+sqrt(2) | 4/sqrt(2) | 4sqrt(2)/2 | sqrt(4)sqrt(2) | 8^(1/2)",
    ),
    (number("sqrt(2)/2", form="simplified"), "sqrt(2)/2 | 1/sqrt(2)", "1/2", "sin(pi/4)"),
    (
        number("3 + 2*sqrt(2)", form="simplified"),
        "3+2sqrt(2) | 2sqrt(2)+3",
        "3+sqrt(2)",
        "(1+sqrt(2))^2 | 1+2+2sqrt(2) | (1+sqrt(2))(sqrt(2)+1) | (6+4sqrt(2))/2",
    ),
    (number("log(2)/3", form="simplified"), "ln(2)/3", "ln(2)", "2ln(2)/6 | ln(4/2)/3"),
    (number("exp(-2)", form="simplified"), "e^-2 | 1/e^2 | exp(-2)", "e^2", "e^(1-3)"),
    (
        number("(1+2*i)/(3-i)", form="simplified", complex=True),
        "1/10+7i/10 | 0.1+0.7i | (1+7i)/10 | 1/10 + (7/10)i",
        "1/10-7i/10",
        "(1+2i)/(3-i) | (1+2i)(3+i)/10 | 2/20+7i/10 | 0.1+0.7i^5",
    ),
    (number("5/6", form="single-fraction"), "5/6 | 10/12", "2/5", "1/2+1/3 | (3+2)/6 | 0.833"),
    (number("360", form="factored"), "2^3*3^2*5 | 2×2×2×3×3×5", "2*3*5 | 359", "360 | 8*9*5"),
    ({"type": "integer", "value": "15", "form": "plain"}, "15 | 6+9 = 15", "14", "6+9 | 15 = 6+9"),
    ({"type": "integer", "value": "-12", "form": "factored"}, "-2^2*3", "2^2*3", "-12 | -4*3"),
    (number("1500", form="scientific"), "1.5e3 | 1.50 × 10^3", "1.5e2", "1500 | 15e2 | 0.15e4"),
]
PRECISIONS = [
    (
        number("pi", decimals=3),
        "3.142 | 3.1416 | 3.14159 | 3.1424 | pi | 3142e-3 | pi ≈ 3.142",
        "3.141 | 3.143 | -3.142 | 22/7",
        "3.14 | 3 | 3.1 | pi ≈ 3.14",
    ),
    (number("0.1249", decimals=2), "0.12 | 0.125 | 12%", "0.13 | 0.1250 | 0.126", "0.1"),
    (number("2.675", decimals=2), "2.68 | 2.675", "2.67", "2.7"),
    (number("2.5", decimals=2), "2.50 | 2,50 | 2.500", "2.51", "2.5"),
    (number("-0.0004", decimals=3), "0.000 | -0.000", "0.001", "0"),
    (number("41.6", decimals=0), "42 | 41.6", "41 | 40", "4e1"),
    (number("9.996", significant=3), "10.0 | 9.996 | 1.00e1", "9.99 | 10.1", "10 | 1e1"),
    (number("1204", significant=3), "1200 | 1204 | 1.20*10^3", "1210 | 1000", "1.2e3"),
    (number("0.0004567", significant=2), "0.00046 | 4.6e-4", "0.00045 | 0", "0.0005"),
    (number("6.022e23", significant=3), "6.02e23 | 6.02 x 10^23", "6.02e22", "6e23"),
    (number("9.81", significant=3, rtol=0.02), "9.81 | 9.70", "9.50", "9.8"),
    (array("[1/3, 2]", decimals=2), "0.33, 2.00 | 1/3, 2.001", "0.34, 2.01", "0.33, 2 | 0.3, 2.00"),
    (array("[1234, 0]", significant=2), "1200, 0 | 1.2e3, 0", "1300, 1.0", "1e3, 0"),
]
UNITS = [
    (
        measure("12.5", "m/s"),
        r"12.5m/s | 12.5 ms^-1 | 12.5 m·s⁻¹ | 12.5 m s-1 | 12.5*m/s | 45 kph | 45 km/hr | 25/2 m/s"
        r" | 12.5 metres per second | 27.96 miles an hour | v = 1250 cm/s. | 12.5 (m/s) | 12,5 m/s"
        r" | 12.5\,\mathrm{m\,s^{-1}} | 12.5 \frac{m}{s} | 12.5 m/s north | 45 km/h = 12.5 m/s"
        r" | 12.5 m/s (3 s.f.) | about 41.0 ft/s | 1.25e1 m/s | 1.25 x 10^1 m/s"
        " | v = 100 m / 8 s = 12.5 m/s | 12.5 m/s ≈ 28.0 mph | 28 mph ≈ 12.5 m/s",
        "12.5 km/h | 12.5 m | 12.5 ms | 12.5 m/s/s | 12.5 s/m | -12.5 m/s | 12.5 mm/s",
        "12.5 | m/s | 12.5 foo | 12.5 M/S/ | 12.5 m^99999999 | 12.5 m/s or 13 m/s | 12.5 m + 1 s"
        " | 12.5 m/s (or 13) | 7 m/s = 12.5 m/s | 7 km/h = 12.5 m/s | 5 m = 12.5 m/s",
    ),
    (
        measure("9.81", "m/s^2"),
        "9.81 m/s² | 9.81 m/s/s | 9.81 m/s2 | 9.81 N/kg | 9.81 ms^-2 | 9.81 m/(s^2) | 9.81 m*s**-2"
        " | 9.81 meters per second squared | 32.2 ft/s^2 | 9.81 m s^(-2)",
        "9.81 m/s | 9.81 (m/s)^2",
        "9.81 m/s^",
    ),
    (
        measure("4186", "J/(kg K)"),
        "4186 J/kg K | 4.186 J/g°C | 4186 J/kg/K | 4.186 kJ/kgK | 1.00 cal/(g °C) | 4186 J/kg*K",
        "4186 J/kg | 4186 J/(g K)",
        "",
    ),
    (measure("5", "N m"), "5 Nm | 5 N-m | 5 N.m | 5 J | 5 newton metres | 3.69 ft lb", "5 mN", ""),
    (measure("4700", "ohm"), r"4.7 kΩ | 4.7 kohm | 4700 Ohms | 4.7 k\Omega", "4.7 MΩ", "4.7k"),
    (
        measure("2.2e-6", "F"),
        r"2.2 µF | 2.2uF | 2.2 \mu F | 2200 nF | 2.2 microfarads",
        "2.2 mF",
        "",
    ),
    (measure("0.25", "mol/L"), "0.25 M | 250 mM | 0.25 mol dm^-3 | 250 mol/m3", "0.25 m", ""),
    (measure("2", "m^3"), "2000 L | 2 cubic metres | 2e6 cc | 2e6 cm^3", "200 cm^3", ""),
    (
        measure("101325", "Pa"),
        "1 atm | 760 mm Hg | 101.3 kPa | 14.7 psi | 1.013 bar",
        "1.00 bar",
        "",
    ),
    (measure("3.6e6", "J"), "1 kWh | 3.6 MJ | 3.6 million J | 1 kilowatt hour", "3.6 mJ", "3.6 mj"),
    (measure("50", "Hz"), "50/s | 50 s^-1 | 50 1/s | 3000 rpm | 0.05 kHz", "50 rad/s | 50 s", ""),
    (
        measure("25", "°C"),
        r"25°C | 25 C | 25 degC | 25 degrees Celsius | 77 °F | 298.15 K | 298 K | 25^\circ C | 25℃",
        "25 K | 25 °F | 299 K",
        "25",
    ),
    (measure("0", "°C"), "32 °F | 273.15 K", "0 K", ""),
    (measure("20", "Δ°C"), "20 K | 20 °C | 36 °F", "293.15 K", ""),
    (measure("12.5", "m/s", significant=3), "45.0 km/h | 28.0 mph", "12.6 m/s", "45 km/h"),
    (number("0.553", unit="A", decimals=3), "553 mA | 0.553", "550 mA", "0.55 A | 0.001 kA"),
    (number("pi/6", unit="rad"), "30° | 30 degrees | pi/6 | pi/6 rad", "30", "30 m"),
    (number("25", unit="°C"), "25 degrees | 25° | 77 F", "77", "25 m"),
    (
        number("45", unit="m"),
        "45 metres | 0.045 km | 45 m",
        "45 (mm) | 45 [km]",
        "45 trees | 7 m = 45 m",
    ),
    (number("8", unit="MB"), "64 Mbit | 8000 kB", "8 Mb", "8 dB"),
    (number("45", unit="%"), "45 | 45% | 90/2 % | 0.45*100%", "0.45", ""),
    (number("3", unit="nats"), "3 | 3 nats | 3nats", "4 nats", "3 bits"),
    (number("3", unit="$\\mathrm{m/s^2}$"), "3 | 3 $\\mathrm{m/s^2}$ | 300 cm/s^2", "3 cm/s^2", ""),
]
COMPLEX = [
    (
        number("3 + 4*i", complex=True),
        "3+4i | 4j+3 | 3 + j4 | (3+4j) | z = 3+4*I | 5∠53.1° | 5 ∠ 53.13 deg | 5 cis(0.927)"
        r" | 5e^(0.927i) | 5(cos(53.13°) + i sin(53.13°)) | 3+sqrt(-16) | (2+i)^2 = 3+4i"
        r" | 5\angle 53.13^\circ | 5∠0.927 rad | 5 exp(j0.9273) | 5∠-306.9°",
        "3-4i | 4+3i | 5 | 3 | 5∠54° | 7",
        "3+4k | 5∠53.1 | 3+4i or 3-4i | 3, 4 | 1/0 + i | 1 + 5∠53°",
    ),
    (number("1000 + i", complex=True), "1000+i", "1000-i | 1000", ""),
    (number("(-8)^(1/3)", complex=True), "1+sqrt(3)i | 1+1.732i | 2e^(i pi/3)", "-2", "1+1.7i"),
    (number("sqrt(-4)", complex=True), "2i | 2∠90° | 0+2j | sqrt(-(4+0i))", "-2i | 2", ""),
    (number("exp(i*pi) + 1", complex=True), "0 | e^(i pi) + 1", "i", ""),
    (number("log(-1)", complex=True, decimals=2), "3.14i | 0.00+3.14i", "3.15i", "3.1i"),
    (
        number("3 + 4*j", complex=True, unit="Ω"),
        "3+4j Ω | 5∠53.13° ohm | (3000+4000j) mΩ",
        "3 Ω",
        "",
    ),
    (
        array("[1 + 2*i, 1 - 2*i]", complex=True, ordered=False),
        "1-2i, 1+2i | [1.+2.j 1.-2.j] | 1 + 2i and 1 - 2i | 2.236∠63.4°, 2.236∠-63.4° | 1 ± 2i",
        "1, 2",
        "",
    ),
    (array("[1, i]", complex=True, up_to="scale"), "i, -1 | 0.707, 0.707i | 1+i, i-1", "1, -i", ""),
]
UP_TO = [
    (
        array("[1, 1, 0]", up_to="scale"),
        "1/sqrt(2) (1, 1, 0) | (1, 1, 0)/sqrt(2) | -(1, 1, 0) | "
        "-3 -3 0 | 1e-20, 1e-20, 0 | [1,1,0]/sqrt(2) | 0.70710678, 0.70710678, 1e-17",
        "100, 101, 0 | 101, 102, 0 | 1, 1, 0.001 | 1, -1, 0 | 0.707, 0.714, 0",
        "1, 1",
    ),
    (
        array("[2, 1 + sqrt(5)]", up_to="scale"),
        "1, 1.62 | 0.526, 0.851 | 0.618, 1",
        "1, 1.65 | 5, 8",
        "0.53, 0.85",
    ),
    (array("[0.6, -0.8]", up_to="sign"), "0.6, -0.8 | -3/5, 4/5", "0.6, 0.8 | 1.2, -1.6", "1"),
    (
        array("[[1, 0, -1], [0, 1, 2], [1, 1, 1]]", up_to="span"),
        "1 1 1; 0 1 2 | (1,0,-1), (2,1,0) | span{(1,0,-1), (0,1,2)} | v1 = (1,1,1), v2 = (1,2,3)"
        " | 0.577 0.577 0.577; -0.707 0 0.707 | [1,0,-1] and [0,1,2]",
        "1 1 1 | 1 1 1; 0 1 2; 1 2 3 | 1 1 1; 0 0 0 | 1 2 3; 0.333 0.667 1 | 1 1 1; 100 201 300",
        "1 0; 0 1",
    ),
    (array("[1, 2]", up_to="span"), "2, 4 | 2; 4 | [[-1, -2]]", "1 2; 2 4 | 2, 1", "1, 2, 3"),
]
PROPERTIES = [
    (number("sqrt(2)", satisfies=that("response^2 == 2")), "-1.414 | 1.41 | -sqrt(2)", "1.42", "x"),
    (number("pi", satisfies=that("sin(response) == 0")), "0 | 2pi | 6.28", "3 | 1e17 | 3.15", ""),
    (number("0.5", satisfies=that("0 < response < 1")), "0.999 | 1e-30", "1 | 0 | 0.1*10", ""),
    (number("3.5", satisfies=that("floor(response) == 3")), "3 | 3.99", "4.00 | 2.999", ""),
    (number("i", complex=True, satisfies=that("response^4 == 1")), "-i | -1", "1+i", ""),
    (
        {
            "type": "integer",
            "value": "7",
            "satisfies": that("1000 % response == 6 or response < 0"),
        },
        "14 | 994 | -1",
        "0 | 995",
        "7.5",
    ),
    (
        {"type": "integer", "value": "3", "satisfies": that("response % 3 == 0")},
        "3*10^30",
        "3*10^30+1",
        "",
    ),
    (
        array("[1, -1]", satisfies=that("[[3, 3], [1, 1]] @ response == 0", "response != 0")),
        "2, -2 | 0.707, -0.707 | 1/3, -0.333 | 1e-15, -1e-15",
        "0, 0 | 1, 1 | 1000, -1001",
        "1",
    ),
    (
        array("[[600, 0], [0, 1]]", satisfies=that("det(response) == 600")),
        "20 0; 5 30",
        "601 0; 0 1 | 1000.5 1000.5; 1000.5 1000.5",
        "",
    ),
    (array("eye(2)", satisfies=that("inv(response) == response.T")), "0 1; 1 0", "1 1; 1 1", ""),
]
KINDS = [*FORMS, *PRECISIONS, *UNITS, *COMPLEX, *UP_TO, *PROPERTIES]
every_kind = pytest.mark.parametrize("kind", KINDS, ids=[str(kind[0]["value"]) for kind in KINDS])


@every_kind
def test_responses_are_graded_as_a_teacher_would(kind):
    spec, *listed = kind
    expected = {
        response: status
        for status, responses in zip(("correct", "incorrect", "invalid"), listed, strict=True)
        for response in filter(None, responses.split(" | "))
    }
    assert {response: grade_spec(spec, response).status for response in expected} == expected


@every_kind
def test_a_key_is_stored_whole_and_proves_itself(kind):
    key = resolve(kind[0])
    stored = TypeAdapter(AnswerKey).validate_json(key.model_dump_json())
    assert stored == key
    samples = stored.samples()
    assert [stored.grade(each.response).status for each in samples] == [s.status for s in samples]
    assert stored.show(stored.reference()).startswith("$")


@pytest.mark.parametrize(
    ("spec", "response", "said"),
    [
        (measure("9.81", "m/s^2"), "9.81 km/h", "That is a speed, not an acceleration."),
        (number("5", unit="J"), "5 W", "That is a power, not an energy"),
        (measure("5", "MJ"), "5 mj", "did you mean `mJ` or `MJ`?"),
        (number("2/3", decimals=2), "0.66", "cut off"),
        (number("12", form="factored"), "4*3", "`4` can be factorised further."),
        (number("1 + i", complex=True), "1 - i", "conjugate"),
        (array("eye(3)[:2]", up_to="span"), "1 0 0; 0 1 1", "Vector 2 does not lie"),
    ],
)
def test_feedback_says_what_is_wrong(spec, response, said):
    assert said in grade_spec(spec, response).feedback


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (number("5", satisfies=that("response > 6")), "is false of it"),
        (number("5", satisfies=that("response + 1")), "true or false"),
        (number("5", satisfies=that("1 == 1")), "must say something of `response`"),
        (number("1 + i"), "`complex: true`"),
        (array("[1, i]"), "`complex: true`"),
        (measure("5", "trees"), "physical `unit`"),
        (measure("5", "m", decimals=2), "use `significant`"),
        (number("5", decimals=2, significant=2), "not both"),
        (number("5", significant=0), "from 1 to 12"),
        (array("[0, 0]", up_to="scale"), "all zeros"),
        (array("[1, 2]", up_to="sign", ordered=False), "cannot be used with"),
    ],
)
def test_an_answer_that_cannot_work_is_refused_with_the_reason(spec, said):
    with pytest.raises(BadInput, match=said):
        grade_spec(spec, "1")


def test_no_wrong_fraction_or_one_that_cancels_is_accepted():
    chance = random.Random(0)
    for _ in range(300):
        key = Fraction(chance.randint(-999, 999), chance.randint(2, 999))
        times, off = chance.choice([1, 1, 2, 7]), chance.choice([0, 0, 1])
        top, bottom = key.numerator * times + off, key.denominator * times
        right = Fraction(top, bottom) == key and math.gcd(top, bottom) == 1 and bottom > 1
        grade = grade_spec(number(str(key), form="lowest-terms"), f"{top}/{bottom}")
        assert (grade.status == "correct") == right, (key, top, bottom)


def test_any_basis_passes_rounded_and_no_other_does():
    chance = np.random.default_rng(0)
    for _ in range(100):
        basis, mix = chance.integers(-5, 6, (2, 4)), chance.integers(-3, 4, (2, 2))
        rows = mix @ basis
        rows[0] += chance.integers(-1, 2, 4) * chance.integers(2)
        ranks = [np.linalg.matrix_rank(each) for each in (basis, rows, np.vstack([basis, rows]))]
        spec = array(basis.tolist(), up_to="span")
        assert (grade_spec(spec, rows.tolist()).status == "correct") == (ranks == [2, 2, 2])
        if ranks == [2, 2, 2]:
            rounded = "\n".join(", ".join(f"{x:#.3g}" for x in row / 7) for row in rows)
            assert grade_spec(spec, rounded).status == "correct", rounded


def test_pint_knows_every_unit_that_can_be_typed():
    for unit in {each.name: each for each in SYMBOLS.values()}.values():
        check_size(Unit(((unit, 1),)))


def test_numbers_that_convert_nothing_load_no_heavy_library():
    program = """if True:
        import sys
        import drillbook.server.running
        from drillbook.grading import grade_spec
        for unit, typed in [("", "3/4"), ("trees", "3 trees"), ("m/s", "3 m/s"), ("m", "3 metres")]:
            grade_spec({"type": "number", "value": "3", "unit": unit}, typed)
        grade_spec({"type": "array", "value": "[1, 2]"}, "1, 2")
        heavy = "pint sympy scipy flint joserfc cryptography httpx bs4 python_calamine"
        print(sorted(sys.modules.keys() & heavy.split()))
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
