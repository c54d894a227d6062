id: a-zero-in-the-output
kind: misconception
topic: regularization
title: Ridge can give an exact zero
params:
  a: randint(1, 5)
  b: randint(1, 5)
  lam: choice([0.25, 0.5, 1, 3])
  flip: bernoulli(0.5)
  X: "[[1, 1], [1, -1], [-1, 1], [-1, -1]]"
  y: "[a + b, a - b, -a - b, b - a] if flip else [a + b, -a - b, a - b, b - a]"
  w: "[a / (1 + lam), 0] if flip else [0, a / (1 + lam)]"
require:
  - a != b
incidental: [b]
prompt: |
  A colleague fits ridge, $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$ with $\lambda = <<lam>>$, to these rows.

  <<table("$x_1$", X[:, 0], "$x_2$", X[:, 1], "$y$", y)>>
parts:
  - id: verdict
    prompt: In general, can a ridge weight be exactly zero?
    answer:
      type: choice
      options:
        - text: No. The L2 penalty is smooth, so a weight only approaches zero.
          misconception: ridge-never-zero
        - text: No, except as the result of rounding in the computer.
          misconception: ridge-never-zero
        - text: Yes, but it takes an exact coincidence in the data.
          correct: true
        - text: Yes, for any weak feature once $\lambda$ is large enough.
          misconception: penalties-confused
  - id: weights
    prompt: What are the weights $[w_1, w_2]$ for these rows?
    answer:
      type: array
      value: w
      traps:
        - value: w * (1 + lam)
          feedback: That is the fit with no penalty.
solution: |
  Here $X^\top X/n = I$ and $c = X^\top y/n$ is <<X.T @ y / 4>>. Ridge gives $c/<<1 + lam>>$, which is <<w>>.
  One weight is exactly zero, because its $c$ is.

  What ridge lacks is a **range** of data that it maps to zero. Lasso has one: $|c| \le \lambda$.
---
id: compare-the-penalties
kind: misconception
topic: regularization
title: L1 against L2, and scaling
tags: [quiz]
prompt: |
  You are choosing between an L1 and an L2 penalty for a linear model. Its features come in metres,
  grams and years.
parts:
  - id: difference
    prompt: How do the two penalties differ in their effect?
    answer:
      type: choice
      options:
        - text: L1 often gives exact zeros, while L2 shrinks and seldom does.
          correct: true
        - text: L1 often gives exact zeros, while for L2 that is impossible.
          misconception: ridge-never-zero
        - text: L1 removes some weights and leaves the rest, while L2 shrinks all.
          misconception: lasso-only-selects
        - text: L2 often gives exact zeros, since it punishes large weights more.
          misconception: penalties-confused
  - id: scaling
    prompt: Should you standardise these features, and why?
    answer:
      type: choice
      options:
        - text: Yes, or else arbitrary units decide how hard each is penalised.
          correct: true
        - text: Yes, since no linear model is valid on unscaled features.
          misconception: scaling-always-required
        - text: No, since each weight adjusts to make up for its feature's unit.
          misconception: scaling-never-matters
        - text: Only for L1, since L2 shrinks every weight by the same factor.
          misconception: scaling-never-matters
solution: |
  L1 pulls with constant force right down to zero, so it removes weak weights and shrinks the rest.
  L2's pull fades near zero, so it gives a zero only by coincidence.

  Both charge for the size of a weight, and that depends on the feature's unit. With unrelated
  units, standardise, using the training rows only.
---
id: two-sensors
kind: misconception
topic: regularization
title: Selection is not causation
params:
  k: choice([2, 4, 5])
  effect: randint(2, 6)
  lam: choice([0.2, 0.4, 0.5])
  w: (effect * k - lam) / k^2
prompt: |
  An oven's temperature $x_1$ sets how far a loaf rises: $y = <<effect>>x_1$. A dial displays
  $x_2 = <<k>>x_1$, and affects nothing. The data are centred, and $x_1$ has variance 1. Lasso is fitted
  on both features, unscaled, with $\lambda = <<lam>>$. It gives $w_1 = 0$ and $w_2 = <<w:.4g>>$.
