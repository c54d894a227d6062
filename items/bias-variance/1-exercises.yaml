id: terms-of-four-predictors
kind: exercise
topic: bias-variance
title: The three terms for a finite set of predictors
params:
  centre: randint(4, 12)
  preds: centre + shuffle(choice([[-1, -1, 1, 1], [-3, -1, 1, 3], [-2, 0, 0, 2], [-3, 1, 1, 1], [-2, -1, 0, 3], [-4, 0, 2, 2]]))
  bias: choice([-3, -2, 2, 3])
  truth: centre - bias
  s: randint(1, 3)
  t: bias_variance_terms(preds, truth, [-s, s])
prompt: |
  At one input, the true function has the value <<truth>>. Four equally likely training sets lead to
  the predictions <<preds>>. A new label there is the truth plus noise of $+<<s>>$ or $-<<s>>$, with equal
  chance, independent of the training set.
parts:
  - id: first
    prompt: What is the squared bias?
    answer:
      type: number
      value: t.bias2
      traps:
        - value: abs(bias)
          misconception: bias-not-squared
        - value: t.bias2 + t.variance
          feedback: Average the predictions first, and then square the distance from the truth.
  - id: second
    prompt: What is the variance of the prediction?
    answer:
      type: number
      value: t.variance
      traps:
        - value: t.bias2 + t.variance
          misconception: variance-about-the-truth
        - value: t.variance * 4 / 3
          feedback: These four are the whole distribution, not a sample, so divide by 4.
  - id: total
    prompt: What is the expected squared error on the new label?
    answer:
      type: number
      value: first + second + s^2
      traps:
        - value: first + second
          misconception: noise-left-out
hints:
  - Find the mean prediction. Bias compares it with the truth, and variance compares each prediction with it.
solution: |
  The mean prediction is <<centre>>, so bias² is $(<<centre>> - <<truth>>)^2 = <<t.bias2>>$. The deviations
  from that mean are <<preds - centre>>, and their mean square is the variance, <<t.variance>>. The noise
  has variance $<<s>>^2 = <<s^2>>$.

  The total is $<<t.bias2>> + <<t.variance>> + <<s^2>> = <<t.total>>$. Averaging the squared error over
  all eight pairs of prediction and label gives the same.
---
id: the-missing-term
kind: exercise
topic: bias-variance
title: Recovering a term from the total
params:
  bias: choice([-0.8, -0.6, -0.5, -0.3, 0.3, 0.4, 0.7])
  sd: choice([0.2, 0.3, 0.5, 0.6])
  variance: randint(10, 90) / 100
  total: round(bias^2 + sd^2 + variance, 2)
prompt: |
  A simulation refits a model on very many training sets. At one input, the expected squared error
  on a new label is <<total>>. The mean prediction minus the true value is <<bias>>. The label noise is
  independent of the training set, with mean 0 and **standard deviation** <<sd>>.

  What is the variance of the prediction?
answer:
  type: number
  value: variance
  traps:
    - value: total - bias - sd^2
      misconception: bias-not-squared
    - value: total - bias^2
      misconception: noise-left-out
    - value: total - sd^2
      misconception: variance-about-the-truth
    - value: total - bias^2 - sd
      feedback: The noise term is a variance. Square the standard deviation.
hints:
  - The three terms of the decomposition are all in squared units.
solution: |
  Variance is what remains of the total: $<<total>> - (<<bias>>)^2 - <<sd>>^2 = <<variance>>$.

  It takes a simulation to do this. With real data you know neither the true value nor, as a rule, the noise.
---
id: error-of-a-given-fit
kind: exercise
topic: bias-variance
title: RMSE of a polynomial
params:
  a: randint(1, 4)
  b: choice([-3, -2, 2, 3])
  x: "[-1, 0, 1, 2]"
  fitted: a + b * x + x^2
  r: randint(-4, 4, size=4)
  y: fitted + r
require:
  - sum(r^2) > 6 and std(abs(r)) > 0.5
incidental: [a, b]
prompt: |
  The polynomial $\hat y = <<a>> <<b:+d>>x + x^2$ was fitted to other rows. What is its root mean
  squared error (RMSE) on these four validation rows?

  <<table("$x$", x, "$y$", y)>>
