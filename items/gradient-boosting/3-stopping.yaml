id: sixty-rounds-of-stumps
kind: diagnosis
topic: gradient-boosting
title: Loss as rounds are added
lesson: gradient-boosting#faults
builds_on: [downhill-under-squared-loss]
params:
  cause: choice(["overfit", "overfit", "slow", "overshoot", "stale"])
  run: rounds_experiment(cause)
  best: argmin(run.validation)
  falls: all(run.train[1:] < run.train[:-1])
require:
  - cause != "overfit" or (falls and 0 < best < 5 and run.validation[-1] > 1.25 * run.validation[best])
  - cause != "slow" or (falls and best == 9)
  - cause != "overshoot" or (all(run.train[1:] > run.train[:-1]) and run.validation[-1] > 2 * run.validation[0])
  - cause != "stale" or (min(run.train) < 0.6 * run.train[0] and run.train[-1] > run.train[0])
figures:
  curves:
    title: Loss by round
    x: Rounds
    y: Mean squared error
    series:
      - {type: line, label: Training, x: run.rounds, y: "round(run.train, 3)"}
      - {type: line, label: Validation, x: run.rounds, y: "round(run.validation, 3)"}
prompt: |
  A home-made booster adds least-squares stumps, starting from the mean. It uses all the training rows in
  every round, and a fixed, positive learning rate.

  <<curves>>
parts:
  - id: reading
    prompt: Which explanation fits best?
    answer:
      type: choice
      options:
        - text: The later stumps fit noise in the training residuals.
          correct: cause == "overfit"
        - text: The steps are so small that the fit is unfinished.
          correct: cause == "slow"
        - text: Each step is so large that it overshoots its residuals.
          correct: cause == "overshoot"
        - text: Each stump is fitted to the first residuals all over again.
          correct: cause == "stale"
  - id: remedy
    prompt: Which remedy gets at the cause?
    answer:
      type: choice
      options:
        - text: Stop near the round with the least validation loss.
          correct: cause == "overfit"
        - text: Run more rounds, or raise the rate, watching validation.
          correct: cause == "slow"
        - text: Cut the learning rate, which is evidently above 2.
          correct: cause == "overshoot"
        - text: Recompute the residuals after every round.
          correct: cause == "stale"
        - text: Add trees without checking, as they only average out.
          misconception: boosting-is-a-forest
hints:
  - Read the training curve first. With fresh residuals and a rate below 2, can it ever rise?
solution: |
  Training loss goes from <<run.train[0]:.2f>> to <<run.train[-1]:.2f>>. Of the rounds plotted, validation loss is least at round <<run.rounds[best]>>,
  where it is <<run.validation[best]:.2f>>; it ends at <<run.validation[-1]:.2f>>.
  <<"Training loss keeps falling while validation turns upward: the signal is used up, and the stumps now fit noise. Stop early. A lower rate may help too, with the rounds chosen again." if cause == "overfit" else "">>
  <<"Both are still falling at the last round, so the fit has not finished. The rate was 0.01." if cause == "slow" else "">>
  <<"Even the training loss rises from the start. A least-squares stump lowers it for any rate between 0 and 2, so the rate must be above 2." if cause == "overshoot" else "">>
  <<"The training loss turns upward too, so this is not overfitting. With fresh residuals, a rate that lowered it at first could never raise it later. The same correction is being added over and over. Stopping early would only hide the fault." if cause == "stale" else "">>
---
id: ten-times-the-trees
kind: misconception
topic: gradient-boosting
title: More trees in a forest and in a booster
lesson: gradient-boosting#stopping
builds_on: [four-trees-and-a-rent, variance-of-an-ensemble]
params:
  trees: choice([400, 600, 800])
  case: choice([0, 1, 2, 2, 3, 4])
  forest: case < 2
  change: >-
    join(["raise that to ", 10 * trees], "") if case in [0, 2] else
    "add up the trees in reverse order" if case == 4 else "delete the first half of the trees"
prompt: |
  A <<"random forest" if forest else "gradient-boosted model">> has <<trees>> trees, fitted to noisy data. "We can <<change>>, and expect the
  validation loss to get no worse, or hardly."
parts:
  - id: verdict
    prompt: Is that a safe expectation?
    answer:
      type: choice
      options:
        - text: Yes, as it is a mean of like trees, and the mean has settled.
          correct: forest
          misconception: boosted-trees-are-averaged
        - text: Yes, as the very same corrections still go into the sum.
          correct: case == 4
        - text: Yes, as validation loss always follows the training loss.
          misconception: training-fit-is-skill
        - text: No, as further trees may fit the noise in the residuals.
          correct: case == 2
        - text: No, as the later trees only correct what earlier ones left.
          when: case != 2
          correct: case == 3
  - id: reason
    prompt: What is each new tree of this model for?
    answer:
      type: choice
      options:
        - text: Fitting what the others left, be it signal or noise.
          correct: not forest
        - text: Giving one more estimate of the target, to be averaged.
          correct: forest
          misconception: boosting-is-a-forest
        - text: Replacing whichever earlier tree has done the worst.
