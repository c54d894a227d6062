id: what-a-curve-can-tell
kind: recall
topic: bias-variance
title: The limits of one learning curve
lesson: bias-variance#curves
builds_on: [error-of-a-given-fit]
minutes: 2
params:
  shown: sample(10, 5)
require:
  - 1 <= sum(shown < 5) <= 4
prompt: |
  You have one learning curve, from one split of real data. Which statements hold? Choose all that apply.
answer:
  type: choice
  multiple: true
  options:
    - text: It shows two losses at each training size.
      when: 0 in shown
      correct: true
    - text: Another split could give a visibly different curve.
      when: 1 in shown
      correct: true
    - text: Its training loss can rise with more rows when nothing is wrong.
      when: 2 in shown
      correct: true
    - text: Its validation loss can rise at a step when nothing is wrong.
      when: 3 in shown
      correct: true
    - text: A leak and high variance can give it the same shape.
      when: 4 in shown
      correct: true
    - text: The distance between its two lines is the variance term.
      when: 5 in shown
      misconception: curve-shows-the-terms
    - text: A step where its training loss rises shows a fault.
      when: 6 in shown
      misconception: curves-always-improve
    - text: A wide gap is enough to conclude that the model overfits.
      when: 7 in shown
      misconception: gap-is-the-diagnosis
    - text: The height of its training line is the squared bias.
      when: 8 in shown
      misconception: curve-shows-the-terms
    - text: Its validation loss must fall at each step if the code is right.
      when: 9 in shown
      misconception: curves-always-improve
solution: |
  A curve shows training and validation loss, for one sample of rows. It does not give the three terms,
  it has bumps by chance, and its gap has several possible causes. Repeat it over splits, and test
  the explanation that it suggests.
---
id: gap-over-five-splits
kind: exercise
topic: bias-variance
title: How noisy one curve is
lesson: bias-variance#one-curve
builds_on: [what-a-curve-can-tell]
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
---
id: a-bump-in-the-curve
kind: misconception
topic: bias-variance
title: One curve is one sample
lesson: bias-variance#one-curve
builds_on: [gap-over-five-splits]
minutes: 2
params:
  sizes: "[30, 40, 50, 60, 80]"
  v: round(repeated_curves(6, sizes, 1, 0.4).validation[0], 3)
  rise: v[1:] - v[:-1]
  at: argmax(rise)
  case: randint(0, 2)
  change: randint(15, 30) / (1000 if case == 2 else -1000)
incidental: [change]
require:
  - max(rise) > 0.012 and v[-1] < v[0] - 0.02 and max(v) < 1
figures:
  curve:
    title: One learning curve
    x: Training rows
    y: Validation RMSE
    series:
      - {type: line, label: Validation, x: sizes, y: v}
prompt: |
  A polynomial is fitted to more and more rows of one data set, in the order in which they were collected.
  From <<sizes[at]>> rows to <<sizes[at + 1]>>, its validation RMSE **rises**, from <<v[at]:.3f>> to <<v[at + 1]:.3f>>.

  <<curve>>

  <<"This is the only data set that you have tried." if case == 0 else "Over 200 more data sets, collected in the same way, the RMSE at that step">>
  <<["", "falls on average by", "rises on average by"][case]>> <<abs(change) if case else "">><<", with a standard error of 0.003." if case else "">>
parts:
  - id: verdict
    prompt: What does the evidence show about that step?
    answer:
      type: choice
      options:
        - text: A fault, as a sound fit improves with every batch of rows.
          misconception: curves-always-improve
        - text: A real effect, as it stands out from the spread of repeats.
          correct: case == 2
          misconception: curves-always-improve
        - text: Bad luck, as repeats show that the added rows usually help.
          correct: case == 1
        - text: Too little to tell, as luck alone is enough to do this.
          correct: case == 0
        - text: A rise in the bias term, by the height of the step.
          misconception: curve-shows-the-terms
  - id: check
    prompt: What would you do next?
    answer:
      type: choice
      options:
        - text: Get repeats, to see whether the rise is typical.
          correct: case == 0
        - text: Keep the added rows, and report the average curve.
          correct: case == 1
        - text: Look into how the rows at that stage are collected.
          correct: case == 2
        - text: Delete whichever rows make this one curve rise.
          misconception: curves-always-improve
solution: |
  One curve is one sample, and a few unlucky rows can raise it by <<rise[at]:.3f>> with nothing wrong. Judge
  the average of repeats against its standard error.
  <<["With no repeats, you cannot tell yet.", "Here the average falls by five standard errors or more, so this rise was luck.", "Here the average rises by five standard errors or more, so luck does not explain it."][case]>>