answer:
  type: number
  value: rmse(y, fitted)
  traps:
    - value: mean(r^2)
      feedback: That is the mean squared error. Take its root.
    - value: sqrt(sum(r^2))
      misconception: mean-factor-dropped
    - value: mean(abs(r))
      feedback: That is the mean absolute error. Square, then average, then take the root.
hints:
  - Find the four residuals, then read the name backwards.
solution: |
  <<table("$x$", x, "$\hat y$", fitted, "$y - \hat y$", r, "Squared", r^2)>>

  The mean square is $<<sum(r^2)>>/4 = <<mean(r^2)>>$, so the RMSE is <<rmse(y, fitted):.4g>>.
---
id: line-or-parabola
kind: exercise
topic: bias-variance
title: Training and validation RMSE of two degrees
params:
  slope: randint(2, 4)
  level: randint(2, 6)
  bend: choice([-2, -1, 1, 2])
  x: "[-1, 0, 1]"
  y: level + slope * x + bend * [1, -2, 1]
  at: "[-2, 2]"
  later: level + slope * at + sample([-2, -1, 1, 2], 2)
  line: polynomial_predictions(x, y, 1, at)
  curve: polynomial_predictions(x, y, 2, at)
require:
  - level != 2 * bend
prompt: |
  Polynomials are fitted by least squares to three training rows, with $x$ = <<x>> and $y$ = <<y>>. There
  are two validation rows, with $x$ = <<at>> and $y$ = <<later>>.

  For each degree, give the training RMSE and the validation RMSE, as a list of two numbers.
parts:
  - id: one
    prompt: Degree 1
    answer:
      type: array
      value: "[abs(bend) * sqrt(2), rmse(later, line)]"
      traps:
        - value: "[2 * bend^2, rmse(later, line)^2]"
          feedback: Those are mean squared errors. Take their roots.
  - id: two
    prompt: Degree 2
    answer:
      type: array
      value: "[0, rmse(later, curve)]"
      rtol: 0.005
      atol: 0.000001
      traps:
        - value: "[0, rmse(later, curve)^2]"
          feedback: That is a mean squared error. Take its root.
hints:
  - Since $x$ is centred, the line has intercept $\bar y$ and slope $\sum xy / \sum x^2$.
  - A parabola $a + bx + cx^2$ can pass through three points. Start with $x = 0$.
solution: |
  The line is $<<level>> + <<slope>>x$. Its training residuals are <<bend * [1, -2, 1]>>, an RMSE of
  <<abs(bend) * sqrt(2):.4g>>. At the validation rows it predicts <<round(line, 6)>>, an RMSE of
  <<rmse(later, line):.4g>>.

  The parabola is $<<level - 2 * bend>> + <<slope>>x <<3 * bend:+d>>x^2$. It passes through all three points,
  so its training RMSE is 0. It predicts <<round(curve, 6)>>, an RMSE of <<rmse(later, curve):.4g>>.

  A higher degree never raises the training error, so that error cannot choose the degree.
---
id: shrink-a-mean
kind: exercise
topic: bias-variance
title: Trading bias for variance
params:
  mu: randint(1, 4)
  n: choice([2, 4, 5, 10])
  noise: choice([10, 20, 30, 40])
  k: choice([0.4, 0.5, 0.6, 0.8])
  b2: ((1 - k) * mu)^2
  v: k^2 * noise / n
require:
  - abs(noise / n - b2 - v) > 0.2
  - b2 > 0.02 * v
prompt: |
  Labels are independent, with mean <<mu>> and variance <<noise>>. You average <<n>> of them, and predict the
  next one with <<k>> times that average.
parts:
  - id: first
    prompt: What is the squared bias of the prediction?
    answer:
      type: number
      value: b2
      traps:
        - value: (1 - k) * mu
          misconception: bias-not-squared
  - id: second
    prompt: What is its variance?
    answer:
      type: number
      value: v
      traps:
        - value: v + b2
          misconception: variance-about-the-truth
        - value: k * noise / n
          feedback: Multiplying by a constant multiplies a variance by its square.
  - id: gain
    prompt: By how much is its expected squared error **below** that of the plain average? If it is above, answer with a negative number.
    answer:
      type: number
      value: noise / n - first - second
