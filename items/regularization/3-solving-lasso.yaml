id: penalty-that-empties-a-lasso
kind: exercise
topic: regularization
title: The smallest λ with no features
lesson: regularization#solving
builds_on: [one-weight-under-l1]
params:
  n: choice([20, 25, 40, 50])
  dots: shuffle([-randint(50, 95), randint(20, 45), randint(5, 18), -randint(5, 40)])
prompt: |
  With $n = <<n>>$ centred rows, $X^\top y$ is <<dots>>. The features are correlated. What is the smallest
  $\lambda$ at which $w = 0$ minimises $\|Xw-y\|^2/(2n) + \lambda\|w\|_1$?
answer:
  type: number
  value: max(abs(dots)) / n
  traps:
    - value: max(abs(dots))
      misconception: mean-factor-dropped
    - value: max(dots) / n
      feedback: A negative entry pulls as hard as a positive one. Compare sizes.
    - value: sum(abs(dots)) / n
      feedback: Each weight has a condition of its own, so the largest entry decides, not the sum.
hints:
  - Find the gradient of the loss at $w = 0$.
  - At zero, the penalty can offset a gradient of any size up to $\lambda$, in each coordinate.
solution: |
  At $w = 0$ the gradient of the loss is $-X^\top y/n$, whatever the correlations. Zero is optimal
  when no entry exceeds $\lambda$ in size, so

  $$\lambda_{\max} = \frac{<<max(abs(dots))>>}{<<n>>} = <<max(abs(dots)) / n>>.$$

  A grid of candidates for $\lambda$ can start there and go down.
---
id: check-a-lasso-solver
kind: exercise
topic: regularization
title: The lasso's optimality conditions
lesson: regularization#solving
builds_on: [one-weight-under-l1]
params:
  lam: choice([0.2, 0.3, 0.4, 0.5])
  order: shuffle([0, 1, 2, 3, 4])
  side: choice([-1, 1], size=5)
  wrong: bernoulli(0.4, size=5)
  w: (side * concat([randint(3, 25, size=3), [0, 0]]) / 10)[order]
  g: round(side * where(wrong == 1, [lam, 0, -lam / 2, lam + 0.1, lam + 0.3], [-lam, -lam, -lam, lam - 0.1, 0.05]), 2)[order]
require:
  - 1 <= sum(wrong) <= 3
incidental: [lam, side, w]
prompt: |
  A solver claims to have minimised $\|Xw-y\|^2/(2n) + \lambda\|w\|_1$ at $\lambda = <<lam>>$. You compute
  the gradient $g = X^\top(Xw-y)/n$ of the squared-error term at its answer.

  <<table("Feature", arange(5) + 1, "$w$", w, "$g$", g)>>

  For each feature in order, write 1 if it meets the lasso's optimality condition and 0 if not.
answer:
  type: array
  value: 1 - wrong[order]
  traps:
    - value: where(g == 0, 1, 0)
      misconception: lasso-only-selects
      feedback: At the minimum, $g$ must balance the penalty's pull, so it need not be zero.
hints:
  - Where a weight is not zero, the penalty has the slope $\lambda\operatorname{sign}(w)$. The total must vanish.
  - Where a weight is zero, the penalty's slope can be anything from $-\lambda$ to $\lambda$.
solution: |
  A positive weight needs $g = -<<lam>>$, and a negative one $g = <<lam>>$. A zero weight needs only
  $|g| \le <<lam>>$.

  <<table("$w$", w, "$g$", g, "Meets it", 1 - wrong[order])>>

  Not every feature passes, so this is not a minimiser. The check works for any solver.
---
id: one-proximal-step
kind: exercise
topic: regularization
title: One proximal gradient step
lesson: regularization#solving
builds_on: [orthonormal-solutions, first-descent-step]
params:
  n: choice([8, 18, 50])
  top: sqrt(2 * n) * choice([1, 2])
  size: n / top^2
  lam: choice([0.4, 0.8, 1.6])
  w: shuffle([randint(10, 20), -randint(10, 20), 0]) / 10
  g: where(w == 0, choice([-0.2, 0.2]), choice([-1.6, -0.8, 0.8, 1.6], size=3))
  v: round(w - size * g, 6)
require:
  - sum(soft_threshold(v, size * lam) != 0) == 2
  - min(abs(soft_threshold(v, size * lam)) + (w == 0)) > 0.01
prompt: |
  You minimise $\|Xw-y\|^2/(2n) + \lambda\|w\|_1$ by proximal gradient descent, with $\lambda = <<lam>>$.
  There are $n = <<n>>$ rows, and the largest singular value of $X$ is <<top:.0f>>.

  At the current weights, <<w>>, the gradient of the squared-error term is <<g>>.
parts:
  - id: eta
    prompt: What is the standard step size, one over the largest curvature of that term?
    answer:
      type: number
      value: size
      traps:
        - value: 1 / top^2
          misconception: mean-factor-dropped
        - value: n / top
          feedback: The eigenvalues of $X^\top X$ are the **squares** of the singular values.
  - id: stepped
    prompt: What are the weights after one step of that size?
    answer:
      type: array
      value: soft_threshold(w - eta * g, eta * lam)
      traps:
        - value: soft_threshold(w + eta * g, eta * lam)
          misconception: gradient-sign-reversed
        - value: where(abs(w - eta * g) > eta * lam, w - eta * g, 0)
          misconception: lasso-only-selects
        - value: w - eta * g - eta * lam * sign(w - eta * g)
          misconception: shrinks-past-zero
        - value: soft_threshold(w - eta * g, lam)
          feedback: The threshold is the step size times $\lambda$.
hints:
  - The Hessian of the squared-error term is $X^\top X/n$.
  - Take a plain gradient step on that term, then soft-threshold the result.
solution: |
  The largest eigenvalue of $X^\top X/n$ is $<<top:.0f>>^2/<<n>>$, so the step size is
  $\eta = n/\|X\|_2^2 = <<size>>$.

  The gradient step gives $w - \eta g$ = <<v>>. Soft-thresholding by $\eta\lambda = <<size * lam:.4g>>$
  gives <<round(soft_threshold(v, size * lam), 6)>>. A plain subgradient step would not have landed
  exactly on zero.
