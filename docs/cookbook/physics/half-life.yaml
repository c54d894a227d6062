# A figure that plots a series.
id: half-life
kind: exercise
topic: physics
title: Read a half-life from a plot
params:
  half: randint(2, 6)
  days: arange(0, 13)
figures:
  decay:
    title: A sample's activity
    x: Days
    y: {label: Counts a minute, log: true}
    series:
      - {type: line, label: Measured, x: days, y: 800 * 0.5^(days / half)}
prompt: |
  <<decay>>

  What is the half-life, in whole days?
answer: {type: integer, value: half, unit: days}
solution: The count falls from 800 to 400 in <<half>> days.
