id: downhill-under-squared-loss
kind: derivation
topic: gradient-boosting
title: Residuals are the negative gradient
lesson: gradient-boosting#gradient
builds_on: [first-round-from-the-mean]
params:
  c: choice([1, 1, 2, 4, 6, 10])
  half: c // 2
prompt: |
  A row has target $y$ and current prediction $F$. Its loss is $<<(c/2)*(y - F)^2:formula>>$.
parts:
  - id: direction
    prompt: Write the **negative** of the loss's derivative in $F$.
    answer:
      type: expression
      value: c * (y - F)
      variables: {y: real, F: real}
      traps:
        - value: c * (F - y)
          misconception: residual-sign
        - value: 2 * c * (y - F) if c == 1 else c * (y - F) / 2
          feedback: The square brings down a factor 2, which multiplies the loss's own factor.
  - id: after
    prompt: The prediction moves by $a$ times that amount. Derive the row's new loss, one expression to a line, and end with it factored.
    answer:
      type: steps
      value: (1 - a)^2 * (y - F)^2 / 2 if c == 1 else half * (1 - c * a)^2 * (y - F)^2
      variables: {y: real, F: real, a: positive}
      traps:
        - value: c * (1 + c * a)^2 * (y - F)^2 / 2
          misconception: residual-sign
  - id: limit
    prompt: Above which $a$ does the step make a nonzero loss larger?
    answer:
      type: number
      value: 2 / c
      traps:
        - value: 1 / c
          feedback: Just above that, the step overshoots, but still lands nearer than it began.
hints:
  - Use the chain rule. The inner derivative is $-1$.
  - Put the new prediction into the whole loss, and then factor out $y - F$.
solution: |
  The negative derivative is $<<c*(y - F):formula>>$, in proportion to the residual: fitting a tree to residuals is
  gradient descent on the predictions. After the step the residual is $<<(1 - c*a)*(y - F):formula>>$, and the loss is

  $$<<(c/2)*(y - F - c*a*(y - F))^2:formula>>$$

  $$= <<(c/2)*(1 - c*a)^2*(y - F)^2:formula>>.$$

  It grows when $|<<1 - c*a:formula>>| > 1$, which is beyond $a = <<2 / c:fraction>>$.
---
id: pull-of-one-row
kind: exercise
topic: gradient-boosting
title: Large residuals act like large weights
lesson: gradient-boosting#gradient
builds_on: [downhill-under-squared-loss]
params:
  small: randint(1, 3, size=4) * shuffle([1, 1, -1, -1])
  big: randint(8, 20)
  r: shuffle(concat([small, [big]]))
  F: randint(20, 50, size=5)
incidental: [F]
prompt: |
  Five rows will share a leaf of the next tree. The loss is $\frac12 (y - F)^2$, and no row carries a weight.

  <<table("Target y", F + r, "Current prediction F", F)>>
parts:
  - id: leaf
    prompt: What value does the leaf get, before any learning rate?
    answer:
      type: number
      value: mean(r)
      traps:
        - value: -mean(r)
          misconception: residual-sign
        - value: mean(F + r)
          feedback: The tree is fitted to what is still unexplained, not to $y$.
  - id: share
    prompt: Add up the absolute gradients of the five rows. What fraction comes from the worst-predicted row?
    answer:
      type: number
      value: big / sum(abs(r))
      traps:
        - value: 1 / 5
          feedback: The rows have no explicit weights, but their gradients differ in size.
        - value: big^2 / sum(r^2)
          feedback: That is its share of the loss. The gradient is linear in the residual.
hints:
  - The gradient of this loss in $F$ is $F - y$.
solution: |
  The residuals are <<r>>, with mean <<mean(r)>>. The worst row supplies $<<big>>/<<sum(abs(r))>> = <<big / sum(abs(r)):.3f>>$ of the
  total pull; without it the leaf would be <<mean(small)>>.

  A large residual does here what a large weight does in AdaBoost. That is also why one outlier can steer a tree.
---
id: downhill-under-log-loss
kind: derivation
topic: gradient-boosting
title: The residual of a classifier
lesson: gradient-boosting#classes
builds_on: [downhill-under-squared-loss, cross-entropy-in-a-logit]
params:
  k: choice([1, 1, 2])
  c: choice([1, 1, 3, 4, 5])
  slope: c * k
prompt: |
  The trees add up to a score $F$, and $p = 1/(1 + e^{<<-k*F:formula>>})$. A row with label $y \in \{0, 1\}$
  <<"has" if c == 1 else join(["counts ", c, " times over, and has"], "")>> the loss

  $$\ell = -<<"" if c == 1 else c>>\left[y \ln p + (1-y)\ln(1-p)\right].$$
