# `form: plain` asks for one numeral, so that typing the question back earns nothing.
id: long-multiplication
kind: exercise
topic: algebra
title: Multiply by hand
params:
  a: randint(13, 49)
  b: randint(13, 29)
require: [b % 10 != 0]
prompt: Work out $<<a>> \times <<b>>$.
answer: {type: integer, value: a * b, form: plain}
solution: $<<a>> \times <<b - b % 10>> + <<a>> \times <<b % 10>> = <<a * b>>$.
