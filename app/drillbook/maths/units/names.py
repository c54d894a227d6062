"""The units that may be typed, each under pint's name for it.

pint's own lookup is too eager for typed words: it takes `nats` for nano-atmospheres. With this
list, a label such as `trees` is also told from a unit without loading pint.
"""

from typing import NamedTuple


class Named(NamedTuple):
    """One unit, such as the kilometre."""

    name: str  # pint's
    symbol: str  # as it is shown
    tens: int = 0  # the power of ten of its prefix


# pint's name | symbols, the usual one first | words, in the singular
_TAKE_PREFIXES = """
meter | m | metre meter
gram | g | gram gramme
second | s sec | second sec
ampere | A | ampere amp
kelvin | K | kelvin
mole | mol | mole mol
candela | cd | candela
newton | N | newton
joule | J | joule
watt | W | watt
pascal | Pa | pascal
hertz | Hz | hertz
coulomb | C | coulomb
volt | V | volt
ohm | Ω ohm Ohm ohms Ohms | ohm
siemens | S | siemens mho
farad | F | farad
henry | H | henry henrie
tesla | T | tesla
weber | Wb | weber
liter | L l | litre liter
molar | M | molar
electron_volt | eV | electronvolt
calorie | cal | calorie
bar | bar | bar
watt_hour | Wh | watthour
ampere_hour | Ah | amphour
volt_ampere | VA | voltampere
radian | rad | radian rad
steradian | sr | steradian
lumen | lm | lumen
lux | lx | lux
becquerel | Bq | becquerel
curie | Ci | curie
gray | Gy | gray
sievert | Sv | sievert
katal | kat | katal
dalton | Da | dalton
parsec | pc | parsec
poise | P | poise
stokes | St | stokes
torr | Torr | torr
bit | bit b bits | bit
byte | B | byte
baud | bps |
"""
_OTHERS = """
minute | min | minute min
hour | h | hour hr
day | d | day
week | wk | week wk
month | month | month
year | yr y | year yr
inch | in | inch inche
foot | ft | foot feet ft
yard | yd | yard yd
mile | mi | mile
nautical_mile | nmi |
angstrom | Å | angstrom
micron | micron | micron
astronomical_unit | au AU |
light_year | ly | lightyear
hectare | ha | hectare
acre | acre | acre
cubic_centimeter | cc | cc
gallon | gal | gallon
quart | qt | quart
metric_ton | t | tonne
pound | lb lbm | pound lb
ounce | oz | ounce
slug | slug | slug
unified_atomic_mass_unit | u | amu
force_pound | lbf | lbf
force_kilogram | kgf |
kip | kip | kip
dyne | dyn | dyne
erg | erg | erg
british_thermal_unit | Btu | btu
horsepower | hp | horsepower hp
standard_atmosphere | atm | atmosphere atm
millimeter_Hg | mmHg | mmhg
inch_Hg | inHg |
pound_force_per_square_inch | psi | psi
kip_per_square_inch | ksi |
mile_per_hour | mph | mph
kilometer_per_hour | km/h | kph kmh kmph
knot | kn kt | knot
degree | ° | degree deg
arcminute | arcmin | arcminute arcmin
arcsecond | arcsec | arcsecond arcsec
turn | rev | revolution rev
revolutions_per_minute | rpm | rpm
degree_Celsius | °C | celsius centigrade
degree_Fahrenheit | °F | fahrenheit
degree_Rankine | °R | rankine
kibibyte | KiB | kibibyte
mebibyte | MiB | mebibyte
gibibyte | GiB | gibibyte
tebibyte | TiB | tebibyte
"""
_PREFIXES = {
    "a": ("atto", -18),
    "f": ("femto", -15),
    "p": ("pico", -12),
    "n": ("nano", -9),
    "µ": ("micro", -6),
    "m": ("milli", -3),
    "c": ("centi", -2),
    "d": ("deci", -1),
    "da": ("deca", 1),
    "h": ("hecto", 2),
    "k": ("kilo", 3),
    "M": ("mega", 6),
    "G": ("giga", 9),
    "T": ("tera", 12),
    "P": ("peta", 15),
}
_ALSO_TYPED = {"µ": "u", "k": "K"}
# Words that would otherwise be read as a prefix and a symbol. A decibel is no tenth of a byte.
_NOT_UNITS = ("am", "as", "dB", "db", "ab", "dab", "hb", "al", "us")
# Habits that are not the standard's, but have one meaning.
_HABITS = """
KG kg, kgs kg, Kgs kg, gm g, gms g, mcg µg, KM km, kms km, CM cm, cms cm, kw kW, kwh kWh, kv kV,
kj kJ, khz kHz, Khz kHz, Mhz MHz, Ghz GHz, ghz GHz, hz Hz, HZ Hz, pa Pa, kpa kPa, Kpa kPa, Mpa MPa,
Gpa GPa, ev eV, kev keV, Mev MeV, Gev GeV, v V, w W, Cal kcal, kcals kcal, mls mL, kilo kg,
kilos kg, us µs, megohm MΩ, megohms MΩ, kilohm kΩ, kilohms kΩ
"""
# Symbols that people write without a space between them, as in `Nm` and `kgK`.
_JOINED = "kg g m cm mm km dm s h N kN MN J kJ W kW K A mA V C F T Pa mPa Ω mol L Hz °C °F"
JOINED = sorted([*_JOINED.split(), "ft", "lb", "lbf", "atm", "rad"], key=len, reverse=True)


def _tables() -> tuple[dict[str, Named], dict[str, Named]]:
    symbols: dict[str, Named] = {}
    words: dict[str, Named] = {}
    prefixed: dict[str, Named] = {}
    for rows in (_TAKE_PREFIXES, _OTHERS):
        for row in rows.strip().splitlines():
            (name,), own, spelt = (column.split() for column in row.split("|"))
            unit = Named(name, own[0])
            symbols |= dict.fromkeys(own, unit)
            words |= dict.fromkeys(spelt, unit)
            for prefix, (word, tens) in _PREFIXES.items() if rows is _TAKE_PREFIXES else ():
                scaled = Named(name, prefix + own[0], tens)
                for typed in (prefix, _ALSO_TYPED.get(prefix, prefix)):
                    prefixed |= {typed + symbol: scaled for symbol in own}
                words |= {word + each: scaled for each in spelt}
    symbols = {typed: unit for typed, unit in prefixed.items() if typed not in _NOT_UNITS} | symbols
    symbols |= {typed: symbols[meant] for typed, meant in map(str.split, _HABITS.split(","))}
    # pint's gauss belongs to the Gaussian system, in which it is no multiple of the tesla.
    symbols["G"] = words["gauss"] = Named("tesla", "G", -4)
    return symbols, words


SYMBOLS, _WORDS = _tables()


def named(text: str) -> Named | None:
    """A symbol keeps its case. A word may have any, and may be plural."""
    word = text.lower()
    return SYMBOLS.get(text) or _WORDS.get(word) or _WORDS.get(word.removesuffix("s"))
