id: change-of-unit
kind: exercise
topic: regularization
title: Units and penalties
lesson: regularization#scaling
builds_on: [three-objectives-at-a-point]
params:
  k: choice([2, 4, 5, 10, 0.5, 0.1, -2, -5])
  w: choice([2, 3, 4, 6, 8])
  lam: choice([0.1, 0.2, 0.5])
prompt: |
  A feature has the weight <<w>>. You multiply the feature by <<k>>, and change its weight so that
  every prediction stays the same. Take $\lambda = <<lam>>$.
parts:
  - id: absolute
    prompt: What is its lasso penalty $\lambda|w|$ now?
    answer:
      type: number
      value: lam * w / abs(k)
      traps:
        - value: lam * w
          misconception: scaling-never-matters
        - value: lam * w * abs(k)
          feedback: A larger feature needs a smaller weight.
  - id: squared
    prompt: What is its ridge penalty $\lambda w^2/2$ now?
    answer:
      type: number
      value: lam * w^2 / (2 * k^2)
      traps:
        - value: lam * w^2 / 2
          misconception: scaling-never-matters
        - value: lam * w^2 / (2 * abs(k))
          misconception: penalties-confused
          feedback: The weight is squared, and so is the factor.
hints:
  - The product of weight and feature must not change.
solution: |
  The weight becomes $<<w>>/(<<k>>) = <<w / k:.4g>>$. The L1 penalty is divided by $|k| = <<abs(k)>>$, from
  <<lam * w:.4g>> to <<lam * w / abs(k):.4g>>. The L2 penalty is divided by $k^2 = <<k^2:.4g>>$, from
  <<lam * w^2 / 2:.4g>> to <<lam * w^2 / (2 * k^2):.4g>>.

  The same predictions now have another price, so a refit would give another model.
---
id: scale-a-held-out-row
kind: exercise
topic: regularization
title: Standardising with training statistics
lesson: regularization#standardising
params:
  centre: randint(12, 40)
  unit: choice([1, 2])
  train: centre + unit * shuffle([-7, -1, 1, 7])
  new: centre + unit * sample([-4, 3, 6, 9, 12, 14], 2)
prompt: |
  In one fold of a cross-validation, a feature has the values <<train>> on the training rows and
  <<new>> on the held-out rows. The model standardises its features, with the population standard
  deviation (divide by the number of rows).

  Which two values should the model receive for the held-out rows?
answer:
  type: array
  value: standardize(new, train)
  traps:
    - value: standardize(new, concat([train, new]))
      misconception: scaler-sees-held-out-rows
    - value: standardize(new)
      misconception: scaler-sees-held-out-rows
      feedback: Held-out rows get no scaler of their own. The weights were learned on the training scale.
    - value: (new - centre) / std(train, ddof=1)
      feedback: That uses the sample deviation, which divides by $n-1$.
hints:
  - Which rows would you have if the held-out ones lay in the future?
solution: |
  The training rows have mean <<centre>> and variance <<25 * unit^2>>, so their deviation is <<5 * unit>>.
  The held-out rows are scaled with those numbers, $(x - <<centre>>)/<<5 * unit>>$, which gives
  <<standardize(new, train)>>.

  They need not have mean 0 or deviation 1. The next fold fits its own scaler.
---
id: when-units-carry-meaning
kind: recall
topic: regularization
title: When to leave features unscaled
lesson: regularization#standardising
builds_on: [change-of-unit]
minutes: 1
params:
  case: randint(0, 5)
  setting: >-
    ["ridge to income in euros, age in years and height in metres. No unit means more than another",
    "lasso to dose in milligrams, weight in kilograms and pulse. No unit means more than another",
    "ridge to the pixels of an image, all on one scale. A weight should cost the same on any pixel",
    "lasso to spending on ten channels, all in euros. An effect per euro should cost the same on any channel",
    "least squares, exactly and with no penalty, to area in square metres and age in years",
    "least squares, exactly and with no penalty, to rainfall in millimetres and altitude in kilometres"][case]
