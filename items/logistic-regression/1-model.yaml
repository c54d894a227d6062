id: name-the-linear-quantity
kind: recall
topic: logistic-regression
title: The parts of the logistic model
lesson: logistic-regression#log-odds
minutes: 1
params:
  asked: choice([0, 0, 1, 2, 3])
  role: >-
    ["the function of $p$ that it assumes to be linear in the features",
    "the function of $p$ that is multiplied by a fixed factor whenever a feature rises by 1",
    "the curve that turns its linear score into $p$",
    "the term of its linear score that is left when every feature is 0"][asked]
  names: >-
    [["log odds", "logit", "logits", "log of the odds", "log of odds", "logarithm of the odds",
    "log-odds", "logodds", "log(odds)", "ln(odds)", "log odds function", "log-odds function",
    "logit function", "logit link", "natural log of the odds", "natural logarithm of the odds",
    "ln(p/(1-p))", "log(p/(1-p))"],
    ["odds", "odds of a positive", "odds of success", "odds function", "p/(1-p)"],
    ["sigmoid", "sigmoid function", "sigmoid curve", "logistic", "logistic function",
    "logistic curve", "logistic sigmoid", "inverse logit", "expit"],
    ["intercept", "intercept term", "bias", "bias term", "constant", "constant term",
    "offset", "b"]][asked]
  n: len(names)
prompt: |
  Logistic regression gives a case the probability $p$ of being positive. Name, in a word or two,
  <<role>>.
answer:
  type: text
  accept:
    - <<names[0]>>
    - <<names[1]>>
    - <<names[2]>>
    - <<names[3]>>
    - <<names[4 % n]>>
    - <<names[5 % n]>>
    - <<names[6 % n]>>
    - <<names[7 % n]>>
    - <<names[8 % n]>>
    - <<names[9 % n]>>
    - <<names[10 % n]>>
    - <<names[11 % n]>>
    - <<names[12 % n]>>
    - <<names[13 % n]>>
    - <<names[14 % n]>>
    - <<names[15 % n]>>
    - <<names[16 % n]>>
    - <<names[17 % n]>>
  traps:
    - value: <<["odds", "log odds", "logit", "weight"][asked]>>
      feedback: >-
        <<["The odds are multiplied, not added to. One more step makes them linear.",
        "A weight adds to the log odds. What does it multiply?",
        "The logit goes the other way, from $p$ to the score.",
        "A weight multiplies a feature, so its term vanishes with the feature."][asked]>>
solution: |
  It is the **<<names[0]>>**.

  The model takes the log odds, or logit, to be linear: $\ln\frac{p}{1-p} = w \cdot x + b$, where $b$
  is the intercept. So one more unit of a feature multiplies the odds $p/(1-p)$ by a fixed factor.
  The sigmoid undoes the logit, and gives $p$.
---
id: logit-of-a-probability
kind: exercise
topic: logistic-regression
title: From a probability to a logit
lesson: logistic-regression#log-odds
params:
  percent: randint(3, 97)
  p: percent / 100
require:
  - abs(percent - 50) >= 5
prompt: |
  A logistic model gives a loan a probability of default of <<p>>. What was the logit $z$ that went
  into the sigmoid?
answer:
  type: number
  value: logit(p)
  traps:
    - value: p / (1 - p)
      misconception: odds-as-log-odds
      feedback: Those are the odds.
    - value: log(p)
      misconception: odds-as-probability
      feedback: That is the logarithm of the probability, not of the odds.
hints:
  - Turn the probability into odds first. The sigmoid uses base $e$.
solution: |
  The odds are $<<p>> / <<(100 - percent) / 100>> = <<p / (1 - p):.4g>>$, and the logit is their
  natural logarithm: $z = <<logit(p):.4g>>$. A logit is positive exactly when $p > 0.5$.
---
id: probability-from-weights
kind: exercise
topic: logistic-regression
title: From features to a probability
lesson: logistic-regression#sigmoid
builds_on: [logit-of-a-probability]
params:
  w1: randint(2, 15) / 10
  w2: -randint(2, 12) / 10
  b: choice([-1.5, -1, -0.5, 0.5, 1])
  x1: randint(1, 4)
  x2: randint(1, 4)
  z: round(w1 * x1 + w2 * x2 + b, 1)
