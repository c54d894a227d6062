# `satisfies` on an integer: any number with the properties is right.
id: common-multiple
kind: exercise
topic: algebra
title: Give a common multiple
params:
  a: choice([4, 6, 10, 14])
  b: choice([9, 15, 21])
  least: 100 * randint(3, 9)
prompt: Give a number above <<least>> that is a multiple of both <<a>> and <<b>>.
answer:
  type: integer
  value: lcm(a, b) * (least // lcm(a, b) + 1)
  satisfies:
    - {that: response > least, feedback: That is not above <<least>>.}
    - {that: response % a == 0, feedback: That is not a multiple of <<a>>.}
    - {that: response % b == 0, feedback: That is not a multiple of <<b>>.}
solution: Any multiple of <<lcm(a, b)>> will do, if it is large enough.
