# `complex: true` on a number takes `a + bj` or polar form.
id: impedance
kind: exercise
topic: physics
title: Impedances in parallel
params:
  R: 10 * randint(2, 9)
  X: 10 * randint(2, 9)
prompt: A <<R>> Ω resistor is in parallel with a coil of reactance <<X>> Ω. What is their impedance?
answer:
  type: number
  value: R * X*j / (R + X*j)
  complex: true
  unit: Ω
  traps:
    - {value: R + X*j, feedback: That is their impedance in series.}
solution: Divide the product of $<<R>>$ and $<<X>>j$ by their sum.