require:
  - 0.3 <= abs(z) <= 3
  - w1 != 1 and w2 != -1
prompt: |
  A logistic model of whether a customer renews has the logit

  $$z = <<w1>>x_1 <<w2:+>>x_2 <<b:+g>>.$$

  What probability of renewal does it give a customer with $x_1 = <<x1>>$ and $x_2 = <<x2>>$?
answer:
  type: number
  value: sigmoid(z)
  traps:
    - value: exp(z)
      misconception: odds-as-probability
      feedback: That is $e^z$, the odds of renewal. One step remains.
    - value: sigmoid(-z)
      feedback: That is the chance of **not** renewing. Check the sign in the exponent.
    - value: z
      feedback: That is the logit, which has yet to become a probability.
hints:
  - Find the logit first. It is the natural logarithm of the odds.
  - A probability is odds / (1 + odds).
solution: |
  The logit is $z = <<w1>> \cdot <<x1>> <<w2:+>> \cdot <<x2>> <<b:+g>> = <<z>>$, so the odds are
  $e^{<<z>>} = <<exp(z):.4g>>$ and

  $$p = \frac{1}{1 + e^{<<-z>>}} = <<sigmoid(z):.4g>>.$$
---
id: solve-the-log-odds
kind: derivation
topic: logistic-regression
title: The sigmoid from the log odds
lesson: logistic-regression#sigmoid
builds_on: [logit-of-a-probability]
params:
  w: choice([1, 2, 3, -2])
  b: choice([-3, -1, 0, 1, 2])
  bits: bernoulli(0.3)
  base: '"2" if bits else "e"'
prompt: |
  A model with one feature $x$ takes the log odds<<", to base 2," if bits else "">> to be linear:

  $$<<"\log_2" if bits else "\ln">>\frac{p}{1-p} = <<w*x + b:formula>>.$$

  Solve for $p$, one equation to a line. End with $p$ alone on the left.
answer:
  type: steps
  start: (log2(p / (1 - p)) if bits else log(p / (1 - p))) = (w * x + b if b else w * x)
  solve_for: p
  value: 2^(w * x + b) / (1 + 2^(w * x + b)) if bits else exp(w * x + b) / (1 + exp(w * x + b))
  variables: {p: probability, x: real}
  forbid: [sigmoid]
  traps:
    - value: 2^(w * x + b) if bits else exp(w * x + b)
      misconception: odds-as-probability
hints:
  - Raise $<<base>>$ to the power of each side, then clear the fraction.
  - Gather the terms in $p$ on one side and factor it out.
solution: |
  Undo the logarithm, and call the odds $u$:

  $$\frac{p}{1-p} = <<base>>^{<<w*x + b:formula>>} = u.$$

  Clear the fraction: $p = u - pu$. Gather: $p(1+u) = u$. So

  $$p = \frac{<<base>>^{<<w*x + b:formula>>}}{1 + <<base>>^{<<w*x + b:formula>>}}.$$

  This is the sigmoid of <<"$\ln 2$ times " if bits else "">>the right-hand side. Nothing was chosen
  along the way: linear log odds force it.
---
id: feature-for-a-probability
kind: exercise
topic: logistic-regression
title: Inverting the model
lesson: logistic-regression#sigmoid
builds_on: [probability-from-weights]
params:
  w: choice([0.2, 0.25, 0.4, 0.5, 0.8])
  b: -randint(3, 7)
  p: choice([0.2, 0.25, 0.6, 0.75, 0.8, 0.9, 0.95])
prompt: |
  A model gives the chance that a machine part has cracked after $x$ thousand cycles as
  $p = \sigma(<<w>>x <<b:+>>)$. At which $x$ does it reach $p = <<p>>$?
answer:
  type: number
  value: (logit(p) - b) / w
  traps:
    - value: (p / (1 - p) - b) / w
      misconception: odds-as-log-odds
    - value: -b / w
      feedback: There the logit is 0, so $p = 0.5$.
hints:
  - Which logit gives this probability? The rest is a linear equation.
