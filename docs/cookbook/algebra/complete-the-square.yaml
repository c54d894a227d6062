# `form: completed-square`.
id: complete-the-square
kind: exercise
topic: algebra
title: Complete the square
params:
  h: choice([-5, -4, -3, -2, 2, 3, 4, 5])
  c: randint(-9, 9)
require: [c != h^2]
prompt: Complete the square in $<<x^2 + 2*h*x + c:formula>>$.
answer:
  type: expression
  value: x^2 + 2*h*x + c
  variables: {x: real}
  form: completed-square
  traps:
    - {value: (x + h)^2 + c, feedback: The bracket brings in an extra <<h^2>>. Take it away again.}
solution: It is $<<(x + h)^2 + (c - h^2):formula>>$.
