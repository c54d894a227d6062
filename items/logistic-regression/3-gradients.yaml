id: slope-of-the-sigmoid
kind: derivation
topic: logistic-regression
title: The sigmoid's derivative
lesson: logistic-regression#gradient
builds_on: [probability-from-weights]
params:
  w: randint(2, 5)
  b: choice([-2, -1, 0, 1])
prompt: |
  A model with one feature $x$ gives

  $$p = \frac{1}{1+e^{<<-w*x - b:formula>>}}.$$
parts:
  - id: direct
    prompt: |
      Derive $dp/dx$ in terms of $x$ alone. Write out the factors that the chain rule gives, then
      tidy them.
    answer:
      type: steps
      start: diff(1 / (1 + exp(-w * x - b if b else -w * x)), x)
      value: w * exp(-w * x - b) / (1 + exp(-w * x - b))^2
      variables: {x: real}
      forbid: [sigmoid]
      traps:
        - value: -1 / (1 + exp(-w * x - b))^2
          feedback: The chain rule also needs the derivative of the denominator.
  - id: compact
    prompt: Now write it in terms of $p$ alone.
    answer:
      type: expression
      value: w * p * (1 - p)
      variables: {p: probability}
hints:
  - The derivative of $1/u$ is $-1/u^2$ times the derivative of $u$.
  - What is $1 - p$ as a single fraction?
solution: |
  Write $E = e^{<<-w*x - b:formula>>}$, whose derivative is $<<-w*E:formula>>$. By the chain rule,

  $$\frac{dp}{dx} = \frac{-1}{(1+e^{<<-w*x - b:formula>>})^2} \cdot (-<<w>>e^{<<-w*x - b:formula>>}) = \frac{<<w*E:formula>>}{(1+E)^2}.$$

  Since $p = 1/(1+E)$ and $1-p = E/(1+E)$, that is $<<w*p*(1-p):formula>>$. The slope is greatest
  where $p = 1/2$, and fades as $p$ nears 0 or 1.
---
id: cross-entropy-in-a-logit
kind: derivation
topic: logistic-regression
title: The gradient of cross-entropy in a logit
lesson: logistic-regression#gradient
builds_on: [slope-of-the-sigmoid, likelihood-to-loss]
params:
  k: choice([1, 2, 3, 4])
  c: choice([1, 1, 2, 3, 5])
  bits: bernoulli(0.3)
  ln: '"\log_2" if bits else "\ln"'
  unit: '"\ln 2" if bits else ""'
prompt: |
  One of $n$ cases has the label $y$ and the prediction $p = \sigma(<<k*z:formula>>)$.
  <<join(["It is counted ", c, " times over, so its"], "") if c > 1 else "Its">> share of the
  mean cross-entropy<<", in bits," if bits else "">> is

  $$L = -\frac{<<c>>}{n}\left[y <<ln>> p + (1-y)<<ln>>(1-p)\right].$$

  Answer in terms of $p$, $y$ and $n$.
parts:
  - id: outer
    prompt: Derive $\partial L/\partial p$. Differentiate term by term, then write the result as a single fraction.
    answer:
      type: steps
      start: >-
        diff(-c * (y * log2(p) + (1 - y) * log2(1 - p) if bits else y * log(p) + (1 - y) * log(1 - p)) / n, p)
      value: c * (p - y) / ((n * log(2) if bits else n) * p * (1 - p))
      variables: {p: probability, y: binary, n: count}
      traps:
        - value: c * (p - y) / ((log(2) if bits else 1) * p * (1 - p))
          misconception: mean-factor-dropped
        - value: c * (y - p) / ((n * log(2) if bits else n) * p * (1 - p))
          misconception: gradient-sign-reversed
        - value: -c * (y / p + (1 - y) / (1 - p)) / (n * log(2) if bits else n)
          feedback: The derivative of $\ln(1-p)$ is $-1/(1-p)$.
  - id: chained
    prompt: Carry on through the sigmoid. What is $\partial L/\partial z$, simplified?
    answer:
      type: steps
      value: c * k * (p - y) / (n * log(2) if bits else n)
      variables: {z: real, y: binary, n: count}
      define: {p: sigmoid(k * z)}
      traps:
        - value: c * k * (p - y) / log(2) if bits else c * k * (p - y)
          misconception: mean-factor-dropped
        - value: c * k * (y - p) / (n * log(2) if bits else n)
          misconception: gradient-sign-reversed
        - value: c * k * (p - y) * p * (1 - p) / (n * log(2) if bits else n)
          misconception: sigmoid-slope-misplaced
hints:
  - <<"First write $\log_2 u$ as $\ln u/\ln 2$. " if bits else "">>Put the two terms of $\partial L/\partial p$ over one denominator.
  - Multiply by $dp/dz = <<k*p*(1-p):formula>>$.