solution: |
  The logit must be $\ln(<<p>>/<<1 - p:.2g>>) = <<logit(p):.4g>>$. Solving
  $<<w>>x <<b:+>> = <<logit(p):.4g>>$ gives $x = <<(logit(p) - b) / w:.4g>>$.

  Any threshold on $p$ is a threshold on the logit, which is why the decision boundary of a
  logistic model is linear in its features.
---
id: effect-of-a-weight
kind: exercise
topic: logistic-regression
title: A weight as an odds ratio
lesson: logistic-regression#weights
builds_on: [probability-from-weights]
params:
  w: choice([-0.6, -0.4, -0.3, 0.2, 0.3, 0.4, 0.6])
  extra: randint(2, 4)
  p: choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75])
  factor: exp(w * extra)
  odds: p / (1 - p)
prompt: |
  In a logistic model of readmission to hospital, the number of earlier stays has the weight <<w>>.
  The model gives one patient the probability <<p>>. A second patient has <<extra>> more earlier
  stays, and is the same in every other feature.
parts:
  - id: ratio
    prompt: What are the second patient's odds divided by the first's?
    answer:
      type: number
      value: factor
      traps:
        - value: w * extra
          misconception: odds-as-log-odds
          feedback: That is the change in the log odds.
        - value: extra * exp(w)
          feedback: Each stay multiplies the odds again, so the factors compound.
  - id: second
    prompt: What probability does the model give the second patient?
    answer:
      type: number
      value: odds * ratio / (1 + odds * ratio)
      traps:
        - value: p * ratio
          misconception: odds-as-probability
          feedback: The ratio multiplies the odds, not the probability.
hints:
  - Adding to the logit multiplies the odds.
  - Go from probability to odds, apply the ratio, and come back.
solution: |
  The logit changes by $<<extra>> \cdot (<<w>>) = <<w * extra:.1f>>$, so the odds are multiplied by
  $e^{<<w * extra:.1f>>} = <<factor:.4g>>$.

  The first patient's odds are $<<p>>/<<1 - p:.2g>> = <<odds:.4g>>$. The second's are
  $<<odds * factor:.4g>>$, a probability of
  $<<odds * factor:.4g>> / <<1 + odds * factor:.4g>> = <<odds * factor / (1 + odds * factor):.4g>>$.

  This compares two predictions. It does not say what another stay would do to a patient.
---
id: odds-ratio-in-a-report
kind: misconception
topic: logistic-regression
title: An odds ratio is not a ratio of risks
lesson: logistic-regression#weights
builds_on: [effect-of-a-weight]
minutes: 2
params:
  k: choice([2, 3, 4])
  about: choice(["odds", "log odds", "weight", "probability", "probability", "probability"])
  rare: bernoulli(0.6 if about == "probability" else 0.3)
  p: choice([0.01, 0.015, 0.02]) if rare else randint(5, 12) / 20
  after: k * p / (1 - p + k * p)
  exact: about == "odds" or about == "log odds"
  close: about == "probability" and rare == 1
prompt: |
  In a logistic model of late delivery, the yes/no feature "crosses a border" has the weight
  $\ln <<k>>$. The model gives a domestic parcel the probability <<p>> of being late.

  A report says of this parcel: "Other things equal, crossing a border
  <<"raises" if about == "log odds" else "multiplies">> its <<"odds" if about == "weight" else about>>
  of being late by $<<"\ln " if about in ["log odds", "weight"] else "">><<k>>$."
parts:
  - id: verdict
    prompt: How near is the report's figure to what the model says?
    answer:
      type: choice
      options:
        - text: It is exactly the model's figure.
          when: about != "probability"
          correct: exact
          misconception: odds-as-log-odds
        - text: It is exactly the model's figure.
          when: about == "probability"
          misconception: odds-as-probability
        - text: It is off, but by less than 10%.
          correct: close
        - text: It is off by more than 10%.
          correct: not exact and not close
  - id: crossing
    prompt: What probability does the model give a parcel that differs only in crossing a border?
    answer:
      type: number
      value: after
      traps:
        - value: k * p
          misconception: odds-as-probability
