# `find_root` solves an equation numerically, and `roots` a polynomial.
id: stationary-point
kind: exercise
topic: calculus
title: Find a stationary point
params:
  k: randint(3, 20)
prompt: Each of these functions has one minimum. At which $x$ is it?
parts:
  - id: first
    prompt: $x^4 + x^2 - <<k>>x$
    answer: {type: number, value: 'roots([4, 0, 2, -k])[0]'}
  - id: second
    prompt: $e^x + x^2 - <<k>>x$
    answer: {type: number, value: 'find_root(exp(x) + 2*x - k, x, 0, 5)'}
solution: Set each derivative to 0, and use Newton's method. That gives <<first>> and <<second>>.
