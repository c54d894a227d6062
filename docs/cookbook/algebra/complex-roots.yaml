# `complex: true` on an array, and `ordered: false` for a set.
id: complex-roots
kind: exercise
topic: algebra
title: Complex roots of a quadratic
params:
  p: choice([-4, -3, -2, -1, 1, 2, 3, 4])
  q: randint(1, 5)
prompt: Find both roots of $<<z^2 - 2*p*z + (p^2 + q^2) == 0:formula>>$.
answer:
  type: array
  value: '[p + q*i, p - q*i]'
  complex: true
  ordered: false
solution: Completing the square gives $<<(z - p)^2 == -q^2:formula>>$.
