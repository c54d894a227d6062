id: lab-learning-curves
kind: exercise
topic: bias-variance
title: "Lab: learning curves"
lesson: bias-variance#curves
builds_on: [line-or-parabola, a-pair-of-curves]
tags: [lab]
minutes: 12
params:
  rich: randint(8, 10)
  points: wave_data(450, choice([0.2, 0.25, 0.3]))
  x: round(points.x, 3)
  y: round(points.y, 2)
  sizes: "[20, 60, 300]"
  line: learning_curve(x, y, 1, sizes, 150)
  curve: learning_curve(x, y, rich, sizes, 150)
require:
  - 3 * curve.train[0] < curve.validation[0] < 30
  - curve.validation[2] < 1.2 * curve.train[2] and curve.validation[2] < 0.5 * line.validation[2]
  - abs(line.validation[2] / line.train[2] - 1) < 0.1
data:
  points.csv: {x: x, y: y}
figures:
  curves:
    title: Learning curves
    x: {label: Training rows, log: true}
    y: {label: RMSE, log: true}
    series:
      - {type: line, label: "Line, training", x: sizes, y: line.train}
      - {type: line, label: "Line, validation", x: sizes, y: line.validation}
      - {type: line, label: "Higher degree, training", x: sizes, y: curve.train}
      - {type: line, label: "Higher degree, validation", x: sizes, y: curve.validation}
prompt: |
  `points.csv` has 450 rows. For $m$ = 20, 60 and 300, fit a polynomial by least squares, with an
  intercept and no penalty, to the **first** $m$ rows. Measure its RMSE on those rows, and on the
  **last** 150, which are the validation set. Do this for degree 1 and for degree <<rich>>, and
  report three significant digits.

  ```python
  import numpy as np

  x, y = np.loadtxt("points.csv", delimiter=",", skiprows=1, unpack=True)


  def errors(degree, m):
      """Return the training RMSE and the validation RMSE."""
      fit = np.polynomial.Polynomial.fit(x[:m], y[:m], degree)
      ...


  for degree in (1, <<rich>>):
      print(degree, [errors(degree, m) for m in (20, 60, 300)])
  ```
parts:
  - id: simple
    prompt: For degree 1, list the three validation RMSEs.
    answer:
      type: array
      value: line.validation
      traps:
        - value: line.validation^2
          feedback: Those are mean squared errors. Take their roots.
  - id: fitted
    prompt: For degree <<rich>>, list the three training RMSEs.
    answer:
      type: array
      value: curve.train
  - id: flexible
    prompt: For degree <<rich>>, list the three validation RMSEs.
    answer:
      type: array
      value: curve.validation
  - id: reading
    prompt: What would you expect of 30,000 rows from the same source?
    answer:
      type: choice
      options:
        - text: Small changes for both degrees, compared with 300 rows.
          correct: true
        - text: Degree 1 would close most of the distance to degree <<rich>>.
          misconception: data-removes-bias
        - text: The validation RMSE of degree <<rich>> would come close to zero.
          misconception: noise-left-out
        - text: Degree <<rich>> would overfit more, with more noise to follow.
          feedback: Look at how its gap changed from 20 rows to 300.
hints:
  - The fitted polynomial can be called, as in `fit(x[-150:])`.
solution: |
  ```python
  def errors(degree, m):
      fit = np.polynomial.Polynomial.fit(x[:m], y[:m], degree)
      squares = (fit(x) - y) ** 2
      return float(np.sqrt(squares[:m].mean())), float(np.sqrt(squares[-150:].mean()))


  sizes = 20, 60, 300
  print([errors(1, m)[1] for m in sizes])
  print([errors(<<rich>>, m)[0] for m in sizes])
  print([errors(<<rich>>, m)[1] for m in sizes])
  ```

  <<curves>>

  The line's validation RMSEs are <<round(line.validation, 4)>>. At 300 rows its two errors are high and
  close: it cannot follow the curve in the data.

  Degree <<rich>> has training RMSEs <<round(curve.train, 4)>> and validation RMSEs
  <<round(curve.validation, 4)>>. Its wide gap at 20 rows has closed by 300, so both models are near
  their floors. These are single curves, and another sample would move the point at 20 rows a great deal.