solution: |
  The weight adds $\ln <<k>>$ to the log odds, and so multiplies the **odds** by <<k>>: from
  $<<p / (1 - p):.4g>>$ to $<<k * p / (1 - p):.4g>>$. The probability goes from <<p>> to <<after:.4g>>,
  a factor of <<after / p:.3g>>.

  So the report is <<"exact" if exact else "close, though not exact" if close else "well off">>. An odds
  ratio is near the ratio of the probabilities when both probabilities are small.
---
id: another-squashing-curve
kind: misconception
topic: logistic-regression
title: What singles out the sigmoid
lesson: logistic-regression#sigmoid
builds_on: [solve-the-log-odds]
minutes: 2
params:
  k: randint(2, 5)
  curve: randint(0, 5)
  written: >-
    ["\frac{1}{2} + \frac{z}{2(1+|z|)}", "\frac{1}{2} + \frac{z}{2\sqrt{1+z^2}}",
    "\frac{1}{1+e^{-z^3/4}}", "\frac{e^z}{e^z+e^{-z}}", "\frac{1}{1+2^{-z}}",
    "\frac{1}{2} + \frac{3^z-1}{2(3^z+1)}"][curve]
  worked: >-
    ["\ln(1+2z)", "2\ln(z+\sqrt{1+z^2})", "z^3/4", "2z", "z\ln 2", "z\ln 3"][curve]
  log_odds: >-
    [log(2 * k + 1), 2 * log(k + sqrt(1 + k^2)), k^3 / 4, 2 * k, k * log(2), k * log(3)][curve]
  linear: curve >= 3
prompt: |
  A colleague turns the score $z = w \cdot x + b$ into a probability with

  $$g(z) = <<written>>.$$

  Like the sigmoid, this is increasing, passes through $1/2$ at zero, and stays inside $(0, 1)$.
parts:
  - id: verdict
    prompt: Is the result still logistic regression, perhaps with rescaled weights?
    answer:
      type: choice
      options:
        - text: Yes, because it maps every score into $(0, 1)$, as that model asks.
          misconception: sigmoid-for-its-range
        - text: Yes, because its log odds are a linear function of the features.
          correct: linear
        - text: No, because its log odds are not a linear function of the features.
          correct: not linear
        - text: No, because its outputs cannot serve as probabilities.
          feedback: They can. Any such curve gives a valid model of a yes/no outcome.
  - id: value
    prompt: What is $\ln\frac{g}{1-g}$ at $z = <<k>>$?
    answer:
      type: number
      value: log_odds
      traps:
        - value: k
          misconception: sigmoid-for-its-range
          feedback: Only the sigmoid itself gives back $z$.
        - value: exp(log_odds)
          misconception: odds-as-log-odds
solution: |
  For $z \ge 0$, the log odds are $\ln\frac{g}{1-g} = <<worked>>$. At $z = <<k>>$ that is <<log_odds:.4g>>.

  <<"For every $z$ they are the same multiple of $z$, so they are linear in the features. This is the sigmoid of a rescaled score, and so logistic regression." if linear else "That is no straight line in $z$, so this is a different model.">>
  Many curves have the right range. It is the linear log odds that decide.
---
id: page-logistic-model
kind: recall
topic: logistic-regression
title: The logistic model
lesson: logistic-regression#log-odds
builds_on: [effect-of-a-weight]
tags: [blank-page]
prompt: |
  From memory: what does logistic regression assume, how does the sigmoid follow, and what does a
  weight mean? Say why "it keeps the output between 0 and 1" is not the whole reason.
answer:
  type: rubric
  points:
    - text: The log odds $\ln\frac{p}{1-p}$ are assumed to be linear in the features.
      weight: 2
    - Solving for $p$ gives $1/(1+e^{-z})$.
    - One more unit of a feature multiplies the odds by $e^w$, other features being equal.
    - Other curves also have the range $(0, 1)$, so the range alone does not single out the sigmoid.
  model: |
    The model assumes $\ln\frac{p}{1-p} = z = w \cdot x + b$. Exponentiating and solving gives
    $p = 1/(1+e^{-z})$. A weight adds to the log odds, so one unit of its feature multiplies the odds
    by $e^w$. The normal distribution function has the same range; only the sigmoid makes the log
    odds linear.
solution: |
  Start from the assumption, not from the curve: linear log odds give the sigmoid, and give the
  weights their meaning as log odds ratios.