solution: |
  A forest's last tree is drawn just as its first was, so the mean settles: with hundreds of trees, more or fewer change little.

  A booster's tree is fitted to the residuals of those before it. Their sum can be taken in any order, but the early
  trees carry most of the signal, and cannot be left out. Each new one adds capacity; once the residuals are mostly
  noise, it fits that. Choose the number of rounds on validation data.
---
id: page-gradient-boosting-loop
kind: recall
topic: gradient-boosting
title: The gradient boosting loop
lesson: gradient-boosting#loop
builds_on: [steps-of-gradient-boosting]
tags: [blank-page]
prompt: |
  From memory: describe gradient boosting for squared loss, from the start to the prediction. How do you decide when to stop?
answer:
  type: rubric
  points:
    - Start from a stated constant, such as the mean or zero.
    - Fit each tree to the current residuals, which are what is still unexplained.
    - Add it, scaled by the learning rate, and recompute the residuals.
    - The prediction is the start plus the sum of the scaled trees, not their mean.
    - Choose the number of rounds by validation loss, which can turn upward.
  model: |
    Start with a constant $F_0$, usually the mean. In each round, compute the residuals $y - F$, fit a small
    regression tree $h$ to them, and set $F \leftarrow F + \nu h$. The prediction is
    $F_0 + \nu\sum_m h_m(x)$. Training loss keeps falling even when only noise is left, so stop where
    validation loss is least. A smaller $\nu$ needs more rounds.
solution: |
  Each tree predicts a correction, so it means little by itself.
---
id: three-kinds-of-ensemble
kind: recall
topic: gradient-boosting
title: Forest, AdaBoost or gradient boosting
lesson: gradient-boosting#relatives
builds_on: [parts-of-r2, pull-of-one-row]
minutes: 2
params:
  names: '["Random forest", "AdaBoost", "Gradient boosting"]'
  # Three for each method, in the order of the names.
  facts: >-
    ["Each tree is fitted without regard to the others", "Works mainly by lowering the variance of deep trees",
    "Predicts a number by the plain mean of its trees",
    "A hard row gets attention through a larger weight", "A tree's say comes from its weighted error",
    "Predicts a number by a weighted median of its trees",
    "A hard row gets attention through a larger target", "Each tree predicts what is still unexplained",
    "Predicts a number by a start plus the sum of its trees"]
  k: sample(9, 5)
require:
  - len(unique(k // 3)) == 3
prompt: Match each description to the method that it fits best.
answer:
  type: match
  pairs:
    - {left: "<<facts[k[0]]>>", right: "<<names[k[0] // 3]>>"}
    - {left: "<<facts[k[1]]>>", right: "<<names[k[1] // 3]>>"}
    - {left: "<<facts[k[2]]>>", right: "<<names[k[2] // 3]>>"}
    - {left: "<<facts[k[3]]>>", right: "<<names[k[3] // 3]>>"}
    - {left: "<<facts[k[4]]>>", right: "<<names[k[4] // 3]>>"}
solution: |
  A forest averages independent fits. Both boosters fit in sequence: AdaBoost keeps the labels and changes
  the weights, while gradient boosting keeps the weights and changes the targets. A large residual acts like a large weight.

  For a number, a forest takes the mean, AdaBoost.R2 the weighted median, and gradient boosting the sum.
---
id: page-boosting-among-ensembles
kind: recall
topic: gradient-boosting
title: Gradients, weights and forests
lesson: gradient-boosting#relatives
builds_on: [three-kinds-of-ensemble, downhill-under-log-loss]
tags: [blank-page]
prompt: |
  From memory: what is the "gradient" in gradient boosting, and how does it extend the method to classes?
  How does the method relate to AdaBoost, and to a random forest?
answer:
  type: rubric
  points:
    - Each tree fits the negative gradient of the loss in the current prediction.
    - For squared loss that is the residual, $y - F$.
    - For log loss the trees add up to a logit, and fit $y - p$.
    - Large residuals steer the next tree as large weights do in AdaBoost.
    - Boosting fits in sequence, mainly against bias; a forest averages independent fits, mainly against variance.
  model: |
    Each tree is a step of gradient descent on the predictions: it fits the negative gradient of the loss.
    For $\frac12(y-F)^2$ that is $y - F$. For log loss, $F$ is a logit and the target is $y - p$. Badly
    predicted rows have large gradients and dominate the next fit, as heavy rows do in AdaBoost. Both
    boosters work in sequence, mainly on bias. A forest fits its trees independently, and averages them to cut variance.
solution: |
  Change the loss, and only the targets of the trees and the meaning of their sum change.
