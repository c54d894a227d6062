# A `condition` in two variables is right if it describes the same curve.
id: circle-equation
kind: exercise
topic: algebra
title: The equation of a circle
params:
  a: choice([-4, -3, -2, -1, 1, 2, 3, 4])
  b: randint(-4, 4)
  r: randint(2, 7)
prompt: Give an equation of the circle with centre $(<<a>>, <<b>>)$ and radius <<r>>.
answer:
  type: condition
  value: (x - a)^2 + (y - b)^2 = r^2
  variables: {x: real, y: real}
solution: By Pythagoras, $<<(x - a)^2 + (y - b)^2 == r^2:formula>>$.
