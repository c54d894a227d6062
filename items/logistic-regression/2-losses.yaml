id: score-four-forecasts
kind: exercise
topic: logistic-regression
title: Cross-entropy and Brier score
lesson: logistic-regression#cross-entropy
params:
  y: shuffle([0, 1, 0, randint(0, 1)])
  p: sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9], 4)
  given: round(where(y == 1, p, 1 - p), 1)
require:
  - abs(cross_entropy(y, p) + mean(log(p))) > 0.03
prompt: |
  On four days, a forecaster gave the probability $p$ of rain. The label $y$ is 1 if it rained.

  <<table("$p$", p, "$y$", y)>>
parts:
  - id: entropy
    prompt: What is the mean cross-entropy, with natural logarithms?
    answer:
      type: number
      value: cross_entropy(y, p)
      traps:
        - value: -mean(log(p))
          misconception: loss-ignores-the-label
        - value: 4 * cross_entropy(y, p)
          misconception: mean-factor-dropped
        - value: -mean(y * log(p))
          feedback: The dry days count too, each with $-\ln(1-p)$.
  - id: squared
    prompt: What is the Brier score, as a mean with one term for each day?
    answer:
      type: number
      value: brier(y, p)
      traps:
        - value: 4 * brier(y, p)
          misconception: mean-factor-dropped
        - value: mean(abs(p - y))
          feedback: That is the mean absolute error. The Brier score squares each difference.
hints:
  - For each day, write down the probability that was given to what really happened.
  - Cross-entropy takes minus the logarithm of that. The Brier score squares its distance from 1.
solution: |
  Let $q$ be the probability given to what happened: $p$ on a wet day, $1-p$ on a dry one.

  <<table("$q$", given, "$-\ln q$", round(-log(given), 4), "$(p-y)^2$", round((p - y)^2, 2))>>

  The means of the last two columns are the cross-entropy, <<cross_entropy(y, p):.4g>>, and the
  Brier score, <<brier(y, p):.4g>>.
---
id: likelihood-to-loss
kind: derivation
topic: logistic-regression
title: Mean cross-entropy from the likelihood
lesson: logistic-regression#cross-entropy
builds_on: [score-four-forecasts]
params:
  ones_p: randint(1, 4)
  zeros_p: randint(1, 4)
  others: randint(1, 3)
  label: randint(0, 1)
  n: ones_p + zeros_p + others
require:
  - ones_p != zeros_p and gcd(ones_p, zeros_p, others) == 1
prompt: |
  A model gives each of <<n>> independent cases a probability that its label is 1: either $p$ or $q$.

  | Probability given | Label | Cases |
  |---|---|---|
  | $p$ | 1 | <<ones_p>> |
  | $p$ | 0 | <<zeros_p>> |
  | $q$ | <<label>> | <<others>> |
parts:
  - id: likelihood
    prompt: What is the likelihood of these <<n>> labels, case by case as they were observed?
    answer:
      type: expression
      value: p^ones_p * (1 - p)^zeros_p * (q if label else 1 - q)^others
      variables: {p: probability, q: probability}
      traps:
        - value: p^(ones_p + zeros_p) * q^others
          misconception: loss-ignores-the-label
        - value: ones_p * p + zeros_p * (1 - p) + others * (q if label else 1 - q)
          feedback: Probabilities of independent events multiply. The sum appears only after the logarithm.
  - id: loss
    prompt: |
      Derive the mean cross-entropy from it. Start with the loss written with one natural logarithm,
      of the whole likelihood. End with a separate logarithm for each row of the table.
    answer:
      type: steps
      value: -(ones_p * log(p) + zeros_p * log(1 - p) + others * log(q if label else 1 - q)) / n
      variables: {p: probability, q: probability}
      traps:
        - value: -((ones_p + zeros_p) * log(p) + others * log(q)) / n
          misconception: loss-ignores-the-label
        - value: -(ones_p * log(p) + zeros_p * log(1 - p) + others * log(q if label else 1 - q))
          misconception: mean-factor-dropped
        - value: (ones_p * log(p) + zeros_p * log(1 - p) + others * log(q if label else 1 - q)) / n
          feedback: That is to be maximised. A loss has the opposite sign.
hints:
  - A case with label 1 contributes the probability that it was given, and one with label 0 the rest.
  - The loss is $-1/<<n>>$ times the logarithm of the likelihood. A logarithm turns powers into factors.
