# `form: factored` on a number asks for a product of primes.
id: prime-factors
kind: exercise
topic: algebra
title: Prime factors
params:
  n: 2^randint(1, 3) * 3^randint(1, 2) * choice([5, 7, 11, 13])
prompt: Write <<n>> as a product of primes.
answer: {type: integer, value: n, form: factored}
solution: Divide by 2 for as long as you can, then by 3. What is left is prime.
