# `satisfies` on an array: the first property that fails gives its feedback.
id: perpendicular
kind: exercise
topic: linear-algebra
title: Give a perpendicular vector
params:
  u: randint(1, 7, size=3)
prompt: Give a vector, other than zero, that is perpendicular to $<<u>>$.
answer:
  type: array
  value: '[u[1], -u[0], 0]'
  satisfies:
    - that: dot(u, response) == 0
      feedback: Its dot product with the given vector is not zero.
    - that: response != 0
      feedback: The zero vector does not count.
solution: Swap two entries, change the sign of one, and make the third 0.