prompt: |
  You fit <<setting>>. Should you standardise each feature?
answer:
  type: choice
  options:
    - text: Yes, or else the units decide which weights are shrunk most.
      correct: case < 2
    - text: No, since that would change prices that are as they should be.
      correct: case in [2, 3]
    - text: Either way, since this objective does not charge for weights.
      correct: case > 3
    - text: Either way, since weights make up for units under any penalty.
      misconception: scaling-never-matters
    - text: Yes, since a linear fit is valid only on standardised features.
      misconception: scaling-always-required
solution: |
  Under a penalty, scaling decides what each weight costs. With unrelated units the raw scales are
  arbitrary, so standardise. With a shared unit that means something, leave them. With no penalty, the
  weights absorb any change of unit, and the predictions are the same.
---
id: does-rescaling-matter-here
kind: misconception
topic: regularization
title: When units change a fit
lesson: regularization#scaling
builds_on: [change-of-unit, small-ridge-fit]
minutes: 2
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
id: compare-the-penalties
kind: misconception
topic: regularization
title: L1 against L2, and scaling
lesson: regularization#zeros
builds_on: [orthonormal-solutions, change-of-unit]
tags: [quiz]
minutes: 2
params:
  l1: bernoulli(0.5)
  lam: choice([0.5, 1, 2])
  c: lam * choice([0, 0.2, 0.6, 2.5, 3, 4])
  shared: bernoulli(0.5)
prompt: |
  You fit a linear model with this course's <<"L1" if l1 else "L2">> penalty, at $\lambda = <<lam>>$.
parts:
  - id: difference
    prompt: Suppose that $X^\top X/n = I$, and that one weight would be <<c>> with no penalty. What is it with the penalty?
    answer:
      type: choice
      options:
        - text: Exactly zero.
          correct: c == 0 or (l1 and c <= lam)
          misconception: penalties-confused
        - text: Not zero, and smaller by $\lambda$.
          when: c > 0
          correct: l1 and c > lam
          misconception: penalties-confused
        - text: Not zero, and divided by $1 + \lambda$.
          when: c > 0
          correct: not l1
          misconception: penalties-confused
        - text: Unchanged.
          when: c > 0
          misconception: lasso-only-selects
        - text: Close to zero, but not zero.
          when: c == 0 and not l1
          misconception: ridge-never-zero
        - text: Equal to $-\lambda$.
          when: c == 0
          misconception: shrinks-past-zero
        - text: Undefined.
          when: c == 0
  - id: scaling
    prompt: |
      In another data set, the features <<"are all voltages, and an effect per volt should cost the same for each" if shared else "come in metres, grams and years">>.
      Should you standardise them?
    answer:
      type: choice
      options:
        - text: Yes, or else arbitrary units decide how hard each is penalised.
          correct: not shared
        - text: Yes, since no linear model is valid on unscaled features.
          misconception: scaling-always-required
        - text: No, since each weight makes up for its unit at no cost.
          misconception: scaling-never-matters
        - text: No, since their own scales already set the right prices.
          correct: shared
solution: |
  L1 pulls with constant force right down to zero: it removes a weight of size up to $\lambda$, and takes
  $\lambda$ off the rest. L2 divides by $1 + \lambda$, so it gives a zero only where there was one. Here the
  weight is <<soft_threshold(c, lam) if l1 else c / (1 + lam):.3g>>.

  Both charge for the size of a weight, and that depends on the feature's unit. Standardise unrelated
  units, using the training rows only. Leave a shared unit that is meant to matter.
---
id: audit-a-pipeline
kind: diagnosis
topic: regularization
title: Which rows the scaler saw
lesson: regularization#standardising
builds_on: [scale-a-held-out-row]
params:
  cause: choice(["pooled", "separate", "sound"])
  raw: round(normal(50, 10, size=[40, 3]), 0)
  train: standardize(raw[:30], raw if cause == "pooled" else raw[:30])
  held: standardize(raw[30:], raw if cause == "pooled" else raw[30:] if cause == "separate" else raw[:30])
