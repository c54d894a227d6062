# `type: condition` takes inequalities, intervals and sets; `form: solved` refuses the question itself.
id: quadratic-inequality
kind: exercise
topic: algebra
title: Solve a quadratic inequality
params:
  a: randint(-6, -1)
  b: randint(1, 6)
prompt: Solve $<<x^2 - (a + b)*x + a*b > 0:formula>>$.
answer:
  type: condition
  value: x < a or x > b
  variables: {x: real}
  form: solved
  traps:
    - {value: a < x < b, feedback: Between its roots this parabola is below the axis.}
solution: The roots are <<a>> and <<b>>, and the parabola opens upwards.
