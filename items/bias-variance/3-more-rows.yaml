id: rows-for-a-target
kind: exercise
topic: bias-variance
title: What more rows can buy
lesson: bias-variance#more-rows
builds_on: [the-missing-term]
params:
  b2: randint(2, 9) / 10
  noise: randint(2, 9) / 10
  n: choice([50, 100, 200])
  variance: choice([0.6, 1.2, 1.8, 2.4])
  times: choice([3, 4, 6, 12])
  goal: round(b2 + noise + variance / times, 2)
prompt: |
  With <<n>> training rows, a model has bias² <<b2>>, variance <<variance>> and noise variance <<noise>>.
  Suppose that its variance is proportional to $1/n$, and that its bias does not change with $n$.
parts:
  - id: rows
    prompt: How many rows in all bring the expected squared error down to <<goal>>?
    answer:
      type: integer
      value: n * times
  - id: floor
    prompt: What does the expected squared error tend to, as the rows grow without limit?
    answer:
      type: number
      value: b2 + noise
      traps:
        - value: noise
          misconception: data-removes-bias
        - value: b2
          misconception: noise-left-out
        - value: b2 + noise + variance
          misconception: data-useless-under-bias
hints:
  - Which of the three terms can rows change? How much room does the goal leave for it?
solution: |
  Bias² and noise stay at $<<b2>> + <<noise>> = <<b2 + noise:.2g>>$, which is the limit. The goal leaves
  <<variance / times:.3g>> for variance, which is $1/<<times>>$ of its present value. That takes
  $<<times>> \cdot <<n>> = <<n * times>>$ rows.
---
id: a-line-through-a-parabola
kind: misconception
topic: bias-variance
title: Unlimited data for a limited family
lesson: bias-variance#more-rows
builds_on: [rows-for-a-target]
minutes: 2
params:
  a: choice([3, 6, 9])
  noise: randint(1, 9)
  case: choice([0, 0, 1, 2])
  misfit: case == 0
  b2: 2 * a^2 / 9 if misfit else 0
prompt: |
  The input is $-1$, 0 or 1, with equal chance. The label is $<<a>>x<<"" if case == 1 else "^2">>$ plus independent
  noise of mean 0 and variance <<noise>>. You fit a <<"parabola" if case == 2 else "straight line">>, with an
  intercept, by least squares.
parts:
  - id: verdict
    prompt: What happens as the training set grows without limit?
    answer:
      type: choice
      options:
        - text: It reaches the truth, as any fit does with enough rows.
          misconception: data-removes-bias
        - text: It reaches the truth, which its family contains.
          correct: not misfit
          misconception: data-removes-bias
        - text: It settles on one fit, which still misses the truth.
          correct: misfit
        - text: Its expected error stays just as it was.
          misconception: data-useless-under-bias
  - id: limit
    prompt: What does the expected squared error on a new case tend to?
    answer:
      type: number
      value: b2 + noise
      traps:
        - {value: noise, misconception: data-removes-bias, score: 0}
        - {value: b2, misconception: noise-left-out}
solution: |
  <<"By symmetry the best line is flat, at the mean of the truth. It misses by a third of the coefficient at $x = \pm 1$, and by two thirds at 0." if misfit else "The truth is a member of the family, so the best member has no bias.">>
  The mean squared bias is <<b2>>. The variance goes to zero, and the error to
  $<<b2>> + <<noise>> = <<b2 + noise>>$.

  Rows remove variance. Whether bias is left depends on the family alone.
---
id: a-constant-with-more-rows
kind: misconception
topic: bias-variance
title: A biased model still gains from data
lesson: bias-variance#more-rows
builds_on: [rows-for-a-target]
minutes: 2
params:
  signal: randint(4, 12)
  noise: choice([2, 4, 6, 8])
  few: choice([2, 4, 5])
  many: few * choice([5, 10])
  total: signal + noise
  fitted: bernoulli(0.6)
  off: randint(1, 3)
  extra: total / [few, many] if fitted else off^2 * ones(2)
prompt: |
  A model ignores its input, and predicts <<"the mean of its training labels" if fitted else "a number fixed in advance, which exceeds the true mean label by">><<"" if fitted else " ">><<"" if fitted else off>>.
  Across inputs the true function has variance <<signal>>, and independent noise adds <<noise>>, so a label has
  variance <<total>>. Rows are drawn independently. You go from <<few>> training rows to <<many>>.
parts:
  - id: verdict
    prompt: Does that help this badly biased model?
    answer:
      type: choice
      options:
        - text: No. More rows cannot help a model that has bias.
          misconception: data-useless-under-bias
        - text: No. It has no variance for more rows to cut.
          correct: not fitted
          misconception: data-useless-under-bias
        - text: Yes. Its prediction varies less between samples.
          correct: fitted
        - text: Yes. Its bias falls as it sees more inputs.
          misconception: data-removes-bias
  - id: errors
    prompt: Give its expected squared error on a new case before and after, as a list of two numbers.
    answer:
      type: array
      value: total + extra
      traps:
        - value: "[total, total]"
          misconception: data-useless-under-bias
        - value: "[noise + total / few, noise + total / many]"
          misconception: data-removes-bias
