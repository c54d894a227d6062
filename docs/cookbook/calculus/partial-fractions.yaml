# `form: partial-fractions`.
id: partial-fractions
kind: exercise
topic: calculus
title: Partial fractions
params:
  p: randint(1, 5)
  q: randint(1, 5)
  a: randint(1, 4)
  b: randint(1, 4)
prompt: Split $<<((p + q)*x + (q*a - p*b)) / ((x + a)*(x - b)):formula>>$ into partial fractions.
answer:
  type: expression
  value: p / (x + a) + q / (x - b)
  variables: {x: real}
  form: partial-fractions
solution: Cover up each factor in turn, and put its root into the rest. That gives <<p>> and <<q>>.
