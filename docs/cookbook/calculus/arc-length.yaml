# `integral` computes a definite integral, and `decimals` sets the precision.
id: arc-length
kind: exercise
topic: calculus
title: The length of an arc
params:
  a: randint(1, 4)
  b: randint(1, 3)
prompt: How long is the curve $y = <<a*x^2:formula>>$ from $x = 0$ to $x = <<b>>$?
answer:
  type: number
  value: integral(sqrt(1 + (2*a*x)^2), x, 0, b)
  decimals: 2
solution: Integrate $\sqrt{1 + (y')^2} = <<sqrt(1 + 4*a^2*x^2):formula>>$ from 0 to <<b>>.