hints:
  - The average of $n$ independent labels has their mean, and $1/n$ of their variance.
  - The new label's noise is the same for both predictors.
solution: |
  The prediction has mean $<<k>> \cdot <<mu>> = <<k * mu:.3g>>$, so bias² is <<b2:.4g>>. Its variance is
  $<<k>>^2 \cdot <<noise>>/<<n>> = <<v:.4g>>$.

  The plain average has no bias and variance <<noise / n:.4g>>. The noise term is common to both, so the
  gain is $<<noise / n:.4g>> - <<b2:.4g>> - <<v:.4g>> = <<noise / n - b2 - v:.4g>>$. Shrinking pays when it saves
  more variance than it adds in squared bias. Ridge makes the same trade.
---
id: rows-for-a-target
kind: exercise
topic: bias-variance
title: What more rows can buy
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
id: nearest-neighbour-terms
kind: exercise
topic: bias-variance
title: Capacity and the two terms
params:
  a: choice([0.6, 0.9, 1.2, 1.5, 2, 3, 4.5])
  noise: choice([1.5, 3, 6, 9, 12, 15])
  errors: "[2 * noise, (2 * a / 3)^2 + noise / 3 + noise, (2 * a)^2 + noise / 5 + noise]"
require:
  - sort(errors)[1] > 1.01 * min(errors)
prompt: |
  The truth is $f(x) = <<a>>x^2$. There is one training label at each of $x = -2, -1, 0, 1, 2$. Every label
  has independent noise of mean 0 and variance <<noise>>. You predict at $x = 0$ by averaging the labels
  of the $k$ nearest training points.

  List the expected squared error on a new label at $x = 0$, for $k = 1$, 3 and 5.
answer:
  type: array
  value: errors
  traps:
    - value: errors - noise
      misconception: noise-left-out
    - value: "[2 * noise, 2 * a / 3 + noise / 3 + noise, 2 * a + noise / 5 + noise]"
      misconception: bias-not-squared
hints:
  - The mean prediction is the average of $f$ over the $k$ points.
  - An average of $k$ independent labels has $1/k$ of their variance.
solution: |
  The truth at 0 is 0, so the bias is the average of $f$ over the neighbours.

  <<table("$k$", [1, 3, 5], "Bias", [0, 2 * a / 3, 2 * a], "Variance", noise / [1, 3, 5], "Noise", [noise, noise, noise], "Bias² + variance + noise", errors)>>

  More neighbours mean less variance and more bias. Here $k = <<[1, 3, 5][argmin(errors)]>>$ does best.
---
id: gap-over-five-splits
kind: exercise
topic: bias-variance
title: How noisy one curve is
params:
  gain: choice([1, 2, 3, 8, 10])
  d: gain + shuffle(choice([[-6, -2, 0, 2, 6], [-5, -3, 1, 3, 4], [-4, -4, 0, 3, 5]]))
  large: randint(40, 55, size=5)
  small: large + d
  se: std(d, ddof=1) / sqrt(5)
prompt: |
  You repeat two points of a learning curve on five independent data sets. These are the validation errors.

  <<table("Data set", arange(5) + 1, "100 rows", small, "200 rows", large)>>
parts:
  - id: drop
    prompt: On average, by how much does the error fall from 100 rows to 200?
    answer:
      type: number
      value: gain
  - id: error
    prompt: |
      What is the standard error of that average? Use the five paired differences, and their sample
      deviation (divide by 4).
    answer:
      type: number
      value: se
      traps:
        - value: std(d, ddof=1)
          feedback: That is the spread of one difference. The mean of five is steadier.
        - value: std(d) / sqrt(5)
          feedback: That divides by 5 inside the deviation, where 4 is asked for.
hints:
  - Subtract within each row first. The standard error of a mean is the deviation over $\sqrt{5}$.
solution: |
  The differences are <<d>>, with mean <<gain>> and sample deviation <<std(d, ddof=1):.4g>>. The standard error
  is $<<std(d, ddof=1):.4g>>/\sqrt 5 = <<se:.4g>>$.

  The fall is <<gain / se:.1f>> standard errors, so it is
  <<"clear in these repeats" if gain / se > 3 else "not yet distinguishable from none">>. One curve alone
  could have shown anything from <<min(d)>> to <<max(d)>>.