---
id: a-pair-of-curves
kind: diagnosis
topic: bias-variance
title: What two learning curves suggest
lesson: bias-variance#curves
builds_on: [what-a-curve-can-tell]
tags: [quiz]
params:
  a: randint(0, 1)
  sizes: "[26, 32, 38, 46]"
  noise: choice([0.2, 0.25, 0.3])
  rich: repeated_curves(12, sizes, 7, noise)
  simple: repeated_curves(randint(1, 2), sizes, 7, noise)
  train: '[median(simple.train, axis=0), median(rich.train, axis=0)]'
  held: '[median(simple.validation, axis=0), median(rich.validation, axis=0)]'
require:
  - median(rich.validation[:, -1]) > 1.5 * median(rich.train[:, -1])
  - 1.5 * median(rich.validation[:, -1]) < median(rich.validation[:, 0]) < 6
  - median(rich.train[:, -1]) < noise
  - held[0][-1] < 1.18 * train[0][-1] and train[0][-1] > 2 * noise
figures:
  first:
    title: Model A
    x: Training rows
    y: RMSE
    series:
      - {type: line, label: Training, x: sizes, y: "train[a]"}
      - {type: line, label: Validation, x: sizes, y: "held[a]"}
      - {type: line, label: Noise, x: sizes, y: noise * ones(4)}
  second:
    title: Model B
    x: Training rows
    y: RMSE
    series:
      - {type: line, label: Training, x: sizes, y: "train[1 - a]"}
      - {type: line, label: Validation, x: sizes, y: "held[1 - a]"}
      - {type: line, label: Noise, x: sizes, y: noise * ones(4)}
prompt: |
  Two polynomial models are fitted exactly, with no penalty, to data whose noise has standard
  deviation <<noise>>. Training and validation rows come from one source and one pipeline. Each curve
  is the median of seven repeats.

  <<first>>

  <<second>>
parts:
  - id: reading
    prompt: What do the curves suggest?
    answer:
      type: choice
      shuffle: false
      options:
        - text: A is limited mainly by variance, and B by bias.
          correct: a == 1
        - text: A is limited mainly by bias, and B by variance.
          correct: a == 0
        - text: Both are limited mainly by the noise in the labels.
          feedback: Compare the validation errors with the stated noise.
        - text: For each, the gap is its variance and the training error its bias.
          misconception: curve-shows-the-terms
  - id: action
    prompt: What do you try first?
    answer:
      type: choice
      shuffle: false
      options:
        - text: More rows or a penalty for A, and a richer model for B.
          correct: a == 1
        - text: A richer model for A, and more rows or a penalty for B.
          correct: a == 0
        - text: More rows for both, as that brings any model down to the noise.
          misconception: data-removes-bias
hints:
  - For each model, compare the training error with the noise, and then with the validation error.
solution: |
  At 46 rows, model <<"A" if a == 1 else "B">> has training error <<train[1][-1]:.2f>>, below the noise, and
  validation error <<held[1][-1]:.2f>>. The gap is wide and narrows with more rows. With a mismatch between
  the sets ruled out, that points to variance: add rows, add a penalty, or lower the degree.

  Model <<"B" if a == 1 else "A">> has <<train[0][-1]:.2f>> and <<held[0][-1]:.2f>>: close together, and far above
  the noise of <<noise>>. It cannot fit even the rows that it sees, which points to bias: enrich it.

  The curves suggest these readings. They do not measure the terms.
---
id: page-learning-curves
kind: recall
topic: bias-variance
title: What a learning curve shows
lesson: bias-variance#curves
builds_on: [what-a-curve-can-tell]
tags: [blank-page]
prompt: |
  From memory: how is a learning curve made? What can it show, what can it not, and how far should
  you trust a single one?
answer:
  type: rubric
  points:
    - It plots training and validation loss against the number of training rows.
    - It shows losses, and does not measure bias, variance or noise.
    - One curve is one noisy sample, and need not improve at every step.
    - Repeat it over splits, and look at the average and the spread.
  model: |
    Fit the model on growing subsets, and plot its loss on the subset and on fixed validation rows. The
    shape suggests whether more rows would help. But these are losses: the three terms would need the
    true function and many training sets. A single curve has bumps from sampling, so repeat it over
    splits before reading much into it.
solution: |
  A learning curve is evidence for a diagnosis, not a measurement of the terms.
