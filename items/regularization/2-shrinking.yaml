id: why-the-problem-splits
kind: derivation
topic: regularization
title: From the matrix loss to one weight at a time
lesson: regularization#one-weight
builds_on: [penalties-by-name]
params:
  k: choice([1, 3, 5, 7])
  l1: bernoulli(0.5)
  scale: '"" if k == 1 else k'
  over: '["", "/3", "/5", "/7"][k // 2]'
prompt: |
  Suppose that $X^\top X/n = <<scale>>I$, and write $c = X^\top y/n$. The objective is
  $\|Xw-y\|^2/(2n) + <<"\lambda\|w\|_1" if l1 else "\lambda\|w\|^2/2">>$. Put in order the steps that find
  its minimiser one weight at a time. Leave out any that are wrong.
answer:
  type: order
  steps:
    - Expand the loss as $\frac{1}{2n}(w^\top X^\top Xw - 2w^\top X^\top y + y^\top y)$.
    - Substitute, to get $\frac{<<k>>}{2}w^\top w - w^\top c$ plus a constant.
    - Complete the square, to get $\frac{<<k>>}{2}\sum_j (w_j - c_j<<over>>)^2$ plus a constant.
    - Add the penalty to each square, and minimise that term alone. Each $c_j<<over>>$ <<"moves a fixed distance towards zero, stopping there" if l1 else "shrinks by a fixed factor">>.
  decoys:
    - text: Substitute, to get $\frac{<<scale>>n}{2}w^\top w - w^\top c$ plus a constant.
      misconception: mean-factor-dropped
    - text: Add the penalty to each square, and minimise that term alone. Each $c_j<<over>>$ <<"shrinks by a fixed factor" if l1 else "moves a fixed distance towards zero, stopping there">>.
      misconception: penalties-confused
    - text: Add the penalty to each square, and minimise that term alone. Each $c_j<<over>>$ is deleted if small, and otherwise kept whole.
      misconception: lasso-only-selects
hints:
  - The assumption is about $X^\top X$, so first make that product appear.
solution: |
  Up to constants,

  $$\frac{\|Xw-y\|^2}{2n} = \frac{<<k>>}{2}w^\top w - w^\top c = \frac{<<k>>}{2}\sum_j (w_j - c_j<<over>>)^2.$$

  The penalty is a sum over the weights too, so no term couples two of them.
  <<"The L1 penalty pulls with constant force, so it subtracts a fixed amount." if l1 else "The L2 penalty pulls in proportion to the weight, so it divides by a fixed factor.">>
  With correlated features, the off-diagonal entries of $X^\top X$ couple the weights, and the shortcut fails.
---
id: one-weight-under-l2
kind: derivation
topic: regularization
title: Ridge with orthonormal features
lesson: regularization#one-weight
builds_on: [why-the-problem-splits]
params:
  a: randint(1, 3)
  k: randint(1, 3)
  u: choice([0, 0, 1, 2])
require:
  - a == 1 or a != k
prompt: |
  When $X^\top X/n$ is a multiple of $I$, ridge splits into one problem for each weight. Without a penalty,
  one weight would be $c$. With an L2 penalty that pulls it towards <<u>>, it minimises

  $$\frac{<<a*(w - c)^2:formula>>}{2} + \frac{<<k*lambda*(w - u)^2:formula>>}{2}.$$

  Set the derivative to zero and solve for $w$, one equation to a line. Type $\lambda$ as `lambda`.
answer:
  type: steps
  solve_for: w
  value: (a * c + k * u * lambda) / (a + k * lambda)
  variables: {w: real, c: real, lambda: positive}
  traps:
    - value: c - k * lambda / a
      misconception: penalties-confused
    - value: (a * c + 2 * k * u * lambda) / (a + 2 * k * lambda)
      feedback: The half in the penalty cancels the 2 from differentiating.
hints:
  - Both terms are squares with a factor of one half, so both derivatives are linear in $w$.
solution: |
  The derivative gives $<<a*(w - c) + k*lambda*(w - u):formula>> = 0$, so
  $(<<a + k*lambda:formula>>)\,w = <<a*c + k*u*lambda:formula>>$ and

  $$w = \frac{<<a*c + k*u*lambda:formula>>}{<<a + k*lambda:formula>>}.$$

  This is a weighted average of $c$ and <<u>>. It equals <<u>> only if $c$ does.
---
id: one-weight-under-l1
kind: derivation
topic: regularization
title: The soft threshold
lesson: regularization#zeros
builds_on: [why-the-problem-splits]
params:
  k: randint(1, 4)
  r: choice([0, 0, 1, 2])
  a: 1 if r else choice([3, 5])
  side: choice([-1, 1])
require:
  - r > 0 or k % a != 0
