# `form: simplified` on a formula leaves nothing to collect or cancel.
id: cancel-a-factor
kind: exercise
topic: algebra
title: Cancel a common factor
params:
  a: randint(2, 9)
prompt: Simplify $<<(x^2 - a^2) / (x^2 + a*x):formula>>$.
answer:
  type: expression
  value: (x - a) / x
  variables: {x: real}
  form: simplified
solution: Both parts have the factor $x + <<a>>$, which leaves $<<(x - a) / x:formula>>$.
