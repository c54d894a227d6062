# `up_to: scale` on a formula takes any multiple but 0.
id: integrating-factor
kind: exercise
topic: calculus
title: An integrating factor
params:
  n: randint(2, 7)
prompt: Give an integrating factor for $y' + \frac{<<n>>}{x} y = \sin x$, where $x > 0$.
answer:
  type: expression
  value: x^n
  variables: {x: positive}
  up_to: scale
solution: It is $e^{\int <<n>>/x \, dx} = x^{<<n>>}$, or any multiple of that.
