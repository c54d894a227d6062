id: four-trees-and-a-rent
kind: misconception
topic: gradient-boosting
title: What one boosted tree means
lesson: gradient-boosting#loop
builds_on: [follow-a-row-to-its-leaf]
params:
  first: randint(20, 40) * 10
  third: choice([-1, 1]) * randint(8, 19)
  rest: "[choice([-1, 1]) * randint(20, 60), third, randint(2, 7)]"
  claim: choice(["too high", "too low"])
prompt: |
  A boosted model of rents starts from zero, with a learning rate of 1. For one flat, its four trees give
  <<concat([[first], rest])>>. A reviewer says: "The third tree shows that the first two together are <<claim>> for flats like this."
parts:
  - id: rent
    prompt: What rent does the model predict?
    answer:
      type: number
      rtol: 0
      atol: 0.3
      value: first + sum(rest)
      traps:
        - value: (first + sum(rest)) / 4
          misconception: boosted-trees-are-averaged
  - id: meaning
    prompt: Is the reviewer right?
    answer:
      type: choice
      options:
        - text: Yes, as that tree was fitted to what the first two had left over.
          correct: (third < 0) == (claim == "too high")
          misconception: residual-sign
        - text: No, as its sign shows that the first two err the other way.
          correct: (third < 0) != (claim == "too high")
          misconception: residual-sign
        - text: No, as it is only a poor guess at the rent, to be averaged.
          misconception: boosted-trees-are-averaged
        - text: No, as its own bootstrap sample just held very cheap flats.
          misconception: boosting-is-a-forest
solution: |
  Only the first tree estimates the rent. Each later one estimates what is still unexplained, so they are added:
  $<<first>> <<rest[0]:+>> <<rest[1]:+>> <<rest[2]:+>> = <<first + sum(rest)>>$. The third says that, on the training flats in its leaf, the first two were too <<"high" if third < 0 else "low">>
  by <<abs(third)>> on average.
---
id: price-from-three-stumps
kind: exercise
topic: gradient-boosting
title: Predicting with a boosted model
lesson: gradient-boosting#rate
builds_on: [four-trees-and-a-rent]
params:
  start: randint(15, 30) * 10
  rate: choice([0.1, 0.2, 0.3, 0.5])
  area: randint(8, 24) * 5
  age: randint(2, 12) * 5
  cuts: "[randint(12, 18) * 5, randint(4, 9) * 5, randint(19, 22) * 5]"
  left: "[-randint(6, 12), randint(2, 7), -randint(1, 3)] * 5"
  right: "[randint(6, 12), -randint(2, 7), randint(4, 8)] * 5"
  said: where([area, age, area] <= cuts, left, right)
require:
  - abs(rate * sum(said)) >= 8
prompt: |
  A boosted model of house prices starts from the mean, <<start>>, and has a learning rate of <<rate>>. Its three stumps
  are listed as fitted, before the rate. A row goes left when its value is at most the threshold.

  <<table("Feature", ["area", "age", "area"], "Threshold", cuts, "Left leaf", left, "Right leaf", right)>>

  What does it predict for a house with area <<area>> and age <<age>>?
answer:
  type: number
  value: start + rate * sum(said)
  rtol: 0
  atol: 0.5
  traps:
    - value: start + rate * mean(said)
      misconception: boosted-trees-are-averaged
    - value: start + mean(said)
      misconception: boosted-trees-are-averaged
    - value: start + sum(said)
      misconception: learning-rate-left-out
    - value: rate * (start + sum(said))
      misconception: learning-rate-left-out
hints:
  - Each stump gives a correction to what came before.
solution: |
  The house reaches the leaves <<said>>, which sum to <<sum(said)>>. The prediction is
  $<<start>> + <<rate>> \cdot (<<sum(said)>>) = <<start + rate * sum(said)>>$.
---
id: first-round-from-the-mean
kind: exercise
topic: gradient-boosting
title: One round with a learning rate
lesson: gradient-boosting#stumps
builds_on: [price-from-three-stumps]
params:
  low: randint(2, 12, size=2)
  high: randint(14, 30, size=3)
  y: concat([low, high]) if choice([0, 1]) else concat([high[:2], low, [low[0] + 1]])
  rate: choice([0.1, 0.2, 0.3, 0.5])
  start: mean(y)
  leaves: "[mean(y[:2]) - start, mean(y[2:]) - start]"
require:
  - sum(y) % 5 == 0 and sum(y[2:]) % 3 == 0
  - best_split(arange(1, 6), y).threshold == 2.5
prompt: |
  Gradient boosting with squared loss starts from the **mean** of $y$, and has a learning rate of <<rate>>.

  <<table("x", arange(1, 6), "y", y)>>

  The first stump splits at $x = 2.5$.
parts:
  - id: values
    prompt: What are its leaf values, before the learning rate? Give [left, right].
    answer:
      type: array
      value: leaves
      traps:
        - value: -leaves
          misconception: residual-sign
        - value: leaves + start
          feedback: Those are the means of $y$. The stump is fitted to what the start leaves unexplained.
  - id: prediction
    prompt: After this round, what does the model predict at $x = 4$?
    answer:
      type: number
      value: start + rate * values[1]
      traps:
        - value: start + values[1]
          misconception: learning-rate-left-out
        - value: rate * (start + values[1])
          misconception: learning-rate-left-out
