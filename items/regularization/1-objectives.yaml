id: penalties-by-name
kind: recall
topic: regularization
title: The penalties and their names
lesson: regularization#objectives
minutes: 1
params:
  names: '["Ridge", "Lasso", "Elastic net", "Plain least squares"]'
  terms: >-
    ["$\lambda\sum_j w_j^2/2$", "$\lambda\sum_j |w_j|$",
    "$\lambda\sum_j (\alpha|w_j| + (1-\alpha)w_j^2/2)$", "Nothing"]
  pick: sample(4, 4)
prompt: |
  A linear model has the weights $w$ and the intercept $b$. Match each way of fitting it with what
  that method adds to the squared-error loss.
answer:
  type: match
  pairs:
    - {left: "<<names[pick[0]]>>", right: "<<terms[pick[0]]>>"}
    - {left: "<<names[pick[1]]>>", right: "<<terms[pick[1]]>>"}
    - {left: "<<names[pick[2]]>>", right: "<<terms[pick[2]]>>"}
  decoys:
    - <<terms[pick[3]]>>
    - $\lambda(b^2 + \sum_j w_j^2)/2$
    - $\lambda\,|\sum_j w_j|$
solution: |
  Ridge penalises squares, lasso absolute values, and elastic net a mixture. Plain least squares has no
  penalty. None touches the intercept, since the fit should not depend on where the target's zero lies.
---
id: three-objectives-at-a-point
kind: exercise
topic: regularization
title: Evaluating each objective
lesson: regularization#objectives
builds_on: [penalties-by-name]
params:
  n: choice([5, 10, 20])
  rss: 4 * randint(3, 15)
  w: shuffle([randint(3, 5), -randint(1, 4), choice([0, 1, -1])])
  lam: choice([0.1, 0.2, 0.4, 0.5])
  alpha: choice([0.2, 0.25, 0.75, 0.8])
  loss: rss / (2 * n)
  l1: sum(abs(w))
  l2: sum(w^2) / 2
require:
  - abs(l1 - l2) >= 3
prompt: |
  On $n = <<n>>$ centred rows, the weights $w$ = <<w>> leave $\|Xw - y\|^2 = <<rss>>$. Each objective
  is the loss $\|Xw-y\|^2/(2n)$ plus a penalty, with $\lambda = <<lam>>$.
parts:
  - id: first
    prompt: What is the ridge objective? Its penalty carries a factor of one half.
    answer:
      type: number
      value: loss + lam * l2
      traps:
        - value: loss + lam * l1
          misconception: penalties-confused
        - value: rss / 2 + lam * l2
          misconception: mean-factor-dropped
        - value: loss + 2 * lam * l2
          feedback: The penalty is $\lambda\|w\|^2/2$, with the half.
  - id: second
    prompt: What is the lasso objective? Its penalty has no such factor.
    answer:
      type: number
      value: loss + lam * l1
      traps:
        - value: loss + lam * l2
          misconception: penalties-confused
        - value: loss + lam * sum(w)
          feedback: The L1 norm adds absolute values.
  - id: third
    prompt: What is the elastic net objective, with the share $\alpha = <<alpha>>$ on the lasso penalty?
    answer:
      type: number
      value: alpha * second + (1 - alpha) * first
      traps:
        - value: alpha * first + (1 - alpha) * second
          misconception: penalties-confused
hints:
  - The loss is the same in all three. Work out $\|w\|_1$ and $\|w\|^2/2$ once.
solution: |
  The loss is $<<rss>>/<<2 * n>> = <<loss>>$, with $\|w\|_1 = <<l1>>$ and $\|w\|^2/2 = <<l2>>$.

  - Ridge: $<<loss>> + <<lam>> \cdot <<l2>> = <<loss + lam * l2:.5g>>$.
  - Lasso: $<<loss>> + <<lam>> \cdot <<l1>> = <<loss + lam * l1:.5g>>$.
  - Elastic net: $<<loss>> + <<lam>>(<<alpha>> \cdot <<l1>> + <<1 - alpha:.2g>> \cdot <<l2>>) = <<loss + lam * (alpha * l1 + (1 - alpha) * l2):.5g>>$.
---
id: ridge-in-closed-form
kind: derivation
topic: regularization
title: The ridge gradient and its zero
lesson: regularization#ridge
builds_on: [penalties-by-name]
params:
  a: choice([1, 2])
  k: choice([1, 2, 4, 6])
  ratio: k / a
prompt: |
  $X$ has $n$ centred rows and $d$ columns, $y$ is centred, and $\lambda > 0$. One version of ridge minimises

  $$J(w) = \frac{\|Xw-y\|^2}{<<"2n" if a == 1 else "n">>} + <<"\frac{\lambda}{2}" if k == 1 else "" if k == 2 else k // 2>><<"" if k == 1 else "\lambda">>\|w\|^2.$$

  Type a transpose as `X^T`, an inverse as `inv(A)` or `A^-1`, the identity as `I`, and $\lambda$ as `lambda`.