require:
  - min(abs(mean(standardize(raw)[:30], axis=0))) > 0.015
prompt: |
  You inherit a ridge pipeline with 30 training rows and 10 validation rows. These are the means and
  population deviations of its three features, as they reach the model.

  <<table("Training mean", round(mean(train, axis=0), 3), "Training deviation", round(std(train, axis=0), 3), "Validation mean", round(mean(held, axis=0), 3), "Validation deviation", round(std(held, axis=0), 3))>>
parts:
  - id: reading
    prompt: How were the features scaled?
    answer:
      type: choice
      options:
        - text: By one scaler, fitted on all 40 rows.
          correct: cause == "pooled"
        - text: By two scalers, one fitted on each set.
          correct: cause == "separate"
        - text: By one scaler, fitted on the training rows.
          correct: cause == "sound"
        - text: By one scaler, fitted on the validation rows.
  - id: action
    prompt: What should be done about it?
    answer:
      type: choice
      options:
        - text: Refit the scaler and the model without the validation rows.
          correct: cause == "pooled"
        - text: Keep the model, but scale validation with the training numbers.
          correct: cause == "separate"
        - text: Nothing, as the validation rows played no part in any fit.
          correct: cause == "sound"
        - text: Nothing, as a scaler uses no labels and so may see any rows.
          misconception: scaler-sees-held-out-rows
hints:
  - A scaler leaves exactly mean 0 and deviation 1 on the rows that it was fitted to. Which rows are those here?
solution: |
  A scaler leaves exactly mean 0 and deviation 1 on the rows that it was fitted to, and only roughly
  that on any others. Here the first feature has mean <<round(mean(train[:, 0]), 3)>> in training and
  <<round(mean(held[:, 0]), 3)>> in validation.
  <<"Neither set is centred, but 30 times the one plus 10 times the other is zero, up to rounding: the scaler was fitted before the split. The effect on the score is often small, but the validation rows have shaped the model." if cause == "pooled" else "">>
  <<"Both sets are exactly standard, so each had its own scaler. The same raw value then means different things in the two sets, and a single new case could not be scaled at all." if cause == "separate" else "">>
  <<"Only the training rows are exactly standard, which is how it should look." if cause == "sound" else "">>
---
id: port-a-penalty
kind: exercise
topic: regularization
title: Converting λ between normalisations
lesson: regularization#libraries
builds_on: [three-objectives-at-a-point, score-four-forecasts]
params:
  n: choice([50, 80, 120, 200, 250, 400])
  lam: choice([0.01, 0.02, 0.05, 0.1, 0.2])
prompt: |
  On $n = <<n>>$ rows you tuned three models, each to $\lambda = <<lam>>$. You now want the same fits from
  a library that writes its objectives differently.
parts:
  - id: first
    prompt: |
      Yours is $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$. Theirs is $\|Xw-y\|^2 + a\|w\|^2$. What is $a$?
    answer:
      type: number
      value: n * lam
      traps:
        - value: lam
          misconception: lambda-is-portable
        - value: lam / n
          feedback: Their loss is the larger, so their penalty must be larger too.
  - id: second
    prompt: |
      Yours is $\|Xw-y\|^2/(2n) + \lambda\|w\|_1$. Theirs is $\|Xw-y\|^2/n + b\|w\|_1$. What is $b$?
    answer:
      type: number
      value: 2 * lam
      traps:
        - value: lam
          misconception: lambda-is-portable
  - id: third
    prompt: |
      Yours is the mean cross-entropy plus $\lambda\|w\|^2/2$. Theirs is $C$ times the summed
      cross-entropy, plus $\|w\|^2/2$. What is $C$?
    answer:
      type: number
      value: 1 / (n * lam)
      traps:
        - value: lam
          misconception: lambda-is-portable
        - value: 1 / lam
          misconception: mean-factor-dropped
hints:
  - Multiplying a whole objective by a positive number does not move its minimiser.
