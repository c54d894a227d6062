# `form: lowest-terms` on a number, and the `:fraction` placeholder.
id: add-fractions
kind: exercise
topic: algebra
title: Add two fractions
params:
  m: choice([4, 6, 10, 12])
  n: choice([3, 8, 9, 15])
  k: choice([1, 7, 11])
prompt: Work out $<<1/m:fraction>> + <<k/n:fraction>>$.
answer:
  type: number
  value: 1/m + k/n
  form: lowest-terms
  traps:
    - {value: (1 + k) / (m + n), feedback: Find a common denominator before you add.}
solution: Over the denominator <<lcm(m, n)>>, the sum is $<<1/m + k/n:fraction>>$.
