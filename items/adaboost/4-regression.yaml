id: parts-of-r2
kind: recall
topic: adaboost
title: The pieces of AdaBoost.R2
lesson: adaboost#r2
builds_on: [error-and-say-of-a-stump]
minutes: 2
params:
  names: >-
    ["The round's $\beta$", "The factor on any row's weight", "The learner's say in the prediction",
    "The factor on the worst row's weight", "A row's loss"]
  forms: '["$e/(1-e)$", "$\beta^{1-L}$", "$\ln(1/\beta)$", "$1$", "$d/D$"]'
  # The general factor is also the worst row's, so the two are never asked together.
  k: sample([0, choice([1, 1, 3]), 2, 4], 3)
prompt: |
  In a round of AdaBoost.R2 with the linear loss, a row has absolute error $d$ and loss $L$. The largest absolute error is $D$,
  and the average loss is $e$. Factors are taken before normalising.
parts:
  - id: pieces
    prompt: Match each quantity to its formula.
    weight: 2
    answer:
      type: match
      pairs:
        - {left: "<<names[k[0]]>>", right: "<<forms[k[0]]>>"}
        - {left: "<<names[k[1]]>>", right: "<<forms[k[1]]>>"}
        - {left: "<<names[k[2]]>>", right: "<<forms[k[2]]>>"}
      decoys: ['$\beta^{L}$', '$(1-e)/e$', '$\ln\beta$', '$D/d$', '$0$']
  - id: combine
    prompt: The prediction is the learners' weighted what? Answer in one word.
    answer:
      type: text
      accept: [median, weighted median, the median, the weighted median]
      traps:
        - {value: mean, feedback: A mean can be dragged far by one poor learner.}
        - {value: average, feedback: A mean can be dragged far by one poor learner.}
        - {value: sum, feedback: "Gradient boosting adds its trees. Here each learner predicts the whole target."}
solution: |
  The loss is $L = d/D$. With $\beta = e/(1-e)$, weights are multiplied by $\beta^{1-L}$, which is 1 for the worst row.
  The prediction is the median weighted by $\ln(1/\beta)$.
---
id: a-round-of-r2
kind: exercise
topic: adaboost
title: One round of AdaBoost.R2
lesson: adaboost#r2
builds_on: [parts-of-r2]
minutes: 5
params:
  order: sample(4, 4)
  w: choice([[4, 3, 2, 1], [3, 3, 2, 2], [5, 2, 2, 1], [3, 4, 1, 2]])[order] / 10
  loss: "[0, choice([0.1, 0.2, 0.25]), choice([0.4, 0.5, 0.75]), 1][order]"
  top: choice([20, 40, 60])
  miss: round(loss * top) * choice([1, -1], size=4)
  y: randint(70, 120, size=4)
  step: adaboost_r2_round(w, miss)
  raw: w * step.beta^(1 - loss)
require:
  - step.error < 0.42
incidental: [y, top, miss]
prompt: |
  A round of AdaBoost.R2, with the linear loss, gives:

  <<table("Weight", w, "Target", y, "Prediction", y + miss)>>
parts:
  - id: error
    prompt: What is the round's average loss $e$?
    answer:
      type: number
      value: step.error
      traps:
        - value: mean(loss)
          misconception: error-without-weights
        - value: step.error * top
          feedback: First divide every absolute error by the largest.
  - id: weights
    prompt: What are the next round's four weights, in order, normalised to sum to 1?
    weight: 2
    answer:
      type: array
      value: w * (error / (1 - error))^(1 - loss) / sum(w * (error / (1 - error))^(1 - loss))
      traps:
        - value: w * step.beta^loss / sum(w * step.beta^loss)
          misconception: r2-perfect-keeps-weight
        - value: raw
          feedback: The ratios are right. Now divide by the sum.
hints:
  - A row's loss $L$ is its absolute error divided by the largest one.
  - With $\beta = e/(1-e)$, multiply each weight by $\beta^{1-L}$.
solution: |
  The largest absolute error is <<top>>, so the losses are <<loss>>. Their weighted mean is $e = <<step.error>>$, and
  $\beta = <<step.beta:.4f>>$.

  <<table("Loss L", loss, "Factor", round(step.beta^(1 - loss), 4), "Product", round(raw, 4), "Normalised", round(step.weights, 4))>>

  The perfect row is multiplied by $\beta$ and the worst by 1.
---
id: the-best-and-worst-rows
kind: misconception
topic: adaboost
title: The ends of the AdaBoost.R2 update
lesson: adaboost#r2
builds_on: [parts-of-r2]
minutes: 2
params:
  error: randint(3, 9) / 20
  worst: randint(2, 5)
  beta: error / (1 - error)
  claim: randint(0, 3)
  note: >-
    ["Before normalising, a perfect row keeps its weight.",
    "For a large enough error, the exponent of $\beta$ goes negative.",
    "Before normalising, the worst row keeps its weight.",
    "However large an error, the exponent of $\beta$ stays from 0 to 1."][claim]
  asked: choice(["perfect", "worst"])
