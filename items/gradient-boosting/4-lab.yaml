id: lab-boosted-stumps
kind: exercise
topic: gradient-boosting
title: "Lab: boost stumps from scratch"
lesson: gradient-boosting#stumps
builds_on: [two-rounds-from-zero, second-round-with-a-rate, sixty-rounds-of-stumps]
tags: [lab, from-scratch]
minutes: 30
params:
  # Distinct inputs, and no validation input on a threshold, so that every sound solver agrees.
  x: sample(500, 50) / 100
  x_val: round(sample(500, 200) / 100 + 0.002, 3)
  pace: uniform(1, 1.6)
  level: randint(3, 8)
  y: round(level + 2 * sin(pace * x) + normal(0, 0.9, size=50), 3)
  y_val: round(level + 2 * sin(pace * x_val) + normal(0, 0.9, size=200), 3)
  rate: choice([0.4, 0.5, 0.6])
  first: best_split(x, y - mean(y))
  model: fit_boosting(x, y, 100, rate)
  train: mean((boosting_stages(model, x) - y)^2, axis=1)
  validation: mean((boosting_stages(model, x_val) - y_val)^2, axis=1)
  best: argmin(validation)
require:
  - 3 <= best <= 60 and validation[-1] > 1.02 * validation[best]
  - sort(validation)[1] - validation[best] > 1e-6
data:
  train.csv: {x: x, y: y}
  validation.csv: {x: x_val, y: y_val}
figures:
  curves:
    title: Loss by round
    x: Rounds
    y: Mean squared error
    series:
      - {type: line, label: Training, x: arange(101), y: "round(train, 3)"}
      - {type: line, label: Validation, x: arange(101), y: "round(validation, 3)"}
prompt: |
  Build gradient boosting with NumPy alone, under squared loss. There is one feature. Fit to `train.csv`, and keep
  `validation.csv` for choosing the number of rounds.

  ```python
  import numpy as np

  x, y = np.loadtxt("train.csv", delimiter=",", skiprows=1, unpack=True)
  x_val, y_val = np.loadtxt("validation.csv", delimiter=",", skiprows=1, unpack=True)
  rate = <<rate>>
  ```
parts:
  - id: stump
    prompt: |
      Write the stump. It tries every threshold midway between two neighbouring values of the sorted `x`, and
      rows at or below the threshold go left. Each leaf predicts the mean of its targets. The stump keeps the
      threshold that leaves the least total squared error.

      Fit one to `y - y.mean()`. Give [threshold, left leaf, right leaf], to three decimals.

      ```python
      def fit_stump(x, targets):
          """Return the threshold, the left leaf and the right leaf."""
          ...


      def stump_predict(stump, x):
          threshold, left, right = stump
          return np.where(x <= threshold, left, right)


      print(fit_stump(x, y - y.mean()))
      ```
    answer:
      type: array
      value: "[first.threshold, first.left, first.right]"
      rtol: 0
      atol: 0.002
      traps:
        - value: "[first.threshold, first.left + mean(y), first.right + mean(y)]"
          feedback: Those leaves are means of `y`. Fit the stump to what the start leaves unexplained.
  - id: training
    prompt: |
      Boost 100 stumps. Start from the **mean** of `y`, and use the learning rate <<rate>>. Give the mean squared
      error on the training rows after 1, 10 and 100 rounds, to three decimals. It has no factor ½.

      ```python
      def boost(x, y, rate, rounds):
          """Return the start, and the list of stumps."""
          ...


      def losses(start, stumps, rate, x, y):
          """The mean squared error after 0, 1, 2, ... rounds. On the training rows it never rises."""
          ...
      ```
    weight: 2
    answer:
      type: array
      value: train[[1, 10, 100]]
      rtol: 0
      atol: 0.002
      traps:
        - value: mean((boosting_stages(fit_boosting(x, y, 100, 1), x)[[1, 10, 100]] - y)^2, axis=1)
          misconception: learning-rate-left-out
        - value: train[[0, 9, 99]]
          feedback: These are one round early. The start alone counts as 0 rounds.
  - id: rounds
    prompt: After how many rounds, from 0 to 100, is the mean squared error on the validation rows least?
    answer:
      type: integer
      value: best
      traps:
        - value: 100
          misconception: training-fit-is-skill
  - id: held_out
    prompt: Give the validation error at that round and after all 100, to three decimals.
    answer:
      type: array
      value: validation[[best, 100]]
      rtol: 0
      atol: 0.002
hints:
  - With `s = np.sort(x)`, the thresholds are `(s[:-1] + s[1:]) / 2`.
  - Keep the training predictions `F`. In each round, fit a stump to `y - F`, and add `rate` times its predictions to `F`.
  - The validation rows use the same start and the same stumps. Nothing is fitted to them.
solution: |
  ```python
  def fit_stump(x, targets):
      s = np.sort(x)
      stumps = [(t, targets[x <= t].mean(), targets[x > t].mean()) for t in (s[:-1] + s[1:]) / 2]
      return min(stumps, key=lambda stump: np.sum((targets - stump_predict(stump, x)) ** 2))


  def boost(x, y, rate, rounds):
      F, stumps = np.full(len(y), y.mean()), []
      for _ in range(rounds):
          stumps.append(fit_stump(x, y - F))
          F += rate * stump_predict(stumps[-1], x)
      return y.mean(), stumps


  def losses(start, stumps, rate, x, y):
      steps = [np.zeros(len(x))] + [stump_predict(stump, x) for stump in stumps]
      return np.mean((start + rate * np.cumsum(steps, axis=0) - y) ** 2, axis=1)


  start, stumps = boost(x, y, rate, 100)
  validation = losses(start, stumps, rate, x_val, y_val)
  print(np.array(stumps[0]))
  print(losses(start, stumps, rate, x, y)[[1, 10, 100]])
  print(validation.argmin())
  print(validation[[validation.argmin(), 100]])
  ```

  <<curves>>

  Training error falls in every round, to <<train[-1]:.3f>>. The noise in these targets has variance 0.81, so a score far below that
  means that noise has been fitted. Validation error is least after <<best>> rounds, at <<validation[best]:.3f>>, and ends at <<validation[-1]:.3f>>.
  That least value was picked from 101, so it tends to flatter: a final claim needs a test set.
