# An `array` earns credit for each entry.
id: linear-system
kind: exercise
topic: linear-algebra
title: Solve a linear system
params:
  A: randint(-5, 5, size=[2, 2])
  v: sample([-4, -3, -2, 2, 3, 4, 5], 2)
require: [abs(det(A)) > 0.5]
prompt: Solve $<<A>> x = <<A @ v>>$.
answer: {type: array, value: v}
solution: Eliminate one unknown, and substitute back. That gives $x = <<v>>$.