parts:
  - id: gradient
    prompt: What is the gradient of $J$?
    answer:
      type: expression
      value: a * X.T @ (X @ w - y) / n + k * lambda * w
      variables:
        X: matrix(n, d)
        w: vector(d)
        y: vector(n)
        lambda: positive
      traps:
        - value: a * X.T @ (X @ w - y) + k * lambda * w
          misconception: mean-factor-dropped
        - value: a * X.T @ (y - X @ w) / n + k * lambda * w
          misconception: gradient-sign-reversed
  - id: minimiser
    prompt: Set it to zero and solve for $w$, one equation to a line.
    answer:
      type: steps
      solve_for: w
      form: any
      value: inv(X.T @ X + ratio * n * lambda * eye(d)) @ X.T @ y
      variables:
        X: matrix(n, d)
        w: vector(d)
        y: vector(n)
        lambda: positive
      traps:
        - value: inv(X.T @ X + lambda * eye(d)) @ X.T @ y
          misconception: lambda-is-portable
          feedback: That is the formula for a summed loss. This loss is divided by $n$.
hints:
  - The gradient of $\|r\|^2/2$ in $r$ is $r$. Chain it through $r = Xw - y$.
  - Set the gradient to zero and gather the terms in $w$, writing $\lambda w$ as $\lambda I w$.
solution: |
  $$\nabla J = \frac{<<"" if a == 1 else 2>>X^\top(Xw-y)}{n} + <<"" if k == 1 else k>>\lambda w.$$

  Set this to zero, multiply by $<<n / a:formula>>$, and gather the terms in $w$:

  $$(X^\top X + <<"" if ratio == 1 else ratio>>n\lambda I)\,w = X^\top y, \qquad w = (X^\top X + <<"" if ratio == 1 else ratio>>n\lambda I)^{-1}X^\top y.$$

  Every eigenvalue of that matrix is positive, so the inverse exists even when columns repeat or $d > n$.
---
id: small-ridge-fit
kind: exercise
topic: regularization
title: A ridge fit by hand
lesson: regularization#ridge
builds_on: [ridge-in-closed-form]
params:
  a: randint(1, 2)
  X: column_stack([[-a, -1, 1, a], shuffle([-1, -1, 1, 1])])
  head: randint(-4, 4, size=3)
  y: concat([head, [-sum(head)]])
  lam: choice([0.5, 1, 2])
  G: X.T @ X / 4
  c: X.T @ y / 4
  w: ridge(X, y, lam)
  A: G + lam * diag([1, 1])
require:
  - G[0, 1] != 0 and det(G) > 0.01
  - min(abs(c)) > 0 and min(abs(w)) > 0.02
prompt: |
  These four rows are centred.

  <<table("$x_1$", X[:, 0], "$x_2$", X[:, 1], "$y$", y)>>

  Which $[w_1, w_2]$ minimises $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$ at $\lambda = <<lam>>$?
answer:
  type: array
  value: w
  traps:
    - value: ridge(X, y, lam / 4)
      misconception: mean-factor-dropped
    - value: c / (1 + lam)
      feedback: That shortcut needs $X^\top X/n = I$, which does not hold here.
    - value: ridge(X, y, 0)
      feedback: That is the fit with no penalty.
hints:
  - Set the gradient to zero. You get two linear equations.
  - They are $(X^\top X/n + \lambda I)\,w = X^\top y/n$.
solution: |
  With $n = 4$, $X^\top X/n = <<G>>$ and $X^\top y/n = <<c>>$. Add <<lam>> to the diagonal and solve

  $$<<A>> w = <<c>>.$$

  The determinant is <<det(A):.5g>>, and $w = [<<w[0]:.4g>>, <<w[1]:.4g>>]$.
---
id: page-three-objectives
kind: recall
topic: regularization
title: The three objectives
lesson: regularization#objectives
builds_on: [three-objectives-at-a-point]
tags: [blank-page]
prompt: |
  From memory: write the ridge, lasso and elastic net objectives, with the constants that this course
  uses. Say what becomes of the intercept, and why the constants matter.
answer:
  type: rubric
  points:
    - All three share the loss $\|Xw-y\|^2/(2n)$.
    - Ridge adds $\lambda\|w\|^2/2$, and lasso adds $\lambda\|w\|_1$.
    - Elastic net adds $\lambda(\alpha\|w\|_1 + (1-\alpha)\|w\|^2/2)$.
    - No penalty touches the intercept, which centring $X$ and $y$ removes.
    - Other constants make the same $\lambda$ a different strength.
  model: |
    With $X$ and $y$ centred, so that the intercept is left out and unpenalised, the loss is
    $\|Xw-y\|^2/(2n)$. Ridge adds $\lambda\|w\|^2/2$, lasso $\lambda\|w\|_1$, and elastic net
    $\lambda(\alpha\|w\|_1 + (1-\alpha)\|w\|^2/2)$. A library that sums the loss, or drops a half, means
    something else by $\lambda$.
solution: |
  Elastic net is lasso at $\alpha = 1$ and ridge at $\alpha = 0$: a quick check of what you wrote.