solution: |
  Term by term, the derivative is $-\frac{<<c>>}{n<<unit>>}\left(\frac{y}{p} - \frac{1-y}{1-p}\right)$<<", where $\ln 2$ comes from the base" if bits else "">>.
  Over one denominator,

  $$\frac{\partial L}{\partial p} = \frac{<<c*(p-y):formula>>}{n\,p(1-p)<<unit>>}.$$

  Multiplying by $dp/dz = <<k*p*(1-p):formula>>$ cancels that part of the denominator:

  $$\frac{\partial L}{\partial z} = \frac{<<c*(p-y):formula>>}{n\,p(1-p)<<unit>>} \cdot <<k*p*(1-p):formula>> = \frac{<<c*k*(p-y):formula>>}{n<<unit>>}.$$

  The more wrong the prediction, the harder the pull.
---
id: brier-in-a-logit
kind: derivation
topic: logistic-regression
title: The gradient of the Brier score in a logit
lesson: logistic-regression#gradient
builds_on: [cross-entropy-in-a-logit]
params:
  k: randint(2, 6)
  label: randint(0, 1)
  compared: bernoulli(0.5)
  end: '"-\infty" if label else "+\infty"'
prompt: |
  One of $n$ cases has the label $y$ and the prediction $p = \sigma(<<k*z:formula>>)$. Its share of the
  Brier score is $B = (p-y)^2/n$.
parts:
  - id: slope
    prompt: |
      Derive $\partial B/\partial z$, in terms of $p$, $y$ and $n$. Give the two factors of the chain
      rule, then their product.
    answer:
      type: steps
      start: diff((p - y)^2 / n, z)
      value: 2 * k * (p - y) * p * (1 - p) / n
      variables: {z: real, y: binary, n: count}
      define: {p: sigmoid(k * z)}
      traps:
        - value: 2 * k * (p - y) / n
          misconception: sigmoid-slope-misplaced
        - value: 2 * k * (p - y) * p * (1 - p)
          misconception: mean-factor-dropped
  - id: limit
    prompt: |
      Let $y = <<label>>$ and $z \to <<end>>$. What does the derivative in $z$ of
      <<"this case's share of the mean cross-entropy, with natural logarithms," if compared else "$B$">> tend to?
    answer:
      type: choice
      options:
        - {text: $0$, correct: not compared, misconception: sigmoid-slope-misplaced}
        - {text: $-<<k>>/n$, correct: compared and label == 1}
        - {text: $+<<k>>/n$, correct: compared and label == 0}
        - {text: '$<<2 * k * (1 - 2 * label):+>>/n$', misconception: sigmoid-slope-misplaced}
        - {text: $<<end>>$, feedback: Every factor of the derivative is bounded.}
hints:
  - Use the chain rule through $p$, with $dp/dz = <<k*p*(1-p):formula>>$. Does anything cancel this time?
solution: |
  $\partial B/\partial p = 2(p-y)/n$ and $dp/dz = <<k*p*(1-p):formula>>$, so

  $$\frac{\partial B}{\partial z} = \frac{2(p-y)}{n} \cdot <<k*p*(1-p):formula>> = \frac{<<2 * k>>(p-y)\,p(1-p)}{n}.$$

  As $z \to <<end>>$, $p \to <<1 - label>>$ and this goes to 0, although with $y = <<label>>$ the prediction
  could not be more wrong. For cross-entropy the derivative is $<<k>>(p-y)/n$, which goes to
  $<<k * (1 - 2 * label):+>>/n$.
---
id: two-slopes-at-one-point
kind: exercise
topic: logistic-regression
title: The pull of a confident mistake under two losses
lesson: logistic-regression#gradient
builds_on: [cross-entropy-in-a-logit, brier-in-a-logit]
params:
  y: randint(0, 1)
  slip: randint(1, 20)
  p: slip / 200 if y == 1 else (200 - slip) / 200
prompt: |
  A model gives $p = \sigma(z) = <<p>>$ to a case whose label is $y = <<y>>$. Take the loss of this one
  case, with no averaging, and natural logarithms.
parts:
  - id: entropy
    prompt: What is the derivative of its cross-entropy with respect to the logit $z$?
    answer:
      type: number
      value: p - y
      traps:
        - value: y - p
          misconception: gradient-sign-reversed
        - value: (p - y) * p * (1 - p)
          misconception: sigmoid-slope-misplaced
        - value: (p - y) / (p * (1 - p))
          feedback: That is the derivative with respect to $p$. Carry on through the sigmoid.
  - id: squared
    prompt: What is the derivative of its squared error $(p-y)^2$ with respect to $z$?
    answer:
      type: number
      value: 2 * (p - y) * p * (1 - p)
      traps:
        - value: 2 * (p - y)
          misconception: sigmoid-slope-misplaced
        - value: 2 * (y - p) * p * (1 - p)
          misconception: gradient-sign-reversed