parts:
  - id: in_logit
    prompt: Write $\ell$ in terms of $y$ and $F$ alone.
    answer:
      type: expression
      value: c * (log(1 + exp(k * F)) - k * y * F)
      variables: {y: binary, F: "between(-4, 4)"}
  - id: target
    prompt: Derive $-\partial\ell/\partial F$, which the next tree fits. Write one expression to a line; you may use $p$.
    answer:
      type: steps
      value: slope * (y - p)
      variables: {y: binary, F: "between(-4, 4)"}
      define: {p: 1 / (1 + exp(-F)) if k == 1 else 1 / (1 + exp(-2 * F))}
      traps:
        - value: slope * (p - y)
          misconception: residual-sign
        - value: c * (y / p - (1 - y) / (1 - p))
          feedback: That is the negative derivative in $p$. Multiply by $dp/dF$.
hints:
  - Use $\ln\frac{p}{1-p} = <<k*F:formula>>$ and $1 - p = 1/(1 + e^{<<k*F:formula>>})$.
  - For the second part, begin with $-\partial\ell/\partial p$ times $dp/dF = <<k*p*(1-p):formula>>$, in one line.
solution: |
  The bracket is $y\ln\frac{p}{1-p} + \ln(1-p)$, so

  $$\ell = <<c*(log(1 + exp(k*F)) - k*y*F):formula>>.$$

  By the chain rule, $-\partial\ell/\partial F$ is

  $$<<slope*(y/p - (1-y)/(1-p))*p*(1-p):formula>>$$

  $$= <<slope*(y - p):formula>>.$$

  It is an ordinary number, so even a classifier is boosted with regression trees.
---
id: steps-of-gradient-boosting
kind: recall
topic: gradient-boosting
title: The loop in order
lesson: gradient-boosting#loop
builds_on: [first-round-from-the-mean, downhill-under-log-loss]
minutes: 2
params:
  squared: bernoulli(0.5)
  zero: bernoulli(0.35)
  rate: choice([0.1, 0.2, 0.3])
  best: '"the mean target" if squared else "the log odds of the positive class"'
  fitted: '"F" if squared else "\sigma(F)"'
prompt: |
  Gradient boosting builds up a score $F$ under **<<"squared loss" if squared else "log loss">>**, with a learning rate of <<rate>>. It starts from
  <<"zero" if zero else "the best constant for that loss">>. Put its steps in order. Leave out any that do not belong.
answer:
  type: order
  steps:
    - Set $F$ to <<"zero" if zero else best>> for every row.
    - Compute $y - <<fitted>>$ for each row.
    - Fit a regression tree to those values.
    - Add <<rate>> times the tree to $F$.
    - Repeat with the new $F$, while validation loss improves.
  decoys:
    - text: Set $F$ to <<best if zero else "the log odds of the positive class" if squared else "the mean target">> for every row.
    - text: Compute $<<fitted>> - y$ for each row.
      misconception: residual-sign
    - text: Compute $y - <<"\sigma(F)" if squared else "F">>$ for each row.
      feedback: That is the negative gradient of the other loss.
    - text: Divide the sum of the trees by their number.
      misconception: boosted-trees-are-averaged
    - text: Fit a tree to the original targets of a new bootstrap sample.
      misconception: boosting-is-a-forest
solution: |
  Start, measure what is unexplained, fit it, add a fraction, and repeat. The trees are summed, never averaged.
  <<"Under squared loss, the best constant is the mean, and the trees fit $y - F$." if squared else "Under log loss, $F$ is a logit. The best constant is the log odds, and the trees fit the label less the probability.">>
---
id: boosting-with-yes-or-no-labels
kind: misconception
topic: gradient-boosting
title: Residuals for a classifier
lesson: gradient-boosting#classes
builds_on: [downhill-under-log-loss]
params:
  p: sample([0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9, 0.95], 3)
  y: shuffle([0, 1, randint(0, 1)])
  claim: choice([0, 0, 1, 2, 3, 3, 4, 4])
  words: >-
    ["cannot be used, as a yes/no label has no residual",
    "can only treat 0 and 1 as amounts, under squared loss",
    "fits trees that each name a class, and averages their votes",
    "still fits regression trees, though the labels are classes",
    "can build up a logit as the sum of its trees"][claim]
prompt: |
  "Our fraud data have yes/no labels. On such data, gradient boosting <<words>>."
parts:
  - id: verdict
    prompt: Is that true?
    answer:
      type: choice
      shuffle: false
      options:
        - {text: "Yes", when: claim == 0, misconception: boosting-is-regression-only}
        - {text: "Yes", when: claim == 1, misconception: boosting-is-regression-only}
        - {text: "Yes", when: claim == 2, misconception: boosted-trees-are-averaged}
        - {text: "Yes", when: claim >= 3, correct: true}
        - {text: "No", correct: claim < 3, misconception: boosting-is-regression-only}
  - id: targets
    weight: 2
    prompt: |
      Three rows have labels <<y>>, and a model gives them probabilities <<p>>. Under log loss, what
      residuals would a booster give them? Enter three zeros if there are none.
    answer:
      type: array
      value: y - p
      traps:
        - value: p - y
          misconception: residual-sign
        - value: zeros(3)
          misconception: boosting-is-regression-only
