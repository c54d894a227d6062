id: lab-gradient-descent
kind: exercise
topic: logistic-regression
title: "Lab: logistic regression from scratch"
lesson: logistic-regression#descent
builds_on: [cross-entropy-in-the-weights, first-descent-step]
tags: [lab, from-scratch]
minutes: 30
params:
  rows: logistic_data(200, [uniform(0.8, 1.6), uniform(-1.6, -0.8), choice([-0.6, 0.6])])
  features: round(rows.X + uniform(-0.8, 0.8, size=3), 3)
  X: column_stack([ones(200), features])
  y: rows.y
  probe: randint(-9, 9, size=4) / 10
  slope: logistic_gradient(X, y, probe)
  other: randint(-9, 9, size=4) / 10
  true_slope: logistic_gradient(X, y, other)
  wrong: randint(0, 4)
  claimed: round(true_slope + where(arange(4) == wrong, choice([-0.004, 0.003, 0.005]), 0), 6)
  rate: choice([0.2, 0.3, 0.5])
  steps: choice([20, 30, 40])
  run: logistic_descent(X, y, rate, steps)
require:
  - min(abs(slope)) > 0.01 and norm(other - probe) > 0.8
  - min(abs(run.weights)) > 0.05
data:
  rows.csv: {x: features, y: y}
figures:
  descent:
    title: The loss at each step
    x: Step
    y: Mean cross-entropy
    series:
      - {type: line, label: Loss, x: run.steps, y: run.losses}
prompt: |
  Build logistic regression with NumPy alone, and fit it to `rows.csv`. The model is $p = \sigma(Xw)$,
  where the first column of $X$ is all ones, so `w[0]` is the intercept. The loss is the **mean**
  cross-entropy, with natural logarithms and no penalty.

  ```python
  import numpy as np

  table = np.loadtxt("rows.csv", delimiter=",", skiprows=1)
  X = np.column_stack([np.ones(len(table)), table[:, :-1]])
  y = table[:, -1]
  probe = np.array(<<probe>>)
  ```
parts:
  - id: loss
    prompt: |
      Write the loss. What is it at `probe`?

      ```python
      def loss(w):
          """The mean cross-entropy. At w = 0 it is ln 2."""
          ...


      print(loss(probe))
      ```
    answer:
      type: number
      value: cross_entropy(y, sigmoid(X @ probe))
      traps:
        - value: 200 * cross_entropy(y, sigmoid(X @ probe))
          misconception: mean-factor-dropped
        - value: -mean(log(sigmoid(X @ probe)))
          misconception: loss-ignores-the-label
  - id: gradient
    prompt: |
      Write the gradient twice: from its formula, and by central differences of your loss. When the
      two agree to six decimals, give its four entries at `probe`.

      ```python
      def gradient(w):
          """From the formula."""
          ...


      def numerical_gradient(w, h=1e-5):
          """Nudge each weight in turn by +h and -h."""
          ...


      print(gradient(probe))
      print(numerical_gradient(probe))
      ```
    answer:
      type: array
      value: slope
      traps:
        - value: -slope
          misconception: gradient-sign-reversed
        - value: 200 * slope
          misconception: mean-factor-dropped
  - id: check
    prompt: |
      A colleague's code gives the gradient `claimed` at the weights `other`. Run your check on it.
      Which entry, if any, is off by more than 0.0001?

      ```python
      other = np.array(<<other>>)
      claimed = np.array(<<claimed>>)
      ```
    answer:
      type: choice
      shuffle: false
      options:
        - {text: Entry 0, correct: wrong == 0}
        - {text: Entry 1, correct: wrong == 1}
        - {text: Entry 2, correct: wrong == 2}
        - {text: Entry 3, correct: wrong == 3}
        - {text: None is, correct: wrong == 4}
  - id: weights
    prompt: |
      Start from zero, and take exactly <<steps>> steps of gradient descent on all the rows, with
      learning rate <<rate>>. What are the four weights, intercept first?

      ```python
      def descend(rate, steps):
          """The weights after this many updates, from zero."""
          ...


      print(descend(<<rate>>, <<steps>>))
      ```
    weight: 2
    answer:
      type: array
      value: run.weights
      traps:
        - value: logistic_descent(X, y, rate, steps - 1).weights
          score: 0
          feedback: That is one update too few.
hints:
  - With `p = 1 / (1 + np.exp(-X @ w))`, the gradient is `X.T @ (p - y) / len(y)`.
  - Each row `e` of `np.eye(4)` gives one entry, `(loss(w + h * e) - loss(w - h * e)) / (2 * h)`.
  - Print the loss at each step. At this learning rate it should fall every time.
solution: |
  ```python
  def predict(w):
      return 1 / (1 + np.exp(-X @ w))


  def loss(w):
      p = predict(w)
      return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


  def gradient(w):
      return X.T @ (predict(w) - y) / len(y)


  def numerical_gradient(w, h=1e-5):
      nudges = h * np.eye(len(w))
      return np.array([loss(w + d) - loss(w - d) for d in nudges]) / (2 * h)


  def descend(rate, steps):
      w = np.zeros(X.shape[1])
      for _ in range(steps):
          w = w - rate * gradient(w)
      return w
  ```

  At `probe` the loss is <<cross_entropy(y, sigmoid(X @ probe)):.4f>> and the gradient is
  <<round(slope, 4)>>. At `other`, the colleague's entries are off by
  <<round(claimed - true_slope, 4) + 0>>.

  <<descent>>

  After <<steps>> steps the weights are <<round(run.weights, 4)>>, and the loss has fallen from 0.6931 to
  <<run.losses[-1]:.4f>>. It is still falling, so a library's fit, which runs to the minimum, gives
  other weights.