parts:
  - id: verdict
    prompt: What does the choice of $x_2$ tell you?
    answer:
      type: choice
      options:
        - text: That $x_2$ has the stronger effect on $y$, since it survived the penalty.
          misconception: selected-means-causal
        - text: That $x_2$, being larger, buys the same predictions for less penalty.
          correct: true
        - text: That the solver failed, since at its optimum lasso keeps the true cause.
          misconception: selected-means-causal
        - text: Nothing, since units cannot matter and the two features tie.
          misconception: scaling-never-matters
  - id: change
    prompt: You push the dial's needle up by <<k * 5>> and leave the oven alone. By how much does $y$ change?
    answer:
      type: number
      value: 0
      rtol: 0.005
      atol: 0.001
      traps:
        - value: w * k * 5
          rtol: 0.01
          misconception: selected-means-causal
          feedback: That is the change in the model's prediction.
solution: |
  Any prediction made through $x_2$ needs a weight <<k>> times smaller than through $x_1$, so it pays
  <<k>> times less penalty. Lasso takes the dial and drops the true cause.

  Moving the needle raises the **prediction** by <<w * k * 5:.3g>>, and does nothing to the loaf.
  The model is good for forecasting ovens that nobody tampers with, and says nothing of tampering.
---
id: a-stable-shortlist
kind: misconception
topic: regularization
title: Stable selection is still not causation
params:
  case: randint(0, 2)
  feature: '["calls to the help line", "number of fire engines sent", "doses of painkiller"][case]'
  outcome: '["cancelled subscriptions", "fire damage", "length of stay in hospital"][case]'
  common: '["a faulty product", "the size of the fire", "the severity of the injury"][case]'
prompt: |
  A lasso model predicts <<outcome>> from routine records. In all 100 bootstrap refits it keeps the
  feature "<<feature>>", with a positive weight, and it predicts well on held-out rows.
parts:
  - id: verdict
    prompt: What has been shown?
    answer:
      type: choice
      options:
        - text: The feature helps to predict the outcome in this population.
          correct: true
        - text: Cutting the feature would cut the outcome, as the choice is so stable.
          misconception: selected-means-causal
        - text: The features that lasso dropped have no effect on the outcome.
          misconception: selected-means-causal
        - text: The feature's weight is an unbiased estimate, as it survived the penalty.
          misconception: lasso-only-selects
  - id: evidence
    prompt: Which further study would best show what happens if you change that feature?
    answer:
      type: choice
      options:
        - text: Setting it at random for some of the cases.
          correct: true
        - text: Repeating the fit on a hundred times as many records.
          misconception: selected-means-causal
        - text: Seeing whether it is the last to go as the penalty grows.
          misconception: selected-means-causal
        - text: Seeing whether an elastic net and ridge agree about it.
          misconception: selected-means-causal
solution: |
  Stability and the held-out score suggest that the association is no accident of the sample. It would be just as stable if
  <<common>> drove both the feature and the outcome. More records, or other penalties, only measure
  the same association again. Setting the feature at random breaks its link with any common cause.
---
id: same-number-other-library
kind: misconception
topic: regularization
title: λ depends on the normalisation
params:
  n: choice([20, 50, 100, 200])
  lam: choice([0.5, 1, 2, 4])
  c: randint(2, 9)
require:
  # Any weaker, and the unpenalised weight would pass for B's.
  - lam / n >= 0.01
prompt: |
  One centred feature has $\sum x^2 = <<n>>$ and $\sum xy = <<n * c>>$ over $n = <<n>>$ rows. Library A
  minimises $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$. Library B minimises $\|Xw-y\|^2 + \lambda\|w\|^2$.
  You give both $\lambda = <<lam>>$.
parts:
  - id: verdict
    prompt: How do the fits compare?
    answer:
      type: choice
      options:
        - text: They agree, because both are ridge with the same $\lambda$.
          misconception: lambda-is-portable
        - text: They agree, because a constant factor never moves a minimiser.
          misconception: lambda-is-portable
          feedback: That holds for a factor on the whole objective, not on one of its terms.
        - text: B shrinks less, because its loss is a sum over the rows.
          correct: true
        - text: B shrinks more, because its penalty has no factor of one half.
          feedback: Its loss has no half either, so the halves cancel. Look at $n$.
  - id: weights
    prompt: Give the weights from A and from B, as a list of two numbers.
    answer:
      type: array
      value: "[c / (1 + lam), n * c / (n + lam)]"
      traps:
        - value: "[c / (1 + lam), c / (1 + lam)]"
          misconception: lambda-is-portable
        - value: "[n * c / (n + lam), n * c / (n + lam)]"
          misconception: lambda-is-portable