hints:
  - Differentiate with respect to $p$, then multiply by $dp/dz = p(1-p)$.
solution: |
  For cross-entropy the sigmoid's slope cancels: $dL/dz = p - y = <<p - y:.4g>>$.

  For squared error it stays:
  $2(p-y)\,p(1-p) = 2 \cdot (<<p - y:.4g>>) \cdot <<p>> \cdot <<1 - p:.4g>> = <<2 * (p - y) * p * (1 - p):.4g>>$.

  Cross-entropy pulls about <<1 / (2 * p * (1 - p)):.0f>> times as hard on this badly wrong case.
---
id: cross-entropy-in-the-weights
kind: derivation
topic: logistic-regression
title: The gradient of cross-entropy in the weights
lesson: logistic-regression#descent
builds_on: [cross-entropy-in-a-logit]
params:
  k: choice([1, 1, 2, 3])
  c: choice([1, 2, 3, 5])
prompt: |
  The matrix $X$ has $n$ rows, one for each case, and $d$ columns. The logits are
  $z = <<k if k > 1 else "">>Xw$, the vector of predictions is $p = \sigma(z)$, and $y$ is the vector of
  labels. The objective is the **mean** cross-entropy, with natural logarithms, plus the penalty
  $<<c if c > 1 else "">>\sum_j w_j^2$.

  Derive its gradient with respect to $w$, as a vector of $d$ entries, in terms of $X$, $p$, $y$, $w$ and
  $n$. Type a transpose as `X^T` or `X.T`.
answer:
  type: steps
  working: optional
  value: k * X.T @ (p - y) / n + 2 * c * w
  variables:
    X: matrix(n, d)
    p: vector(n)
    y: vector(n)
    w: vector(d)
  traps:
    - value: k * X.T @ (p - y) + 2 * c * w
      misconception: mean-factor-dropped
    - value: k * X.T @ (y - p) / n + 2 * c * w
      misconception: gradient-sign-reversed
    - value: k * X.T @ (p - y) / n + c * w
      feedback: The derivative of $w_j^2$ is $2w_j$.
hints:
  - The derivative in one logit $z_i$ is $(p_i - y_i)/n$, and $\partial z_i/\partial w_j = <<k if k > 1 else "">>X_{ij}$.
  - The sum over cases is a matrix product. Which one has $d$ entries?
solution: |
  Case $i$ has $\partial L/\partial z_i = (p_i - y_i)/n$, and
  $\partial z_i/\partial w_j = <<k if k > 1 else "">>X_{ij}$. So the mean cross-entropy has

  $$\frac{\partial L}{\partial w_j} = \frac{<<k>>}{n}\sum_i X_{ij}(p_i - y_i).$$

  The penalty adds $<<2 * c>>w_j$. As a vector, the gradient is

  $$\frac{<<k>>}{n}X^\top (p-y) + <<2 * c>>w.$$
---
id: first-descent-step
kind: exercise
topic: logistic-regression
title: One gradient step
lesson: logistic-regression#descent
builds_on: [cross-entropy-in-a-logit]
params:
  x: sample([-3, -2, -1, 1, 2, 3, 4, 5], 4)
  y: shuffle([1, 0, 1, 1]) if bernoulli(0.5) else shuffle([0, 0, 1, 0])
  rate: choice([0.2, 0.4, 0.8, 2])
  g: logistic_gradient(column_stack([ones(4), x]), y, [0, 0])
require:
  - abs(g[1]) > 0.01
prompt: |
  Fit $p = \sigma(b + wx)$ to these four rows by gradient descent on the **mean** cross-entropy,
  with no penalty.

  <<table("$x$", x, "$y$", y)>>

  Start from $b = w = 0$, with learning rate <<rate>>. What is $[b, w]$ after one step?
answer:
  type: array
  value: -rate * g
  traps:
    - value: rate * g
      misconception: gradient-sign-reversed
    - value: -4 * rate * g
      misconception: mean-factor-dropped
    - value: -rate * g / 4
      misconception: sigmoid-slope-misplaced
      feedback: You seem to have kept a factor $p(1-p) = 1/4$, or divided by $n$ twice.
hints:
  - With both parameters at zero, every row has the same $p$.
  - Each row adds $(p-y)/n$ to the gradient in $b$, and $x(p-y)/n$ to the gradient in $w$.
solution: |
  Every logit is 0, so every $p$ is 0.5.

  <<table("$x$", x, "$p-y$", 0.5 - y, "$x(p-y)$", x * (0.5 - y))>>

  The means of the last two columns are the gradient: <<g[0]:.4g>> in $b$ and <<g[1]:.4g>> in $w$.
  Subtracting <<rate>> times the gradient gives $[b, w] = [<<-rate * g[0]:.4g>>, <<-rate * g[1]:.4g>>]$.
