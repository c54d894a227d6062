# `form: factored` asks for every factor, the common ones too.
id: factorise
kind: exercise
topic: algebra
title: Factorise a cubic
params:
  k: randint(2, 5)
  a: randint(1, 6)
  b: randint(-6, -1)
prompt: Factorise $<<k*x^3 + k*(a + b)*x^2 + k*a*b*x:formula>>$.
answer:
  type: expression
  value: k * x * (x + a) * (x + b)
  variables: {x: real}
  form: factored
solution: Take out $<<k>>x$, then find two numbers with the sum <<a + b>> and the product <<a * b>>.
