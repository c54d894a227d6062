"""The one parser and evaluator of typed maths, for authors and learners alike."""

from drillbook.maths.numeric.arrays import read_array
from drillbook.maths.numeric.chains import read_number
from drillbook.maths.numeric.formulas import CompiledFormula, Scope, formula
from drillbook.maths.numeric.functions import ARRAY_FUNCTIONS
from drillbook.maths.numeric.numbers import NumberReading
from drillbook.maths.numeric.operators import Value
from drillbook.maths.syntax.tree import MathsError
from drillbook.maths.syntax.vocabulary import CONSTANTS

__all__ = [
    "ARRAY_FUNCTIONS",
    "CONSTANTS",
    "CompiledFormula",
    "MathsError",
    "NumberReading",
    "Scope",
    "Value",
    "formula",
    "read_array",
    "read_number",
]
