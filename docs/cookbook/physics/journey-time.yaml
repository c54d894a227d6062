# `unit` stands after the box, and a response in another unit is converted.
id: journey-time
kind: exercise
topic: physics
title: How long a journey takes
params:
  distance: 10 * randint(9, 30)
  speed: choice([40, 60, 80, 120])
prompt: How long does a train take for <<distance>> km at <<speed>> km/h?
answer:
  type: number
  value: 60 * distance / speed
  unit: min
  traps:
    - {value: distance / speed, feedback: That is the number of hours.}
solution: It takes <<distance / speed>> h, which is <<60 * distance / speed>> min.
