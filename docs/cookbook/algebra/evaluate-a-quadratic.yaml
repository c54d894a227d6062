# The `:formula` placeholder writes a formula with this variant's numbers, tidied.
id: evaluate-a-quadratic
kind: exercise
topic: algebra
title: Evaluate a quadratic
params:
  a: randint(1, 3)
  b: randint(-2, 2)
  c: randint(-5, 5)
prompt: Let $f(x) = <<a*x^2 + b*x + c:formula>>$. What is $f(1/2)$?
answer: {type: number, value: a/4 + b/2 + c}
solution: It is $<<a/4 + b/2 + c:fraction>>$.
