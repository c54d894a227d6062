# `form: simplified` on a number leaves no square under a root; the tight `rtol` keeps decimals out.
id: simplify-a-surd
kind: exercise
topic: algebra
title: Simplify a square root
params:
  k: randint(2, 7)
  m: choice([2, 3, 5, 6, 7])
prompt: Write $\sqrt{<<k^2 * m>>}$ with the smallest whole number under the root.
answer: {type: number, value: k * sqrt(m), form: simplified, rtol: 1e-12}
solution: $\sqrt{<<k^2>> \times <<m>>} = <<k*sqrt(m):formula>>$.
