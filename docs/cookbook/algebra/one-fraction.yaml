# `form: single-fraction`.
id: one-fraction
kind: exercise
topic: algebra
title: Subtract algebraic fractions
params:
  a: randint(2, 6)
  b: randint(1, 5)
prompt: Write $<<a/x - 1/(x + b):formula>>$ as one fraction.
answer:
  type: expression
  value: a/x - 1/(x + b)
  variables: {x: real}
  form: single-fraction
solution: Over the common denominator, it is $<<((a - 1)*x + a*b) / (x*(x + b)):formula>>$.
