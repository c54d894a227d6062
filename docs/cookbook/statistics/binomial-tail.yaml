# A discrete distribution's functions, with a trap for the usual slip at the edge.
id: binomial-tail
kind: exercise
topic: statistics
title: At least so many
params:
  n: randint(6, 12)
  k: randint(2, 4)
  p: choice([0.2, 0.25, 0.3, 0.4])
prompt: Each of <<n>> seeds sprouts with chance <<p>>, independently. How likely is it that at least <<k>> do?
answer:
  type: number
  value: binomial_sf(k - 1, n, p)
  traps:
    - {value: 'binomial_sf(k, n, p)', feedback: '"At least <<k>>" includes <<k>>.'}
    - {value: 'binomial_pmf(k, n, p)', feedback: That is the chance of exactly <<k>>.}
solution: The chance of <<k - 1>> or fewer is <<binomial_cdf(k - 1, n, p)>>. Take it from 1.