solution: |
  Rescale your objective until it has their form.

  - Times $2n$: $a = n\lambda = <<n * lam:.4g>>$.
  - Times 2: $b = 2\lambda = <<2 * lam>>$.
  - Divided by $\lambda$: $C = 1/(n\lambda) = <<1 / (n * lam):.4g>>$. A larger $C$ is a **weaker** penalty.
---
id: same-number-other-library
kind: misconception
topic: regularization
title: λ depends on the normalisation
lesson: regularization#libraries
builds_on: [port-a-penalty]
minutes: 2
params:
  n: choice([20, 50, 100, 200])
  lam: choice([0.5, 1, 2, 4])
  c: randint(2, 9)
  form: choice([0, 0, 1, 1, 2, 3])
  theirs: >-
    ["\|Xw-y\|^2 + \lambda\|w\|^2", "\|Xw-y\|^2/n + \lambda\|w\|^2",
    "\|Xw-y\|^2/(2n) + \lambda\|w\|^2", "\|Xw-y\|^2/n + \lambda\|w\|^2/2"][form]
  strength: "[1 / n, 1, 2, 0.5][form]"
  ours: c / (1 + lam)
  other: c / (1 + strength * lam)
require:
  # Any weaker, and the unpenalised weight would pass for B's.
  - lam / n >= 0.01
prompt: |
  One centred feature has $\sum x^2 = <<n>>$ and $\sum xy = <<n * c>>$ over $n = <<n>>$ rows. Library A
  minimises $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$. Library B minimises $<<theirs>>$.
  You give both $\lambda = <<lam>>$.
parts:
  - id: verdict
    prompt: How do the fits compare?
    answer:
      type: choice
      options:
        - text: They agree, as ridge fits with the same $\lambda$ always do.
          misconception: lambda-is-portable
        - text: They agree, as one objective is a multiple of the other.
          correct: strength == 1
          misconception: lambda-is-portable
        - text: B shrinks less, as its penalty is weaker beside its loss.
          correct: strength < 1
        - text: B shrinks more, as its penalty is stronger beside its loss.
          correct: strength > 1
  - id: weights
    prompt: Give the weights from A and from B, as a list of two numbers.
    answer:
      type: array
      value: "[ours, other]"
      traps:
        - {value: "[ours, ours]", misconception: lambda-is-portable, score: 0}
        - {value: "[other, other]", misconception: lambda-is-portable, score: 0}
solution: |
  A gives $<<c>>/(1 + <<lam>>) = <<ours:.4g>>$. Rescale B's objective until its loss is A's, and its penalty
  becomes $<<strength * lam>>\,\|w\|^2/2$. So B gives $<<c>>/(1 + <<strength * lam>>) = <<other:.4g>>$.

  A factor on the whole objective moves nothing. A factor on one of its terms does.
---
id: page-scaling
kind: recall
topic: regularization
title: Scaling under a penalty
lesson: regularization#scaling
builds_on: [change-of-unit, scale-a-held-out-row]
tags: [blank-page]
prompt: |
  From memory: why does the scale of a feature matter to a penalised model, and by how much? How do
  you scale during cross-validation, and when might you not scale at all?
answer:
  type: rubric
  points:
    - For the same predictions, multiplying a feature by $k$ divides its L1 penalty by $|k|$ and its L2 penalty by $k^2$.
    - The scaler is fitted on training rows only, and applied unchanged to held-out rows.
    - It is refitted in each fold.
    - Leave features unscaled when they share a unit in which equal weights should cost the same.
  model: |
    A feature $k$ times larger needs a weight $k$ times smaller, and pays $|k|$ times less L1 penalty
    or $k^2$ times less L2. So units decide what is shrunk. In each fold, fit the means and
    deviations on that fold's training rows, and apply them to its held-out rows. Skip scaling if the
    features share a unit in which equal weights should cost the same.
solution: |
  Treat the scaler as part of the model: whatever is fitted is fitted on training rows.