prompt: |
  When $X^\top X/n = <<"" if r else a>>I$, <<"an elastic net" if r else "lasso">> splits into one problem for each weight.
  Without a penalty, one weight would be $c$. With $\lambda > 0$, it minimises

  $$\frac{<<a*(w - c)^2:formula>>}{2} + <<"" if k == 1 else k>>\lambda|w|<<["", " + \frac{w^2}{2}", " + w^2"][r]>>.$$

  Type $\lambda$ as `lambda`.
parts:
  - id: one_side
    prompt: Suppose that the minimiser is **<<"positive" if side > 0 else "negative">>**. Set the derivative to zero and solve for $w$, one equation to a line.
    answer:
      type: steps
      solve_for: w
      value: (a * c - side * k * lambda) / (a + r)
      variables: {w: "between(50 * (side - 1), 50 * (side + 1))", c: real, lambda: positive}
      traps:
        - value: (a * c + side * k * lambda) / (a + r)
          feedback: On this side of zero, the slope of $|w|$ is <<side>>.
  - id: answer
    prompt: Now give the minimiser for every real $c$. You may use cases, or `abs`, `sign`, `max` and `min`.
    answer:
      type: expression
      value: sign(c) * max(a * abs(c) - k * lambda, 0) / (a + r)
      variables: {c: real, lambda: positive}
      traps:
        - value: (a * c - k * lambda * sign(c)) / (a + r)
          misconception: shrinks-past-zero
        - value: a * c / (a + r + k * lambda)
          misconception: penalties-confused
        - value: max(a * c - k * lambda, 0) / (a + r)
          feedback: That is right for positive $c$. What if $c$ is large and negative?
hints:
  - The slope of $|w|$ is 1 for positive $w$, and $-1$ for negative $w$. For which $c$ is each case consistent?
  - At $w = 0$, the slope of $|w|$ can be any number from $-1$ to $1$.
solution: |
  - If $w > 0$, then $<<(a + r)*w - a*c + k*lambda:formula>> = 0$, so $w = <<(a*c - k*lambda)/(a + r):formula>>$. This needs $<<a*c:formula>> > <<k*lambda:formula>>$.
  - If $w < 0$, then $<<(a + r)*w - a*c - k*lambda:formula>> = 0$, so $w = <<(a*c + k*lambda)/(a + r):formula>>$. This needs $<<a*c:formula>> < -<<k*lambda:formula>>$.
  - $w = 0$ is optimal if $-<<a*c:formula>> + <<k*lambda:formula>> s = 0$ for some $s$ in $[-1, 1]$, that is if $|<<a*c:formula>>| \le <<k*lambda:formula>>$.

  Together, $w = \operatorname{sign}(c)\max(|<<a*c:formula>>| - <<k*lambda:formula>>, 0)/<<a + r>>$.
---
id: orthonormal-solutions
kind: exercise
topic: regularization
title: Ridge and lasso with orthonormal features
lesson: regularization#zeros
builds_on: [one-weight-under-l2, one-weight-under-l1]
params:
  lam: choice([0.5, 0.6, 0.75, 1.5])
  c: shuffle([randint(17, 40), -randint(17, 40), choice([-4, -3, -2, 2, 3, 4])]) / 10
prompt: |
  The features satisfy $X^\top X/n = I$, and $c = X^\top y/n$ is <<c>>. The loss is
  $\|Xw-y\|^2/(2n)$, and $\lambda = <<lam>>$.
parts:
  - id: squared
    prompt: Which weights minimise the loss plus $\lambda\|w\|^2/2$?
    answer:
      type: array
      value: c / (1 + lam)
      traps:
        - value: soft_threshold(c, lam)
          misconception: penalties-confused
        - value: c / (1 + 2 * lam)
          feedback: The half in the penalty cancels the 2 from differentiating.
  - id: absolute
    prompt: Which weights minimise the loss plus $\lambda\|w\|_1$?
    answer:
      type: array
      value: soft_threshold(c, lam)
      traps:
        - value: c / (1 + lam)
          misconception: penalties-confused
        - value: where(abs(c) > lam, c, 0)
          misconception: lasso-only-selects
        - value: c - lam * sign(c)
          misconception: shrinks-past-zero
hints:
  - Up to a constant, the loss is $\sum_j (w_j - c_j)^2/2$, so each weight can be found alone.
solution: |
  The problem splits by coordinate. Ridge divides each $c_j$ by $1 + \lambda = <<1 + lam>>$. Lasso moves
  each one <<lam>> towards zero, and stops there.

  <<table("$c$", c, "Ridge", round(c / (1 + lam), 4), "Lasso", round(soft_threshold(c, lam), 2))>>
---
id: reasons-for-sparsity
kind: recall
topic: regularization
title: Corners and subgradients
lesson: regularization#zeros
builds_on: [one-weight-under-l1]
minutes: 2
params:
  shown: sample(10, 5)
require:
  - 1 <= sum(shown < 5) <= 4
prompt: |
  Lasso gives zeros far more often than ridge. Which of these statements about the two are true? Choose
  all that apply.
