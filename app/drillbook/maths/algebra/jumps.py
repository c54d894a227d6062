"""Find where a formula jumps, which its derivative does not show."""

import numpy as np

from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.evaluation import Floats
from drillbook.maths.algebra.points import near_kinks, sample
from drillbook.maths.algebra.terms import MathsTerm

_NEAR, _NEARER = 1e-7, 1e-9
_FARTHEST = 1e4  # beyond this, floats are too coarse for those steps


def jumps(space: Space, of: MathsTerm, name: str) -> bool:
    """Whether the two sides of some kink settle on different values as this variable closes in.

    At a pole they do not settle, so that is no jump.
    """
    if not of.edges or of.shape or space.arrays or name not in of.free:
        return False
    with np.errstate(all="ignore"):
        kinks = near_kinks(space, sample(space, {}), (of,))
        if kinks is None:
            return False
        at, sides = kinks.points[name], []
        found = np.abs(at) < _FARTHEST
        for moved in (at - _NEAR, at - _NEARER, at + _NEARER, at + _NEAR):
            found &= space.domains[name].contains(moved)
            sides.append(
                Floats({**kinks.points, name: moved}, kinks.sizes, kinks.count).runs(of)[0]
            )
        plain, noisy = np.swapaxes(sides, 0, 1)
        left, gap, right = np.abs(np.diff(plain, axis=0))
        noise = np.abs(noisy - plain).max(axis=0) + 1e-15 * np.abs(plain[1])
        return bool((found & (gap > 10 * (left + right) + 1e3 * noise)).any())
