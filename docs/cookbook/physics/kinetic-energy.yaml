# `ask_unit` makes the learner type the unit, and `significant` sets the precision.
id: kinetic-energy
kind: exercise
topic: physics
title: Kinetic energy
params:
  mass: 5 * randint(21, 90)
  v: round(uniform(10.5, 30), 1)
prompt: What is the kinetic energy of a <<mass>> g ball at <<v:.1f>> m/s?
answer:
  type: number
  value: mass / 1000 * v^2 / 2
  unit: J
  ask_unit: true
  significant: 3
  traps:
    - {value: mass * v^2 / 2, feedback: A joule needs the mass in kilograms.}
solution: $\frac12 \times <<mass / 1000>> \times <<v>>^2 = <<mass / 1000 * v^2 / 2>>$ J.
