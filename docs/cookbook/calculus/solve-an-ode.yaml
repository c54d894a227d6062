# `satisfies` on a formula: any function with the properties is right.
id: solve-an-ode
kind: exercise
topic: calculus
title: Give a solution of a differential equation
params:
  w: randint(2, 6)
  start: randint(2, 9)
prompt: Give a function $y(t)$ with $y'' = -<<w^2>>y$ and $y(0) = <<start>>$.
answer:
  type: expression
  value: start * cos(w*t)
  variables: {t: real}
  satisfies:
    - that: diff(diff(response, t), t) == -w^2 * response
      feedback: Differentiate it twice. That does not give $-<<w^2>>y$.
    - that: response(0) == start
      feedback: It has another value at $t = 0$.
solution: Add any multiple of $\sin <<w>>t$ to $<<start>> \cos <<w>>t$.