hints:
  - Subtract the starting prediction from every target.
  - A leaf holds the mean of the residuals that reach it.
solution: |
  The start is <<start>>, which leaves the residuals <<y - start>>. Their means on the two sides are <<leaves>>.
  At $x = 4$ the model predicts $<<start>> + <<rate>> \cdot (<<leaves[1]>>) = <<start + rate * leaves[1]>>$.
---
id: two-rounds-from-zero
kind: exercise
topic: gradient-boosting
title: Two rounds, finding the stumps
lesson: gradient-boosting#stumps
builds_on: [first-round-from-the-mean]
minutes: 6
params:
  y: sample(arange(1, 16), 4) * 2
  x: arange(1, 5)
  model: fit_boosting(x, y, 2, 1, 0)
  F: boosting_stages(model, x)
  one: split_table(x, y)
  two: split_table(x, y - F[1])
require:
  - sort(one.gains)[2] > 1.15 * sort(one.gains)[1]
  - sort(two.gains)[2] > 1.15 * sort(two.gains)[1]
  - all(abs(F * 2 - round(F * 2)) < 1e-9)
prompt: |
  Boost two stumps under squared loss. Start from **zero**, with a learning rate of 1. Each stump takes the
  threshold, from 1.5, 2.5 and 3.5, that leaves the least squared error.

  <<table("x", x, "y", y)>>
parts:
  - id: residuals
    prompt: What are the four residuals after the first round?
    answer:
      type: array
      value: round(y - F[1], 6)
      traps:
        - value: round(F[1] - y, 6)
          misconception: residual-sign
  - id: predictions
    prompt: What are the model's four predictions after the second round?
    answer:
      type: array
      value: round(y - residuals + boosting_predict(fit_boosting(x, residuals, 1, 1, 0), x), 6)
      traps:
        - value: F[2] / 2
          misconception: boosted-trees-are-averaged
        - value: round(F[2] - F[1], 6)
          feedback: That is the second stump alone. Add the first.
hints:
  - From a start of zero, the first stump is fitted to $y$ itself.
  - For each threshold, predict each side's mean and add up the squared errors.
solution: |
  <<table("Threshold", one.thresholds, "Squared error, round 1", round(4 * one.scores, 2), "Squared error, round 2", round(4 * two.scores, 2))>>

  The first stump splits at <<model.stumps[0].threshold>> and predicts <<round(F[1], 6)>>, leaving <<round(y - F[1], 6)>>. The second is fitted to
  those residuals. It splits at <<model.stumps[1].threshold>> and predicts <<round(F[2] - F[1], 6)>>. The sum is <<round(F[2], 6)>>.
---
id: second-round-with-a-rate
kind: exercise
topic: gradient-boosting
title: Two rounds with a learning rate
lesson: gradient-boosting#rate
builds_on: [first-round-from-the-mean]
minutes: 5
params:
  y: sort(sample(arange(1, 20), 4)) * 4
  x: arange(1, 5)
  rate: choice([0.25, 0.5])
  F: boosting_stages(fit_boosting(x, y, 2, rate), x)
  cuts: "[best_split(x, y).threshold, best_split(x, y - F[1]).threshold]"
  second: round((F[2] - F[1]) / rate, 9)
require:
  - cuts[0] == 2.5 and cuts[1] != 2.5
  - abs(second[0]) > 1 and abs(F[2, 0] / F[1, 0] - 1) > 0.012
prompt: |
  Gradient boosting with squared loss starts from the **mean** of $y$, with a learning rate of <<rate>>.

  <<table("x", x, "y", y)>>

  The first stump splits at <<cuts[0]>>, and the second at <<cuts[1]>>.
parts:
  - id: targets
    prompt: To which four values is the second stump fitted?
    answer:
      type: array
      value: round(y - F[1], 9)
      traps:
        - value: round(y - F[0] - (F[1] - F[0]) / rate, 9)
          misconception: learning-rate-left-out
        - value: round(F[1] - y, 9)
          misconception: residual-sign
  - id: prediction
    prompt: What does the model predict at $x = 1$ after both rounds?
    answer:
      type: number
      value: y[0] - targets[0] + rate * mean(targets[x < cuts[1]])
      traps:
        - value: F[1, 0] + second[0]
          misconception: learning-rate-left-out
        - value: (F[0, 0] + F[2, 0]) / 2
          misconception: boosted-trees-are-averaged
hints:
  - Only a fraction of the first stump is added, so part of what it found is still in the residuals.
solution: |
  <<table("x", x, "Start", F[0], "After round 1", round(F[1], 4), "Residual", round(y - F[1], 4), "Second stump", round(second, 4))>>

  At $x = 1$ the prediction is $<<F[1, 0]>> + <<rate>> \cdot (<<round(second[0], 4)>>) = <<F[2, 0]>>$.
