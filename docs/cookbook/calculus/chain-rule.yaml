# An `expression` whose reference is computed by `diff`.
id: chain-rule
kind: exercise
topic: calculus
title: The chain rule
params:
  a: randint(2, 9)
  b: randint(1, 9)
prompt: Differentiate $<<log(a*x^2 + b):formula>>$.
answer:
  type: expression
  value: diff(log(a*x^2 + b), x)
  variables: {x: real}
  traps:
    - {value: 1 / (a*x^2 + b), feedback: Multiply by the derivative of the inside.}
solution: The inside has the derivative $<<2*a>>x$, which gives $<<2*a*x / (a*x^2 + b):formula>>$.
