# A matrix as the answer, computed by `rref`.
id: row-reduce
kind: exercise
topic: linear-algebra
title: Row reduction
params:
  A: randint(-4, 4, size=[2, 3])
require: ['abs(det(A[:, :2])) > 0.5', 'all(abs(rref(A)[:, 2]) > 0.1)']
prompt: Give the reduced row echelon form of $<<A>>$.
answer: {type: array, value: rref(A)}
solution: The reduced form is $<<rref(A):fraction>>$.
