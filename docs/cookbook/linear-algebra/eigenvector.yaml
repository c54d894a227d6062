# `eig`, and `up_to: scale` on an array, which takes any multiple but 0.
id: eigenvector
kind: exercise
topic: linear-algebra
title: Find an eigenvector
params:
  a: randint(1, 5)
  b: randint(2, 5)
  c: randint(1, 4)
  A: '[[a, b], [c, a + b - c]]'
  low: round(eig(A).eigenvalues[1])
require: [b != c]
prompt: Give an eigenvector of $A = <<A>>$ for its eigenvalue $\lambda = <<low>>$.
answer:
  type: array
  value: eig(A).eigenvectors[:, 1] * norm([b, c])
  up_to: scale
solution: $A - \lambda I$ sends $<<[b, -c]>>$ to zero.
