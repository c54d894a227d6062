"""Factorisations of a matrix, in one order and with one choice of signs.

LAPACK leaves signs, and the basis of a repeated eigenvalue, to the build and the processor. A key
must be the same on every machine, so each is settled here by a rule that a question can state.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from drillbook.maths.numeric.operators import check_entries, reals
from drillbook.maths.syntax.tree import MathsError

MAX_SIDE = 100
"""Of a matrix's shorter side; of both, where the result is square."""
NEGLIGIBLE = 1e-9
"""Beside the largest, a singular value or a pivot this small counts as 0."""
_NOISE = 1e-14  # beside the largest entry, what rounding leaves of a 0
_SPLIT = 1e-4  # rounding splits a defective triple eigenvalue by about the cube root of 1e-16

Floats = NDArray[np.float64]


class Eigen(NamedTuple):
    eigenvalues: NDArray[Any]
    eigenvectors: NDArray[Any]


class Singular(NamedTuple):
    U: Floats
    S: Floats
    Vh: Floats


class Orthogonal(NamedTuple):
    Q: Floats
    R: Floats


def _matrix(x: Any, *, square: bool = False) -> Floats:
    matrix = reals(x)
    if matrix.ndim != 2 or not matrix.size or (square and len(matrix) != len(matrix.T)):
        raise MathsError(f"it needs a {'square ' * square}matrix.")
    if min(matrix.shape) > MAX_SIDE:
        raise MathsError(f"a matrix may have at most {MAX_SIDE} rows, or {MAX_SIDE} columns.")
    if not np.isfinite(matrix).all():
        raise MathsError("an entry is not a finite number.")
    return matrix


def _clean(x: Any) -> Floats:
    return np.where(np.abs(x) <= _NOISE * np.abs(x).max(initial=0), 0.0, x)


def _is_symmetric(matrix: Floats) -> bool:
    return bool(np.abs(matrix - matrix.T).max() <= NEGLIGIBLE * np.abs(matrix).max())


def _settled(basis: Floats) -> Floats:
    """Orthonormal columns with the same span as these, whichever basis of it they are.

    It is Gram-Schmidt on the projections of the axes, so each starts with a positive entry.
    """
    rest, turn = basis.copy(), np.zeros((basis.shape[1], basis.shape[1]), basis.dtype)
    for column in turn.T:
        lengths = np.linalg.norm(rest, axis=1)
        axis = np.argmax(lengths > 1e-7)
        column[:] = rest[axis].conj() / lengths[axis]
        rest -= np.outer(rest @ column, column.conj())
    return basis @ turn


def _runs(descending: Floats, gap: float) -> Iterator[slice]:
    """The places of each set of values that are equal but for `gap`."""
    ends = [0, *(np.flatnonzero(np.abs(np.diff(descending)) > gap) + 1), len(descending)]
    return map(slice, ends, ends[1:])


def _kernel(matrix: Floats, zero: float) -> Floats:
    _, values, rows = np.linalg.svd(matrix, full_matrices=len(matrix) < len(matrix.T))
    return _settled(rows[np.sum(values > zero) :].T)


def _completed(columns: Floats, count: int) -> Floats:
    """Orthonormal columns, with more added from the axes in turn until there are `count`."""
    for axis in range(len(columns)):
        if columns.shape[1] == count:
            break
        rest = -columns @ columns[axis]
        rest[axis] += 1
        if (length := np.linalg.norm(rest)) > 1e-4:
            columns = np.column_stack([columns, rest / length])
    return columns


def _eigvals(x: Any) -> Any:
    """Largest first: by real part, then by imaginary part."""
    if _is_symmetric(matrix := _matrix(x, square=True)):
        return _clean(np.linalg.eigvalsh(matrix)[::-1])
    found = np.linalg.eigvals(matrix).astype(complex)
    # Unlike a norm, this size is not swollen by an entry that no eigenvalue depends on.
    size, values = max(np.abs(found).max(), np.abs(matrix * matrix.T).sum() ** 0.5), found.copy()
    for place, value in enumerate(found):
        # The mean of a split eigenvalue is accurate. That of two distinct ones is no eigenvalue.
        if len(near := found[np.abs(found - value) <= _SPLIT * size]) > 1:
            shifted = matrix - near.mean() * np.eye(len(matrix))
            if np.linalg.norm(shifted, -2) <= _NOISE * np.linalg.norm(matrix, 2):
                values[place] = near.mean()
    for part in (values.real, values.imag):
        part[np.abs(part) <= _NOISE * size] = 0
    if not values.imag.any():
        return np.sort(values.real)[::-1]
    return values[np.lexsort((-values.imag, -np.round(values.real / size, 9)))]