solution: |
  A gives $<<c>>/(1 + <<lam>>) = <<c / (1 + lam):.4g>>$. B gives
  $<<n * c>>/(<<n>> + <<lam>>) = <<n * c / (n + lam):.4g>>$, close to the unpenalised <<c>>.

  B's $\lambda$ is <<n>> times weaker. To match A it needs $n\lambda = <<n * lam>>$.
---
id: does-rescaling-matter-here
kind: misconception
topic: regularization
title: When units change a fit
params:
  lam: choice([0, 0, 0, 1, 2, 3])
  k: choice([2, 3, 10])
  c: randint(2, 9)
  before: c / (1 + lam)
  after: k^2 * c / (k^2 + lam)
prompt: |
  You minimise $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$ exactly, with $\lambda = <<lam>>$. There is one centred
  feature, with $\sum x^2/n = 1$ and $\sum xy/n = <<c>>$. Then you multiply the feature by <<k>>, and fit
  again with the same $\lambda$.
parts:
  - id: verdict
    prompt: Do the predictions change?
    answer:
      type: choice
      options:
        - text: Yes. Any linear fit goes wrong once a feature is not standardised.
          misconception: scaling-always-required
        - text: Yes. The same predictions now carry a smaller penalty.
          correct: lam > 0
        - text: No. The weight makes up for the unit, with or without a penalty.
          misconception: scaling-never-matters
        - text: No. Nothing in this objective charges for the weight's size.
          correct: lam == 0
  - id: prediction
    prompt: What does the second fit predict for a case whose feature was 1 in the original unit?
    answer:
      type: number
      value: after
solution: |
  After the change, $\sum x^2/n = <<k^2>>$ and $\sum xy/n = <<k * c>>$, so the weight is
  $<<k * c>>/(<<k^2>> + <<lam>>)$. The case now has the feature <<k>>, and is predicted at <<after:.4g>>.
  The first fit predicted <<before:.4g>>.

  With no penalty, the weight absorbs any change of unit. With one, the unit sets the price.
---
id: pick-from-a-table
kind: misconception
topic: regularization
title: Training error cannot choose λ
params:
  lams: "[0, 0.03, 0.1, 0.3, 1, 3]"
  run: penalty_curve(24, normal(0, uniform(0.2, 0.9), size=18), 1, lams)
  train: round(run.train, 3)
  v: round(run.validation, 3)
require:
  - 1 <= argmin(v) <= 4 and sort(v)[1] - min(v) > 0.01
  - argmin(abs(v - train)) != argmin(v)
prompt: |
  Ridge is fitted at six penalties.

  <<table("$\lambda$", lams, "Training RMSE", train, "Validation RMSE", v)>>
parts:
  - id: pick
    prompt: On this evidence, which $\lambda$ do you take forward?
    answer:
      type: number
      value: lams[argmin(v)]
      traps:
        - value: 0
          misconception: penalty-tuned-on-training-loss
        - value: lams[argmin(abs(v - train))]
          feedback: That has the smallest gap, but two errors can be close and both high.
  - id: reason
    prompt: What does the rise in training error tell you?
    answer:
      type: choice
      options:
        - text: Little, since a ridge penalty does that on any data.
          correct: true
        - text: That on these data any penalty makes the model worse.
          misconception: penalty-tuned-on-training-loss
        - text: That every positive value in the table underfits.
          misconception: penalty-tuned-on-training-loss
        - text: That the solver did not converge at the larger values.
solution: |
  The unpenalised fit minimises training error by definition, so that column always favours zero.
  Validation error is least, <<min(v)>>, at $\lambda = <<lams[argmin(v)]>>$, against <<v[0]>> for the
  unpenalised baseline. Check that the choice holds on other folds, then test it once.
