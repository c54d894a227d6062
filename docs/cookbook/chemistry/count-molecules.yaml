# `form: scientific`, with `significant`.
id: count-molecules
kind: exercise
topic: chemistry
title: Count molecules
params:
  moles: round(uniform(0.11, 0.95), 3)
prompt: How many molecules are in <<moles:.3f>> mol? Take $N_A = 6.022 \times 10^{23}$ per mole.
answer: {type: number, value: moles * 6.022e23, form: scientific, significant: 3}
solution: Multiply the amount by $N_A$.