prompt: |
  A round of AdaBoost.R2 has an average loss of <<error>>. Two rows had equal weights: one is predicted perfectly,
  and the other is the worst, off by <<worst>>. A note on the algorithm reads: "<<note>>"
parts:
  - id: ratio
    prompt: After the update, what is the perfect row's weight divided by the worst row's?
    answer:
      type: number
      value: beta
      traps:
        - value: beta^worst
          misconception: r2-perfect-keeps-weight
        - value: 1 / beta
          misconception: reweighting-reversed
  - id: perfect
    prompt: Once the weights are normalised, how does the <<asked>> row's compare with what it had before?
    answer:
      type: choice
      shuffle: false
      options:
        - text: It is lower.
          correct: asked == "perfect"
          misconception: reweighting-reversed
        - text: It is the same.
          when: asked == "perfect"
          misconception: r2-perfect-keeps-weight
        - text: It is the same.
          when: asked == "worst"
          feedback: Its factor is 1, but the other rows shrink, so its share grows.
        - text: It is higher.
          correct: asked == "worst"
          misconception: reweighting-reversed
  - id: range
    prompt: Is the note true of the standard update?
    answer:
      type: choice
      shuffle: false
      options:
        - {text: "Yes", correct: claim >= 2, misconception: r2-perfect-keeps-weight}
        - {text: "No", correct: claim < 2, misconception: r2-perfect-keeps-weight}
solution: |
  The factor is $\beta^{1-L}$, with $\beta = <<error>>/<<1 - error>> = <<beta>>$. Dividing by the largest error, <<worst>>, puts
  every loss $L$ in $[0, 1]$. So the perfect row is multiplied by $\beta$, and the worst by 1: their ratio is <<beta>>. After
  normalising, the perfect row has lost weight and the worst has gained. The note is <<"true" if claim >= 2 else "false">>.
---
id: r2-makes-a-prediction
kind: exercise
topic: adaboost
title: The weighted median
lesson: adaboost#median
builds_on: [parts-of-r2]
params:
  said: sample(arange(20, 70), 5)
  beta: sample([0.05, 0.1, 0.2, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9], 5)
  votes: log(1 / beta)
  running: cumsum(votes[argsort(said)])
  value: weighted_median(said, votes)
require:
  - min(abs(running - sum(votes) / 2)) > 0.08
  - value != median(said) and weighted_median(said, beta) != median(said)
prompt: |
  AdaBoost.R2 has fitted five regressors. On a new row:

  <<table("Regressor", arange(1, 6), "β", beta, "Prediction", said)>>

  What does the ensemble predict?
answer:
  type: number
  value: value
  traps:
    - value: weighted_median(said, beta)
      misconception: vote-is-beta
    - value: median(said)
      misconception: equal-say
    - value: dot(said, votes) / sum(votes)
      feedback: That is the weighted mean. AdaBoost.R2 takes the weighted median.
hints:
  - Each regressor's say is $\ln(1/\beta)$.
  - Sort by prediction, and add up the says until you reach half of their total.
solution: |
  <<table("Prediction", sort(said), "ln(1/β)", round(votes[argsort(said)], 3), "Running total", round(running, 3))>>

  Half of the total is <<sum(votes) / 2:.3f>>, first reached at <<value>>. That weighted median is the prediction;
  unlike a mean, it cannot be dragged far by one wild regressor with little say.
---
id: page-adaboost-for-numbers
kind: recall
topic: adaboost
title: AdaBoost.R2
lesson: adaboost#r2
builds_on: [a-round-of-r2, r2-makes-a-prediction]
tags: [blank-page]
prompt: |
  From memory: how does AdaBoost.R2 adapt boosting to regression? Cover the loss, the update, what that does to the
  best and worst rows, and the prediction.
answer:
  type: rubric
  points:
    - Each absolute error is divided by the largest, giving a loss $L$ in $[0, 1]$.
    - The round's error $e$ is the weighted mean loss, and $\beta = e/(1-e)$.
    - Weights are multiplied by $\beta^{1-L}$ and normalised.
    - So a perfect row is multiplied by $\beta < 1$, and the worst by 1.
    - The prediction is the median of the learners' outputs, weighted by $\ln(1/\beta)$.
  model: |
    Divide each absolute error by the round's largest, to get a loss $L$ from 0 to 1. Let $e$ be the weighted
    mean loss, stopping if it reaches 1/2, and $\beta = e/(1-e)$. Multiply each weight by $\beta^{1-L}$ and
    normalise: a perfect row shrinks by $\beta$ and the worst keeps its size, so it gains in share. Predict
    the median of the learners' outputs, weighted by $\ln(1/\beta)$.
solution: |
  If every loss is 0 or 1, this is the two-class update again.
