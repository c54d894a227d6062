# A p-value from `t_sf`, which follows through from the learner's own statistic.
id: t-test
kind: exercise
topic: statistics
title: A t-test
params:
  n: randint(8, 25)
  average: round(uniform(50.6, 52.4), 1)
  s: round(uniform(3, 5), 1)
prompt: A sample of <<n>> has mean <<average>> and standard deviation <<s>>. Test whether the true mean is 50.
parts:
  - id: statistic
    prompt: What is the $t$ statistic?
    answer: {type: number, value: (average - 50) / (s / sqrt(n))}
  - id: p
    prompt: What is the two-sided p-value?
    answer:
      type: number
      value: 2 * t_sf(abs(statistic), n - 1)
      rtol: 0.02
      traps:
        - {value: 't_sf(abs(statistic), n - 1)', feedback: That is one tail of the two.}
solution: $t = <<statistic>>$ on <<n - 1>> degrees of freedom, so $p = <<p>>$.
