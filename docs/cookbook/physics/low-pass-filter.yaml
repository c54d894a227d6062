# `complex: true` on a formula, whose variables stay real.
id: low-pass-filter
kind: exercise
topic: physics
title: A filter's response
params:
  n: randint(2, 9)
prompt: |
  A resistor $<<n>>R$ and a capacitor $C$ are in series across a source of angular frequency $\omega$.
  What is the ratio of the capacitor's complex voltage to the source's?
answer:
  type: expression
  value: 1 / (1 + j * n * omega * R * C)
  variables: {omega: positive, R: positive, C: positive}
  complex: true
solution: Divide the capacitor's impedance, $1 / (j \omega C)$, by the sum of both.
