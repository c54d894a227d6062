# `steps` checks each line of the working, and names the first that is wrong.
id: quotient-rule
kind: derivation
topic: calculus
title: The quotient rule, with working
params:
  a: randint(2, 9)
prompt: Differentiate $<<x / (x^2 + a):formula>>$, and simplify. Write one step on each line.
answer:
  type: steps
  start: diff(x / (x^2 + a), x)
  value: (a - x^2) / (x^2 + a)^2
  variables: {x: real}
solution: The numerator is $(x^2 + <<a>>) - x \cdot 2x = <<a>> - x^2$.