answer:
  type: choice
  multiple: true
  options:
    - text: The L1 ball has corners that lie on the axes.
      when: 0 in shown
      correct: true
    - text: At zero, $|w|$ has a whole interval of subgradients.
      when: 1 in shown
      correct: true
    - text: The slope of the L2 penalty fades as a weight nears zero.
      when: 2 in shown
      correct: true
    - text: Lasso holds a weight at zero against any slope of the loss up to $\lambda$ in size.
      when: 3 in shown
      correct: true
    - text: Ridge leaves a weight at zero if the loss has no slope in it there.
      when: 4 in shown
      correct: true
    - text: The L1 penalty grows faster than L2 for large weights.
      when: 5 in shown
      misconception: penalties-confused
    - text: The ridge objective cannot be least at a zero weight.
      when: 6 in shown
      misconception: ridge-never-zero
    - text: The slope of the L1 penalty fades as a weight nears zero.
      when: 7 in shown
      misconception: penalties-confused
    - text: The L2 ball has corners that lie between the axes.
      when: 8 in shown
      misconception: penalties-confused
    - text: The L1 penalty stops pulling on a weight that is larger than $\lambda$.
      when: 9 in shown
      misconception: lasso-only-selects
solution: |
  The corners and the interval of subgradients are one fact seen two ways: L1 can hold a weight at
  zero against a range of gradients. L2's pull vanishes at zero, so it holds a weight there only when
  nothing pulls it away. That is rare, but possible.
---
id: a-zero-in-the-output
kind: misconception
topic: regularization
title: Ridge can give an exact zero
lesson: regularization#zeros
builds_on: [orthonormal-solutions]
minutes: 2
params:
  a: randint(2, 6)
  b: randint(1, 5)
  lam: choice([0.25, 0.5, 1, 3])
  flip: bernoulli(0.5)
  weak: choice([0, 0, 0.1, 0.2])
  X: "[[1, 1], [1, -1], [-1, 1], [-1, -1]]"
  c: "[a, weak] if flip else [weak, a]"
  y: round(X @ c + b * [1, -1, -1, 1], 1)
  w: c / (1 + lam)
require:
  - a != b
incidental: [b]
prompt: |
  Ridge, $\|Xw-y\|^2/(2n) + \lambda\|w\|^2/2$ with $\lambda = <<lam>>$, is fitted to these rows.

  <<table("$x_1$", X[:, 0], "$x_2$", X[:, 1], "$y$", y)>>
parts:
  - id: verdict
    prompt: A colleague says that one of the weights is exactly zero. Is that so?
    answer:
      type: choice
      options:
        - text: No, since a ridge weight can only approach zero.
          misconception: ridge-never-zero
        - text: No, since neither entry of $X^\top y$ is zero.
          correct: weak != 0
        - text: Yes, since one of the entries of $X^\top y$ is zero.
          correct: weak == 0
        - text: Yes, since ridge drops a feature that is weak.
          misconception: penalties-confused
  - id: weights
    prompt: What are the weights $[w_1, w_2]$?
    answer:
      type: array
      value: w
      traps:
        - value: c
          feedback: That is the fit with no penalty.
solution: |
  Here $X^\top X/n = I$ and $c = X^\top y/n$ is <<c>>. Ridge gives $c/<<1 + lam>>$, which is <<w>>.
  <<"One weight is exactly zero, because its $c$ is." if weak == 0 else "The small weight is not zero. It would have been, had its $c$ been zero.">>

  What ridge lacks is a **range** of data that it maps to zero. Lasso has one: $|c| \le \lambda$.
---
id: page-shapes-of-penalties
kind: recall
topic: regularization
title: Why L1 gives zeros
lesson: regularization#zeros
builds_on: [reasons-for-sparsity]
tags: [blank-page]
prompt: |
  From memory: explain why an L1 penalty often sets weights exactly to zero, while an L2 penalty
  mostly shrinks them. Give one argument from geometry and one from slopes.
answer:
  type: rubric
  points:
    - The L1 ball has corners on the axes, where the contours of the loss often first touch it. The L2 ball is round.
    - At zero, $\lambda|w|$ has the whole interval $[-\lambda, \lambda]$ of subgradients.
    - So a weight stays at zero while the loss's slope there is at most $\lambda$ in size.
    - The L2 slope $\lambda w$ vanishes at zero, so it gives a zero only if the loss's slope there is zero too.
  model: |
    Under a budget on the norm, the solution is where the loss's contours first touch the ball. The
    L1 ball has corners and edges where some weights are zero, and these catch many contours. In
    slopes, $\lambda|w|$ can offset any gradient up to $\lambda$ at zero. The L2 penalty has slope zero
    there, so any gradient at all moves the weight off zero.
solution: |
  With orthonormal features it is all in two formulas: $c/(1+\lambda)$ against the soft threshold of $c$.
