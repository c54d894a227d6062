# A quantile function, and `decimals` on an array.
id: confidence-interval
kind: exercise
topic: statistics
title: A confidence interval
params:
  n: choice([16, 25, 36, 64])
  average: randint(120, 180)
  sigma: randint(6, 15)
  half: normal_quantile(0.975) * sigma / sqrt(n)
prompt: |
  A sample of <<n>> has mean <<average>>, from a normal population with $\sigma = <<sigma>>$.
  Give the two ends of the 95% confidence interval for the population's mean.
answer:
  type: array
  value: '[average - half, average + half]'
  decimals: 1
solution: Go $1.96 \times <<sigma>> / \sqrt{<<n>>} = <<half>>$ either way from the mean.
