# `form: expanded`, with a trap for a known mistake.
id: multiply-out
kind: exercise
topic: algebra
title: Square a bracket
params:
  a: randint(2, 5)
  b: choice([-7, -5, -3, -2, 2, 3, 5, 7])
prompt: Multiply out $<<(a*x + b)^2:formula>>$.
answer:
  type: expression
  value: (a*x + b)^2
  variables: {x: real}
  form: expanded
  traps:
    - {value: a^2 * x^2 + b^2, feedback: The square of a sum has a middle term.}
solution: It is $<<a^2*x^2 + 2*a*b*x + b^2:formula>>$.
