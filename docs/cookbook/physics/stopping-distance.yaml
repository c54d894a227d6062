# `parts`: the second follows through from the learner's first, so one slip costs one part.
id: stopping-distance
kind: exercise
topic: physics
title: Stopping distance
params:
  v: randint(12, 30)
  a: randint(3, 8)
prompt: A car at <<v>> m/s brakes evenly at <<a>> m/s².
parts:
  - id: time
    prompt: How long does it take to stop?
    answer: {type: number, value: v / a, unit: s}
  - id: distance
    prompt: How far does it travel meanwhile?
    weight: 2
    answer: {type: number, value: v * time / 2, unit: m}
solution: It stops after <<time>> s. At a mean speed of <<v / 2>> m/s, that is <<distance>> m.
