# `choice` with several right options, which depend on the draw.
id: divisibility
kind: exercise
topic: algebra
title: Properties of a number
params:
  n: randint(10, 99)
prompt: Which of these are true of <<n>>?
answer:
  type: choice
  multiple: true
  options:
    - {text: It is even, correct: n % 2 == 0}
    - {text: It is odd, correct: n % 2 == 1}
    - {text: It is a multiple of 5, correct: n % 5 == 0, when: n > 20}
    - {text: It is negative, feedback: It has no minus sign.}