solution: |
  Predicting the true mean label would give the error <<total>>: bias² of <<signal>>, averaged over inputs, and
  noise of <<noise>>.
  <<"The mean of $n$ labels adds its own variance, a label's divided by $n$." if fitted else "A fixed number adds the square of its distance from that mean, at any size.">>
  So the two errors are <<total + extra>>.

  More rows cut the variance of whatever is fitted, however biased the model, and do no more than that.
---
id: one-more-label
kind: misconception
topic: bias-variance
title: A fair extra row can hurt
lesson: bias-variance#one-curve
builds_on: [terms-of-four-predictors]
minutes: 2
params:
  mu: randint(20, 50)
  off: choice([-3, -2, -1, 1, 2, 3])
  far: off * choice([-5, -1, 5, 9])
  first: mu + off + shuffle([-3, 1, 2])
  extra: mu + far
  claim: choice([0, 0, 1, 2, 3])
  said: >-
    ["lowers the squared error in every run", "lowers the squared error on average over runs",
    "lowers the variance of the estimate", "lowers the bias of the estimate"][claim]
incidental: [mu]
prompt: |
  You estimate a quantity by the mean of unbiased, independent, noisy measurements. Its true value is
  <<mu>>. The first three measurements are <<first>>, and the fourth is <<extra>>.
parts:
  - id: verdict
    prompt: '"A fourth measurement <<said>>." Is that true?'
    answer:
      type: choice
      options:
        - text: Yes, as each fair measurement moves the mean nearer the truth.
          misconception: curves-always-improve
        - text: Yes, as a mean of four scatters less than a mean of three.
          correct: claim in [1, 2]
        - text: No, as one unlucky value can pull the mean further away.
          correct: claim == 0
        - text: No, as it is already zero with three measurements.
          correct: claim == 3
  - id: errors
    prompt: Give the squared error of this run's mean with three measurements and with four, as a list.
    answer:
      type: array
      value: "[off^2, ((3 * off + far) / 4)^2]"
solution: |
  The mean moves from <<mu + off>> to <<mu + (3 * off + far) / 4>>, so the squared error goes from <<off^2>> to
  <<((3 * off + far) / 4)^2>>. The bias is zero at any size. The variance, and with it the **expected** squared
  error, falls from $\sigma^2/3$ to $\sigma^2/4$, but a single run need not follow it. A single learning
  curve is no different.
---
id: error-on-a-training-label
kind: derivation
topic: bias-variance
title: When a cross term does not vanish
lesson: bias-variance#curves
builds_on: [error-from-two-moments]
params:
  k: randint(1, 5)
prompt: |
  Labels $y_1, \ldots, y_n$ are independent, with a common mean and variance $s$, and $n > 5$. A model
  predicts their average $\bar y$. Answer in terms of $s$ and $n$.
parts:
  - id: fresh
    prompt: What is its expected squared error on <<"a new, independent label" if k == 1 else "the mean of">> <<"" if k == 1 else k>> <<"" if k == 1 else "new, independent labels">> from the same source?
    answer:
      type: expression
      value: s + s / n if k == 1 else s / k + s / n
      variables: {s: positive, n: "between(6, 100)"}
      traps:
        - value: s / n
          misconception: noise-left-out
  - id: seen
    prompt: |
      Derive its expected squared error on <<["the training label $y_1$", "$(y_1 + y_2)/2$", "$(y_1 + y_2 + y_3)/3$", "$(y_1 + \dots + y_4)/4$", "$(y_1 + \dots + y_5)/5$"][k - 1]>>.
      Write out its terms, and then simplify.
    answer:
      type: steps
      value: s / k - s / n
      variables: {s: positive, n: "between(6, 100)"}
      traps:
        - value: s / k + s / n
          feedback: That needs the label's noise to be independent of the prediction. Is it?
hints:
  - Both differences have mean 0, so you need their variances.
  - Use $\operatorname{Var}(A-B) = \operatorname{Var} A + \operatorname{Var} B - 2\operatorname{Cov}(A, B)$.
solution: |
  The average is unbiased, with variance $s/n$, and what it is compared with has variance $<<s/k:formula>>$.
  New labels are independent of it, so the cross term vanishes and the error is $<<s/k + s/n:formula>>$.

  But each training label is part of the average, and has the covariance $s/n$ with it. So has any mean of
  them. The error is $<<s/k + s/n - 2*s/n:formula>> = <<s/k - s/n:formula>>$.

  These are the two branches of a learning curve: both tend to the noise, one from above and one from
  below. The gap, $2s/n$, is not the variance.
