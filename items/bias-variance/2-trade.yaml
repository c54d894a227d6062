id: shrink-a-mean
kind: exercise
topic: bias-variance
title: Trading bias for variance
lesson: bias-variance#trade
builds_on: [terms-of-four-predictors]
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
id: nearest-neighbour-terms
kind: exercise
topic: bias-variance
title: Capacity and the two terms
lesson: bias-variance#trade
builds_on: [terms-of-four-predictors]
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
id: error-of-a-given-fit
kind: exercise
topic: bias-variance
title: RMSE of a polynomial
lesson: bias-variance#capacity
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
lesson: bias-variance#capacity
builds_on: [error-of-a-given-fit]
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
id: six-refits-of-one-model
kind: diagnosis
topic: bias-variance
title: Seeing bias and variance directly
lesson: bias-variance#capacity
builds_on: [terms-of-four-predictors]
params:
  cause: choice(["bias", "variance", "variance", "both", "both"])
  degree: 7 if cause == "variance" else 1 if cause == "both" else randint(1, 2)
  rows: 150 if cause == "bias" else 40 if cause == "variance" else 5
  at: linspace(-0.8, 0.8, 25)
  fits: polynomial_refits(degree, rows, 0.2 if cause == "bias" else 1.2 if cause == "variance" else 0.6, at, 6)
  off: mean((mean(fits, axis=0) - wave(at))^2)
  spread: mean(var(fits, axis=0))
require:
  - max(abs(fits)) < 4
  - cause != "bias" or off > 15 * spread
  - cause != "variance" or (spread > 4 * off and spread > 0.2)
  - cause != "both" or (0.7 < off / spread < 1.5)
figures:
  refits:
    title: Six fits and the truth
    x: $x$
    y: Prediction
    series:
      - {type: points, label: Truth, x: at, y: wave(at)}
      - {type: line, label: Fit 1, x: at, y: "fits[0]"}
      - {type: line, label: Fit 2, x: at, y: "fits[1]"}
      - {type: line, label: Fit 3, x: at, y: "fits[2]"}
      - {type: line, label: Fit 4, x: at, y: "fits[3]"}
      - {type: line, label: Fit 5, x: at, y: "fits[4]"}
      - {type: line, label: Fit 6, x: at, y: "fits[5]"}
prompt: |
  In a simulation, one kind of model is fitted to six independent training sets of the same size.

  <<refits>>
parts:
  - id: reading
    prompt: What accounts for the distance between the fits and the truth?
    answer:
      type: choice
      shuffle: false
      options:
        - text: Almost only bias.
          correct: cause == "bias"
        - text: Mostly variance.
          correct: cause == "variance"
        - text: A large part of each.
          correct: cause == "both"
  - id: action
    prompt: What would a hundred times as many rows in each training set do to that distance?
    answer:
      type: choice
      shuffle: false
      options:
        - text: Leave nearly all of it.
          correct: cause == "bias"
          misconception: data-useless-under-bias
        - text: Cut it clearly, but leave a large part.
          correct: cause == "both"
        - text: Remove nearly all of it.
          correct: cause == "variance"
          misconception: data-removes-bias
hints:
  - Picture the average of the six fits. Compare its distance from the truth with their scatter about it.
solution: |
  Bias is the distance from the average fit to the truth, and variance is the scatter of the fits about
  their average. Over the plotted range, the mean squares are <<off:.3f>> and <<spread:.3f>>. With only six
  fits, both are rough.

  <<"The fits agree with each other and miss the truth in the same way. More rows would only make them agree more." if cause == "bias" else "">>
  <<"Each fit can follow the wave, but they stray from it in different directions. More rows would pull them all towards it." if cause == "variance" else "">>
  <<"The lines disagree with each other, and no line could follow the wave. More rows would end the disagreement and leave the misfit." if cause == "both" else "">>
