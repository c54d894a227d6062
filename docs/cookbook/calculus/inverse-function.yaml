# `steps` with `solve_for`: each line is an equation. `working: optional` takes the result alone.
id: inverse-function
kind: derivation
topic: calculus
title: Invert a function
params:
  a: randint(2, 9)
prompt: Solve $p = 1 / (1 + <<a>>e^{-z})$ for $z$.
answer:
  type: steps
  start: p = 1 / (1 + a * exp(-z))
  solve_for: z
  value: log(a * p / (1 - p))
  variables: {p: probability, z: real}
  working: optional
solution: Take reciprocals to get $<<a>>e^{-z} = (1 - p) / p$, and then logarithms.
