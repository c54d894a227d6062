# `null_space`, and `up_to: span`, which takes any basis of the same space.
id: null-space
kind: exercise
topic: linear-algebra
title: A basis of a null space
params:
  row: concat([1], randint(2, 6, size=2))
  A: outer([1, 2], row)
prompt: Give a basis of the null space of $<<A>>$.
answer:
  type: array
  value: rref(null_space(A).T)
  up_to: span
solution: |
  The rank is <<rank(A)>>, so two unknowns are free.
  One basis is $<<[-row[1], 1, 0]>>$ and $<<[-row[2], 0, 1]>>$.
