id: lab-shrink-or-select
kind: exercise
topic: regularization
title: "Lab: shrink or select"
lesson: regularization#solving
builds_on: [small-ridge-fit, one-proximal-step, penalty-that-empties-a-lasso]
tags: [lab]
minutes: 15
params:
  cols: sample(10, 4)
  twins: sort(cols[:2])
  truth: >-
    (arange(10) == cols[0]) * choice([-1, 1]) * uniform(1.6, 2.2)
    + (arange(10) == cols[2]) * uniform(2.3, 3) - (arange(10) == cols[3]) * uniform(0.8, 1.3)
  rows: sparse_data(80, truth, 0.5, twins=cols[:2])
  raw: round(rows.X * choice([1, 2, 5, 10], size=10) + randint(0, 20, size=10), 2)
  target: round(rows.y + randint(3, 9), 2)
  lam: choice([0.2, 0.25, 0.3, 0.4])
  X: standardize(raw)
  y: target - mean(target)
  sparse: lasso(X, y, lam)
  dense: ridge(X, y, lam)
  pull: abs(X.T @ (X @ sparse - y)) / 80
  kept: sort(cols[2:])
require:
  - max(pull[not isin(arange(10), cols)]) < 0.8 * lam
  - min(abs(sparse[kept])) > 0.2
data:
  rows.csv: {x: raw, y: target}
prompt: |
  `rows.csv` has 80 rows: ten features, `x0` to `x9`, and then the target. Features x<<twins[0]>> and
  x<<twins[1]>> are near-copies of each other, apart from their units.

  Standardise the features with the population deviation, and centre the target. With
  $\lambda = <<lam>>$, ridge adds $\lambda\|w\|^2/2$ to the loss $\|Xw-y\|^2/(2n)$, and lasso adds
  $\lambda\|w\|_1$. Use any solver, and report weights on the standardised scale, to three
  significant digits.

  ```python
  import numpy as np

  table = np.loadtxt("rows.csv", delimiter=",", skiprows=1)
  X, y = table[:, :-1], table[:, -1]
  n, lam = len(y), <<lam>>
  # Standardise X and centre y here.


  def fit_ridge(X, y, lam):
      """One call of np.linalg.solve."""
      ...


  def fit_lasso(X, y, lam, steps=6000):
      """From zero, repeat: a gradient step, then a soft threshold."""
      ...
  ```
parts:
  - id: shrunk
    prompt: What are the ridge weights of x<<twins[0]>> and x<<twins[1]>>?
    answer:
      type: array
      value: dense[twins]
      rtol: 0.02
      traps:
        - value: ridge(X, y, lam / 80)[twins]
          misconception: lambda-is-portable
          feedback: That fit adds $\lambda$ to $X^\top X$, and not to $X^\top X/n$.
  - id: selected
    prompt: Leaving those two aside, list the features whose lasso weight is above 0.01 in size.
    answer:
      type: array
      value: kept
      ordered: false
      prefix: x
      rtol: 0
  - id: pair
    prompt: What is the **sum** of the lasso weights of x<<twins[0]>> and x<<twins[1]>>?
    answer:
      type: number
      value: sum(sparse[twins])
      rtol: 0.02
  - id: empty
    prompt: What is the smallest $\lambda$ at which every lasso weight is zero?
    answer:
      type: number
      value: lasso_lambda_max(X, y)
      rtol: 0.02
      traps:
        - value: 80 * lasso_lambda_max(X, y)
          misconception: mean-factor-dropped
hints:
  - A safe step size is `n / np.linalg.norm(X, 2) ** 2`. The soft threshold is that times `lam`.
  - For the last part, look at the gradient of the loss when every weight is zero.
solution: |
  ```python
  X, y = (X - X.mean(axis=0)) / X.std(axis=0), y - y.mean()
  gram, c = X.T @ X / n, X.T @ y / n
  ridge = np.linalg.solve(gram + lam * np.eye(10), c)

  lasso, step = np.zeros(10), n / np.linalg.norm(X, 2) ** 2
  for _ in range(6000):
      v = lasso - step * (gram @ lasso - c)
      lasso = np.sign(v) * np.maximum(np.abs(v) - step * lam, 0)

  twins = <<twins>>
  print(ridge[twins].tolist())
  print([j for j in range(10) if abs(lasso[j]) > 0.01 and j not in twins])
  print(lasso[twins].sum())
  print(np.abs(c).max())
  ```

  <<table("Feature", arange(10), "Ridge", round(dense, 4), "Lasso", round(sparse, 4))>>

  Ridge shrinks every weight, and shares almost equally between the near-copies. Lasso keeps
  x<<kept[0]>> and x<<kept[1]>>, and gives the pair <<sum(sparse[twins]):.3f>> in all. How it splits
  that hardly changes the objective, so your solver may split it differently. Every lasso weight is
  zero from $\lambda = \max_j |c_j| = <<lasso_lambda_max(X, y):.3f>>$.