solution: |
  The negative gradient of log loss in the logit is $y - p$, here <<round(y - p, 2)>>. These are ordinary numbers, and
  a regression tree can fit them. The trees add up to a logit, and the sigmoid gives the probability. So the claim is <<"true" if claim >= 3 else "false">>.
---
id: one-recipe-many-losses
kind: misconception
topic: gradient-boosting
title: What the loss decides
lesson: gradient-boosting#classes
builds_on: [probability-from-weights, price-from-three-stumps]
minutes: 2
params:
  logits: sample([-1.2, -0.7, -0.4, 0.3, 0.6, 0.9, 1.4], 3)
  start: choice([-2, -1.5, -1, 0.5, 1])
  F: start + sum(logits)
  claim: randint(0, 4)
  words: >-
    ["boosting is only fit for regression", "the trees have to be averaged", "the model's raw output is not a probability",
    "the model finds a positive more likely than not", "the model finds a negative more likely than not"][claim]
  holds: claim == 2 or (claim == 3 and F > 0) or (claim == 4 and F < 0)
require:
  - abs(sum(logits)) > 0.45 and F != 0 and (F < -0.05 or F > 1.05)
prompt: |
  A model was boosted under log loss. For one patient its start is <<start>>, and its trees, already scaled by the
  learning rate, give <<logits>>. A reviewer says: "These numbers show that
  <<words>>."
parts:
  - id: chance
    prompt: What probability does the model give this patient?
    answer:
      type: number
      value: sigmoid(F)
      traps:
        - value: sigmoid(start + mean(logits))
          misconception: boosted-trees-are-averaged
        - value: clip(F, 0, 1)
          misconception: boosting-is-regression-only
  - id: verdict
    prompt: Is the reviewer right?
    answer:
      type: choice
      shuffle: false
      options:
        - {text: "Yes", when: claim == 0, misconception: boosting-is-regression-only}
        - {text: "Yes", when: claim == 1, misconception: boosted-trees-are-averaged}
        - {text: "Yes", when: claim >= 2, correct: holds}
        - {text: "No", correct: not holds}
  - id: needs
    prompt: What does gradient boosting need from a task?
    answer:
      type: choice
      options:
        - text: A loss that has a gradient in the prediction.
          correct: true
        - text: A target that is a continuous measurement.
          misconception: boosting-is-regression-only
        - text: A loss that is the square of a residual.
          misconception: boosting-is-regression-only
        - text: Trees whose errors are nearly independent.
          misconception: boosting-is-a-forest
solution: |
  The sum, <<F>>, is a logit, and may be any real number. The probability is $1/(1 + e^{<<-F>>}) = <<sigmoid(F):.4f>>$.
  The reviewer is <<"right" if holds else "wrong">>.

  The trees always regress on a gradient. The loss decides what their sum means: a mean under squared loss, a logit under log loss.
---
id: a-round-under-log-loss
kind: exercise
topic: gradient-boosting
title: Boosting a classifier
lesson: gradient-boosting#classes
builds_on: [boosting-with-yes-or-no-labels, logit-of-a-probability]
minutes: 4
params:
  nl: randint(4, 10)
  nr: randint(4, 10)
  kl: randint(0, 2)
  kr: nr - randint(0, 2)
  rate: choice([0.4, 0.5, 0.8])
  p: (kl + kr) / (nl + nr)
  z: log(p / (1 - p))
  step: kr / nr - p
require:
  - abs(p - 0.5) > 0.04 and step > 0.2
prompt: |
  Gradient boosting with log loss starts from the **log odds** of the positive class. The first stump's left leaf has
  <<nl>> rows, with <<kl>> positive; its right leaf has <<nr>> rows, with <<kr>> positive. A leaf's value is the mean of its rows'
  negative gradients, with no Newton step. The learning rate is <<rate>>.
parts:
  - id: leaf
    prompt: What is the right leaf's value, before the learning rate?
    answer:
      type: number
      value: step
      traps:
        - value: -step
          misconception: residual-sign
        - value: kr / nr - z
          feedback: The residual compares the label with the probability, not with the logit.
  - id: chance
    prompt: After this round, what probability does the model give a row in the right leaf?
    answer:
      type: number
      value: sigmoid(z + rate * leaf)
      traps:
        - value: p + rate * leaf
          feedback: The tree is added to the logit. Then the sigmoid gives the probability.
        - value: sigmoid(z + leaf)
          misconception: learning-rate-left-out
hints:
  - At the start, every row has the same probability, which is the share of positives.
  - The negative gradient of log loss in the logit is $y - p$.
solution: |
  At the start $p = <<kl + kr>>/<<nl + nr>> = <<p:.4f>>$, a logit of <<z:.4f>>. The mean of $y - p$ in the right leaf is
  $<<kr>>/<<nr>> - <<p:.4f>> = <<step:.4f>>$. The logit becomes $<<z:.4f>> + <<rate>> \cdot <<step:.4f>> = <<z + rate * step:.4f>>$, and
  its sigmoid is <<sigmoid(z + rate * step):.4f>>.

  Most libraries would also divide the leaf by the mean of $p(1-p)$: that is the Newton step.
