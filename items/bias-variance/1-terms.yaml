id: why-each-term-vanishes
kind: recall
topic: bias-variance
title: The terms of the expanded square
lesson: bias-variance#terms
minutes: 2
params:
  terms: >-
    ["$(m - f)^2$", "$E[(\hat f - m)^2]$", "$E[\varepsilon^2]$", "$m - f$", "$E[(y - \hat f)^2]$",
    "$E[\varepsilon\,(m - \hat f)]$", "$E[(f - m)(m - \hat f)]$"]
  names: >-
    ["Squared bias", "Variance", "Noise", "Bias", "Expected squared error",
    "Zero, using the noise's independence of the training set", "Zero, by the definition of $m$ alone"]
  pick: sample(5, 5)
  cross: randint(5, 6)
prompt: |
  At one input the truth is $f$, and a new label is $y = f + \varepsilon$. The prediction is $\hat f$, and
  its mean over training sets is $m$. Under the usual assumptions, match each term with what it is.
answer:
  type: match
  pairs:
    - {left: "<<terms[pick[0]]>>", right: "<<names[pick[0]]>>"}
    - {left: "<<terms[pick[1]]>>", right: "<<names[pick[1]]>>"}
    - {left: "<<terms[pick[2]]>>", right: "<<names[pick[2]]>>"}
    - {left: "<<terms[cross]>>", right: "<<names[cross]>>"}
  decoys:
    - <<names[pick[3]]>>
    - <<names[pick[4]]>>
    - <<names[11 - cross]>>
solution: |
  Bias is $m - f$. The expected squared error, $E[(y - \hat f)^2]$, is the sum of three squares: bias²,
  the variance $E[(\hat f - m)^2]$ and the noise $E[\varepsilon^2]$.

  Independence lets $E[\varepsilon(m - \hat f)]$ factor into two means, both zero. In $E[(f - m)(m - \hat f)]$
  the first factor is a constant, and $E[m - \hat f] = 0$ by the definition of $m$. Nothing needs the model
  to be unbiased.
---
id: terms-of-four-predictors
kind: exercise
topic: bias-variance
title: The three terms for a finite set of predictors
lesson: bias-variance#terms
builds_on: [why-each-term-vanishes]
params:
  centre: randint(4, 12)
  preds: centre + shuffle(choice([[-1, -1, 1, 1], [-3, -1, 1, 3], [-2, 0, 0, 2], [-3, 1, 1, 1], [-2, -1, 0, 3], [-4, 0, 2, 2]]))
  bias: choice([-3, -2, 2, 3])
  truth: centre - bias
  s: randint(1, 3)
  t: bias_variance_terms(preds, truth, [-s, s])
prompt: |
  At one input, the true function has the value <<truth>>. Four equally likely training sets lead to
  the predictions <<preds>>. A new label there is the truth plus noise of $+<<s>>$ or $-<<s>>$, with equal
  chance, independent of the training set.
parts:
  - id: first
    prompt: What is the squared bias?
    answer:
      type: number
      value: t.bias2
      traps:
        - value: abs(bias)
          misconception: bias-not-squared
        - value: t.bias2 + t.variance
          feedback: Average the predictions first, and then square the distance from the truth.
  - id: second
    prompt: What is the variance of the prediction?
    answer:
      type: number
      value: t.variance
      traps:
        - value: t.bias2 + t.variance
          misconception: variance-about-the-truth
        - value: t.variance * 4 / 3
          feedback: These four are the whole distribution, not a sample, so divide by 4.
  - id: total
    prompt: What is the expected squared error on the new label?
    answer:
      type: number
      value: first + second + s^2
      traps:
        - value: first + second
          misconception: noise-left-out
hints:
  - Find the mean prediction. Bias compares it with the truth, and variance compares each prediction with it.
solution: |
  The mean prediction is <<centre>>, so bias² is $(<<centre>> - <<truth>>)^2 = <<t.bias2>>$. The deviations
  from that mean are <<preds - centre>>, and their mean square is the variance, <<t.variance>>. The noise
  has variance $<<s>>^2 = <<s^2>>$.

  The total is $<<t.bias2>> + <<t.variance>> + <<s^2>> = <<t.total>>$. Averaging the squared error over
  all eight pairs of prediction and label gives the same.
---
id: split-the-squared-error
kind: derivation
topic: bias-variance
title: The decomposition
lesson: bias-variance#decomposition
builds_on: [why-each-term-vanishes]
params:
  case: randint(0, 3)
  other: (case + randint(1, 3)) % 4
  used: '["\hat f", "\hat f + b", "\hat f - b", "a\hat f"][case]'
  biases: '["f - m", "f - m - b", "f - m + b", "f - am"]'
  factor: '"a" if case == 3 else ""'
  squared: '"a^2" if case == 3 else ""'
require:
  - other != 3