solution: |
  Independence multiplies the probabilities of what happened, so the likelihood is

  $$\ell = p^{<<ones_p>>}(1-p)^{<<zeros_p>>}<<"q" if label else "(1-q)">>^{<<others>>}.$$

  The logarithm keeps its maximiser, and turns the product into a sum. Multiplying by $-1/<<n>>$ gives
  a mean to minimise:

  $$-\frac{<<log(p^ones_p * (1 - p)^zeros_p * (q if label else 1 - q)^others):formula>>}{<<n>>}$$

  $$= -\frac{<<ones_p*log(p) + zeros_p*log(1-p):formula>> + <<others if others > 1 else "">>\ln<<" q" if label else "(1-q)">>}{<<n>>}.$$
---
id: squared-error-on-labels
kind: misconception
topic: logistic-regression
title: The Brier score is a proper rule
lesson: logistic-regression#brier
builds_on: [score-four-forecasts]
minutes: 2
params:
  percent: randint(55, 92) if bernoulli(0.5) else randint(8, 45)
  q: percent / 100
  power: choice([1, 2, 2, 3])
  charge: '["|p-y|", "(p-y)^2", "|p-y|^3"][power - 1]'
  lowest: '[1 if q > 0.5 else 0, q, sqrt(q) / (sqrt(q) + sqrt(1 - q))][power - 1]'
prompt: |
  An event happens ($y = 1$) with probability <<q>>. You announce a number $p$ from 0 to 1.
parts:
  - id: best
    prompt: If you are charged $(p-y)^2$, what is the least expected charge that any announcement achieves?
    answer:
      type: number
      value: q * (1 - q)
      traps:
        - value: min(q, 1 - q)
          misconception: squared-error-is-meaningless
          feedback: That is the charge for announcing the likelier label. You can do better.
  - id: verdict
    prompt: A colleague says that the charge $<<charge>>$ is a proper rule. Is it?
    answer:
      type: choice
      options:
        - text: Yes. It is least on average when you announce the true probability.
          correct: power == 2
        - text: No. It is least on average when you announce the likelier label.
          when: power == 2
          misconception: squared-error-is-meaningless
        - text: No. It is least on average when you announce the likelier label.
          when: power != 2
          correct: power == 1
        - text: No. It is least on average when you shade the truth towards one half.
          correct: power == 3
        - text: No. A distance from a label of 0 or 1 says nothing of a probability.
          misconception: squared-error-is-meaningless
solution: |
  The expected squared error is $<<q>>(1-p)^2 + <<1 - q:.2g>>p^2$, which equals
  $(p - <<q>>)^2 + <<q * (1 - q):.4g>>$. It is least, <<q * (1 - q):.4g>>, at the true probability. So squared
  error, here called the Brier score, is a proper rule, and a sound way to judge probabilities.

  <<["Absolute error is not. Its expected value is a straight line in $p$, and so is least at an end.", "Other powers of the distance are not: the first rewards 0 or 1, and the third rewards hedging.", "The cube is not. Its expected value has zero slope where $p/(1-p)$ is the square root of the true odds."][power - 1]>>
  Under $<<charge>>$, the best announcement here is <<lowest:.3g>>.
---
id: page-logistic-loss
kind: recall
topic: logistic-regression
title: From likelihood to loss
lesson: logistic-regression#cross-entropy
builds_on: [likelihood-to-loss]
tags: [blank-page]
prompt: |
  From memory: derive the loss that logistic regression is trained on, starting from the
  probability of one label. Name the assumption that you use.
answer:
  type: rubric
  points:
    - One label has probability $p^y(1-p)^{1-y}$.
    - The labels are independent given the features, so the likelihood is a product.
    - Taking the logarithm, negating and dividing by $n$ leaves the best weights unchanged.
    - The result is $-\frac{1}{n}\sum_i [y_i \ln p_i + (1-y_i)\ln(1-p_i)]$, the mean cross-entropy.
  model: |
    A yes/no label has probability $p^y(1-p)^{1-y}$. If the labels are independent given the
    features, the likelihood is the product of these. Maximising it is the same as minimising
    minus its logarithm over $n$, which is $-\frac{1}{n}\sum_i [y_i \ln p_i + (1-y_i)\ln(1-p_i)]$.
solution: |
  Cross-entropy is not a separate choice: it is maximum likelihood, written as a mean loss.