---
id: closing-in-on-a-leaf
kind: exercise
topic: gradient-boosting
title: The learning rate against the rounds
lesson: gradient-boosting#rate
builds_on: [first-round-from-the-mean]
params:
  target: randint(4, 20) * 10
  rate: choice([0.05, 0.1, 0.15, 0.2, 0.25, 0.3])
  m: randint(3, 8)
  percent: choice([1, 2, 5])
  exact: log(percent / 100) / log(1 - rate)
prompt: |
  The rows of one group all have the target <<target>>, and every tree gives that group a leaf of its own. Boosting
  under squared loss starts from **zero**, with a learning rate of <<rate>>.
parts:
  - id: prediction
    prompt: What does the model predict for the group after <<m>> rounds?
    answer:
      type: number
      value: target * (1 - (1 - rate)^m)
      traps:
        - value: target * rate * m
          feedback: Each tree fits what is left, so the steps shrink.
        - value: target * (1 - (1 - rate)^m) / m
          misconception: boosted-trees-are-averaged
        - value: target
          misconception: learning-rate-left-out
  - id: rounds
    prompt: After how many rounds is the residual first at most <<percent>>% of the target?
    answer:
      type: integer
      value: ceil(exact)
      traps:
        - value: floor(exact)
          feedback: One more round is needed. Round up.
hints:
  - What fraction of the residual survives one round?
solution: |
  Each round removes a fraction <<rate>> of the residual, so $<<1 - rate>>^m$ of it is left after $m$. The prediction is
  $<<target>>(1 - <<1 - rate>>^{<<m>>}) = <<target * (1 - (1 - rate)^m):.2f>>$. To reach <<percent>>% takes
  $m \ge \ln <<percent / 100>> / \ln <<1 - rate>> = <<exact:.2f>>$, so <<ceil(exact)>> rounds. Halving a small rate about doubles that.
---
id: a-model-moved-to-a-new-service
kind: diagnosis
topic: gradient-boosting
title: Faults in adding up the trees
lesson: gradient-boosting#faults
builds_on: [price-from-three-stumps]
params:
  cause: choice(["mean", "start", "rate", "sign"])
  x: round(uniform(0, 10, size=16), 1)
  y: round(randint(30, 45) + 2 * x + normal(0, 1, size=16), 1)
  start: mean(y)
  good: boosting_predict(fit_boosting(x, y, 20, 0.3), x)
  steps: good - start
  served: >-
    start + steps / 20 if cause == "mean" else (steps if cause == "start" else
    (start + steps / 0.3 if cause == "rate" else start - steps))
require:
  - std(y) > 4 and mean((good - y)^2) < 0.05 * var(y)
figures:
  fit:
    title: Predictions on the training rows
    x: Target
    y: Prediction
    series:
      - {type: points, label: In training, x: y, y: "round(good, 1)"}
      - {type: points, label: In the new service, x: y, y: "round(served, 1)"}
prompt: |
  A boosted model has 20 stumps and a learning rate of 0.3, and starts from the mean target, <<start:.1f>>. Its start, rate and
  unscaled stumps were exported, and a new service has its own code to combine them. Both are given the training rows.

  <<fit>>
parts:
  - id: reading
    prompt: What does the new code most likely do?
    answer:
      type: choice
      options:
        - text: It averages the scaled stumps.
          correct: cause == "mean"
        - text: It leaves out the starting value.
          correct: cause == "start"
        - text: It leaves out the learning rate.
          correct: cause == "rate"
        - text: It subtracts the scaled stumps.
          correct: cause == "sign"
  - id: remedy
    prompt: With start $F_0$, rate $\nu$ and stumps $h_1, \dots, h_M$, what should it compute?
    answer:
      type: choice
      options:
        - text: $F_0 + \nu \sum_m h_m(x)$
          correct: true
        - text: $F_0 + \frac{\nu}{M} \sum_m h_m(x)$
          misconception: boosted-trees-are-averaged
        - text: $\nu \left(F_0 + \sum_m h_m(x)\right)$
          misconception: learning-rate-left-out
        - text: $F_0 - \nu \sum_m h_m(x)$
          misconception: residual-sign
        - text: $F_0 + \sum_m h_m(x)$
          misconception: learning-rate-left-out
hints:
  - Compare the two clouds at the mean target, and then compare their slopes.
solution: |
  The right predictions run from <<min(good):.1f>> to <<max(good):.1f>>, and the service's from <<min(served):.1f>> to <<max(served):.1f>>.
  <<"They huddle at the start: dividing by 20 has undone nearly all of each correction." if cause == "mean" else "">>
  <<"The slope is right, but every prediction is too low by the starting value." if cause == "start" else "">>
  <<"They are centred rightly, but stretched by 1/0.3: each stump is added at full size, though the later ones were fitted on the basis that it was not." if cause == "rate" else "">>
  <<"They are mirrored about the start: each correction is applied in the wrong direction." if cause == "sign" else "">>

  The model is $F_0 + \nu \sum_m h_m(x)$.