prompt: |
  At a fixed input, a new label is $y = f + \varepsilon$. The noise has mean 0 and variance
  $\sigma^2$, and is independent of the training set. A fit $\hat f$ depends on the training set, and
  has mean $m$. You predict $g = <<used>>$<<"" if case == 0 else ", for a constant $a$" if case == 3 else ", for a constant $b$">>.

  Put in order the steps that split $E[(y - g)^2]$ into three terms. Leave out any that are wrong.
answer:
  type: order
  steps:
    - id: write
      text: Write $y - g = \varepsilon + (<<biases[case]>>) + <<factor>>(m - \hat f)$.
    - id: expand
      text: Square and take expectations, giving three squares and three cross terms.
      after: [write]
    - id: noise
      text: The two cross terms with $\varepsilon$ vanish, as it has mean 0 and is independent of $\hat f$.
      after: [expand]
    - id: centre
      text: The cross term without $\varepsilon$ vanishes, as one factor is constant and $E[m - \hat f] = 0$.
      after: [expand]
    - id: total
      text: What remains is $\sigma^2 + (<<biases[case]>>)^2 + <<squared>>E[(\hat f - m)^2]$.
      after: [noise, centre]
  decoys:
    - text: The term $E[\varepsilon^2]$ vanishes, as the noise has mean 0.
      misconception: noise-left-out
    - text: What remains is $\sigma^2 + (<<biases[case]>>)^2 + <<squared>>E[(\hat f - f)^2]$.
      misconception: variance-about-the-truth
    - text: What remains is $\sigma^2 + (<<biases[case] if case == 3 else biases[other] if case else "f + m">>)^2 + <<factor>>E[(\hat f - m)^2]$.
      feedback: Each square that remains is the square of one term of the first line.
hints:
  - Add and subtract the mean prediction before you square.
solution: |
  Adding and subtracting the mean of $g$ splits the error into noise, a constant, and a part with mean zero.
  Each cross term then has a factor with mean zero that is independent of the other factor, so

  $$E[(y-g)^2] = \sigma^2 + (<<biases[case]>>)^2 + <<squared>>E[(\hat f - m)^2]:$$

  noise, bias² and variance. The two kinds of cross term can be dealt with in either order.
---
id: what-the-split-needs
kind: recall
topic: bias-variance
title: Assumptions of the decomposition
lesson: bias-variance#decomposition
builds_on: [split-the-squared-error]
minutes: 2
params:
  shown: sample(8, 4)
require:
  - any(shown < 3)
prompt: |
  Which of these does the derivation of "expected loss = bias² + variance + noise" rely on? Choose
  all that apply.
answer:
  type: choice
  multiple: true
  options:
    - text: The loss is squared error.
      when: 0 in shown
      correct: true
    - text: The new label's noise has mean zero.
      when: 1 in shown
      correct: true
    - text: The new label's noise is independent of the training set.
      when: 2 in shown
      correct: true
    - text: The noise is normally distributed.
      when: 3 in shown
    - text: The model is linear in its weights.
      when: 4 in shown
    - text: Nothing about the loss, so long as it is never negative.
      when: 5 in shown
      misconception: every-loss-splits
    - text: The mean prediction equals the truth.
      when: 6 in shown
    - text: The training set is large.
      when: 7 in shown
solution: |
  The proof expands a square, and removes the cross terms by the noise's zero mean and its
  independence of the training set. It asks nothing of the model, the number of rows or the noise's shape. Absolute
  error and 0–1 loss have no such expansion.
---
id: the-missing-term
kind: exercise
topic: bias-variance
title: Recovering a term from the total
lesson: bias-variance#decomposition
builds_on: [terms-of-four-predictors]
params:
  bias: choice([-0.8, -0.6, -0.5, -0.3, 0.3, 0.4, 0.7])
  sd: choice([0.2, 0.3, 0.5, 0.6])
  variance: randint(10, 90) / 100
  total: round(bias^2 + sd^2 + variance, 2)
prompt: |
  A simulation refits a model on very many training sets. At one input, the expected squared error
  on a new label is <<total>>. The mean prediction minus the true value is <<bias>>. The label noise is
  independent of the training set, with mean 0 and **standard deviation** <<sd>>.

  What is the variance of the prediction?
answer:
  type: number
  value: variance
  traps:
    - value: total - bias - sd^2
      misconception: bias-not-squared
    - value: total - bias^2
      misconception: noise-left-out
    - value: total - sd^2
      misconception: variance-about-the-truth
    - value: total - bias^2 - sd
      feedback: The noise term is a variance. Square the standard deviation.
hints:
  - The three terms of the decomposition are all in squared units.
solution: |
  Variance is what remains of the total: $<<total>> - (<<bias>>)^2 - <<sd>>^2 = <<variance>>$.

  It takes a simulation to do this. With real data you know neither the true value nor, as a rule, the noise.
---
id: error-from-two-moments
kind: derivation
topic: bias-variance
title: The error in terms of moments
lesson: bias-variance#moments
builds_on: [split-the-squared-error]
params:
  a: randint(1, 3)
  b: randint(-2, 2)
