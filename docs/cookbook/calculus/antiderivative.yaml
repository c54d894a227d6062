# `up_to: constant` takes any antiderivative, with or without `+ C`.
id: antiderivative
kind: exercise
topic: calculus
title: Integrate by parts
params:
  a: randint(2, 7)
prompt: Find $\int x \cos(<<a>>x) \, dx$.
answer:
  type: expression
  value: x * sin(a*x) / a + cos(a*x) / a^2
  variables: {x: real}
  up_to: constant
  traps:
    - {value: x * sin(a*x) / a - cos(a*x) / a^2, feedback: Check the sign of the second term.}
solution: By parts with $u = x$, it is $<<x*sin(a*x)/a + cos(a*x)/a^2:formula>> + C$.