def _eig(x: Any) -> Eigen:
    matrix, values = _matrix(x, square=True), _eigvals(x)
    zero = 100 * _NOISE * float(np.linalg.norm(matrix, 2))
    vectors = np.empty(matrix.shape, values.dtype)
    for run in _runs(values, zero):
        _, sizes, rows = np.linalg.svd(matrix - values[run].mean() * np.eye(len(matrix)))
        count = run.stop - run.start
        if count > 1 and sizes[-count] > MAX_SIDE * zero:
            raise MathsError("this matrix has too few eigenvectors. `eigvals` gives its values.")
        vectors[:, run] = _settled(rows[-count:].conj().T)
    return Eigen(values, _clean(vectors))


def _svd(x: Any) -> Singular:
    matrix = _matrix(x)
    left, values, rows = np.linalg.svd(matrix, full_matrices=False)
    values = _clean(values)
    kept = np.count_nonzero(values)
    left, right = left[:, :kept], rows[:kept].T
    for run in _runs(values[:kept], _NOISE * values[0]) if kept else ():
        settled = _settled(right[:, run])
        left[:, run], right[:, run] = left[:, run] @ (right[:, run].T @ settled), settled
    left, right = _completed(left, len(values)), _completed(right, len(values))
    return Singular(_clean(left), values, _clean(right.T))


def _qr(x: Any) -> Orthogonal:
    matrix = _matrix(x)
    q, r = np.linalg.qr(matrix)
    lengths = np.linalg.norm(matrix, axis=0)[: len(r)]
    if (np.abs(np.diag(r)) <= NEGLIGIBLE * lengths).any():
        raise MathsError("the columns are dependent, so Q is not unique.")
    signs = np.sign(np.diag(r))
    return Orthogonal(_clean(q * signs), _clean(r * signs[:, None]))


def _cholesky(x: Any) -> Any:
    if not _is_symmetric(matrix := _matrix(x, square=True)):
        raise MathsError("it needs a symmetric matrix.")
    return np.linalg.cholesky(matrix)


def _null_space(x: Any) -> Floats:
    matrix = _matrix(x)
    check_entries((len(matrix.T), len(matrix.T)))
    return _clean(_kernel(matrix, NEGLIGIBLE * float(np.linalg.norm(matrix, 2))))


def _rref(x: Any) -> Floats:
    matrix = _matrix(x)
    # Rows are scaled alike, so that one threshold tells a pivot from rounding error.
    sizes = np.abs(matrix).max(axis=1, keepdims=True)
    matrix /= np.where(sizes > 0, sizes, 1)
    for row in range(min(matrix.shape)):
        matrix[row:][np.abs(matrix[row:]) <= NEGLIGIBLE] = 0
        if not (columns := np.flatnonzero(matrix[row:].any(axis=0))).size:
            break
        best = row + int(np.argmax(np.abs(matrix[row:, columns[0]])))
        matrix[[row, best]] = matrix[[best, row]]
        pivot = matrix[row] / matrix[row, columns[0]]
        matrix -= np.outer(matrix[:, columns[0]], pivot)
        matrix[row] = pivot
    matrix[min(matrix.shape) :] = 0
    nearest = np.round(matrix)
    return np.where(np.abs(matrix - nearest) < 1e-12, nearest, matrix) + 0.0


def _lstsq(x: Any, y: Any) -> Floats:
    matrix, targets = _matrix(x), reals(y)
    if targets.shape[:1] != matrix.shape[:1] or not np.isfinite(targets).all():
        raise MathsError("it needs a finite target for each row of the matrix.")
    check_entries((len(matrix.T), *targets.shape[1:]))
    return _clean(np.linalg.lstsq(matrix, targets, rcond=1e-12)[0].astype(float))


MATRICES: dict[str, Callable[..., Any]] = {
    "eig": _eig,
    "eigvals": _eigvals,
    "svd": _svd,
    "qr": _qr,
    "cholesky": _cholesky,
    "rank": lambda x: np.linalg.matrix_rank(_matrix(x), rtol=NEGLIGIBLE),
    "null_space": _null_space,
    "rref": _rref,
    "pinv": lambda x: _clean(np.linalg.pinv(_matrix(x), rcond=1e-12)),
    "lstsq": _lstsq,
}