prompt: |
  At a fixed input the truth is $f$. Over training sets, a model's output $g$ has mean $m$ and variance
  $v$. You predict $<<a*g + b:formula>>$. A new label is $y = f + \varepsilon$, where the noise has
  variance $s$ and is independent of the training set.
parts:
  - id: usual
    prompt: |
      Let the noise have mean 0. Derive the expected squared error on $y$. You may name the pieces that
      you need, each on a line such as `B = ...`, and then combine them.
    answer:
      type: steps
      form: any
      working: optional
      value: (a * m + b - f)^2 + a^2 * v + s
      variables: {f: real, m: real, v: positive, s: positive}
      traps:
        - value: (a * m + b - f)^2 + a^2 * v
          misconception: noise-left-out
        - value: a * m + b - f + a^2 * v + s
          misconception: bias-not-squared
        - value: (a * m + b - f)^2 + a^2 * v^2 + s^2
          feedback: Both $v$ and $s$ are variances already.
  - id: offset
    prompt: What is it if the noise has mean $u$ instead?
    answer:
      type: expression
      value: (a * m + b - f - u)^2 + a^2 * v + s
      variables: {f: real, m: real, v: positive, s: positive, u: real}
      traps:
        - value: (a * m + b - f)^2 + a^2 * v + s + u^2
          feedback: One cross term no longer vanishes.
hints:
  - A mean square is the squared mean plus the variance. Find those two for prediction minus label.
  - Multiplying by a constant multiplies a variance by its square. Adding a constant leaves it alone.
solution: |
  Let $D$ be the prediction minus $y$. By independence its variance is $<<a^2*v + s:formula>>$. Its mean is
  $<<a*m + b - f - u:formula>>$. So

  $$E[D^2] = <<(a*m + b - f - u)^2 + a^2*v + s:formula>>.$$

  With $u = 0$ this is bias² + variance + noise. Otherwise a cross term, $-2u$ times the bias, survives,
  which is why the decomposition assumes noise of mean zero.
---
id: an-unsteady-classifier
kind: misconception
topic: bias-variance
title: 0–1 loss does not split the same way
lesson: bias-variance#other-losses
builds_on: [what-the-split-needs]
minutes: 2
params:
  q: choice([1, 2, 3, 4, 5, 6, 14, 15, 16, 17, 18, 19]) / 20
  r: randint(2, 8) / 20
  error: r * (1 - q) + (1 - r) * q
prompt: |
  At one input, the label is 1 with probability <<q>>. Method A predicts 0 there, whatever its training
  set. Method B is less steady: it predicts 1 for a share <<r>> of training sets, and 0 for the rest. So
  both usually predict 0, and only B varies. The new label is independent of the training set.
parts:
  - id: verdict
    prompt: Which is wrong less often at this input?
    answer:
      type: choice
      options:
        - text: A, since variance adds to the error under any loss.
          misconception: every-loss-splits
        - text: A, since B strays towards the rarer label.
          correct: q < 0.5
          misconception: every-loss-splits
        - text: B, since it strays towards the likelier label.
          correct: q > 0.5
        - text: Neither, since they usually predict the same.
  - id: rate
    prompt: What is the probability that B is wrong?
    answer:
      type: number
      value: error
solution: |
  A is wrong with probability <<q>>. B is wrong with probability
  $<<r>> \cdot <<1 - q:.2g>> + <<1 - r:.2g>> \cdot <<q>> = <<error:.4g>>$, which is <<"less" if q > 0.5 else "more">>.

  Under 0–1 loss, varying helps where the usual prediction is the wrong one, and hurts where it is
  the right one. The rule that variance simply adds belongs to squared error, with bias measured from the **mean** prediction.
---
id: page-decomposition
kind: recall
topic: bias-variance
title: The decomposition and its conditions
lesson: bias-variance#decomposition
builds_on: [what-the-split-needs]
tags: [blank-page]
prompt: |
  From memory: state the bias-variance decomposition at one input. Define each term, say what the
  expectation is over, and give the conditions under which it holds.
answer:
  type: rubric
  points:
    - Expected squared error is bias² + variance + noise.
    - Bias is the mean prediction minus the truth, variance is the prediction's spread about its own mean, and noise is the label's spread about the truth.
    - The expectation is over training sets and over the new label's noise.
    - The noise must have mean zero, and be independent of the training set.
    - It is a fact about squared error. Other losses do not split this way.
  model: |
    With $y = f + \varepsilon$ and $m = E[\hat f]$, $E[(y - \hat f)^2] = (m-f)^2 + E[(\hat f - m)^2] + \sigma^2$,
    averaging over training sets and the new noise. The cross terms vanish because $\varepsilon$ has mean
    zero and is independent of the training set, and because $\hat f - m$ has mean zero. It rests on
    expanding a square, so it does not carry over to other losses.
solution: |
  Each condition is there to remove a cross term. If you can say which, you can rebuild the proof.
