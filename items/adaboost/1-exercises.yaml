id: error-and-say-of-a-stump
kind: exercise
topic: adaboost
title: Weighted error, β and the vote
params:
  w: shuffle(choice([[1, 1, 2, 3, 5, 8], [1, 2, 2, 4, 4, 7], [1, 1, 3, 3, 6, 6], [1, 2, 3, 3, 4, 7]])) / 20
  y: shuffle([1, 1, 1, -1, -1, -1])
  missed: shuffle([1, 1, 0, 0, 0, 0])
  step: adaboost_round(w, missed)
  half: choice([0, 1])
  k: 0.5 if half else 1
require:
  - step.error < 0.46
prompt: |
  Midway through AdaBoost, a new stump makes these predictions.

  <<table("Weight", w, "Label", y, "Prediction", y * (1 - 2 * missed))>>
parts:
  - id: error
    prompt: What error $e$ does AdaBoost assign to the stump?
    answer:
      type: number
      value: step.error
      traps:
        - value: 1 / 3
          misconception: error-without-weights
  - id: beta
    prompt: What is $\beta$, the factor below 1 by which the correctly classified rows can be scaled?
    answer:
      type: number
      value: error / (1 - error)
      traps:
        - value: (1 - error) / error
          misconception: reweighting-reversed
  - id: vote
    prompt: What is the stump's vote? Use natural logarithms, in the convention **<<"with" if half else "without">>** a factor ½.
    answer:
      type: number
      value: k * log(1 / beta)
      traps:
        - value: beta
          misconception: vote-is-beta
        - value: (1.5 - k) * log(1 / beta)
          feedback: That is the other convention for the factor ½.
hints:
  - Find the rows where label and prediction differ, and look at their weights.
  - $\beta$ is the odds of a miss. The vote should grow as $\beta$ shrinks.
solution: |
  The missed rows have weights <<w[missed == 1]>>, so $e = <<step.error>>$ and
  $\beta = <<step.error>>/<<1 - step.error>> = <<step.beta>>$. Then $\ln(1/\beta) = <<step.vote:.4f>>$<<", and half of that is " if half else ", so the vote is ">><<k * step.vote:.4f>>.

  Halving every vote changes no prediction, but always say which convention you use.
---
id: weights-for-the-next-round
kind: exercise
topic: adaboost
title: One reweighting
params:
  w: shuffle(choice([[1, 2, 3, 6, 8], [2, 2, 4, 5, 7], [1, 3, 4, 4, 8], [2, 3, 3, 6, 6], [1, 4, 5, 5, 5]])) / 20
  missed: shuffle([1, randint(0, 1), 0, 0, 0])
  step: adaboost_round(w, missed)
  raw: where(missed == 1, w / step.beta, w)
  back: where(missed == 1, w * step.beta, w)
require:
  - step.error < 0.46
prompt: |
  In a round of two-class AdaBoost, the learner's results are:

  <<table("Row", arange(1, 6), "Weight", w, "Result", where(missed == 1, "missed", "right"))>>

  What are the five weights for the next round, in order, normalised to sum to 1?
answer:
  type: array
  value: step.weights
  traps:
    - value: back / sum(back)
      misconception: reweighting-reversed
    - value: raw
      feedback: The ratios are right. Now divide by the sum.
hints:
  - Find the weighted error $e$, and $\beta = e/(1-e)$.
  - Multiply the missed rows by $1/\beta$, then normalise.
solution: |
  The error is $e = <<step.error>>$, so the missed rows are multiplied by $(1-e)/e = <<1 / step.beta>>$. The weights
  then sum to <<sum(raw)>>, and dividing by that gives

  <<table("Row", arange(1, 6), "New weight", round(step.weights, 4))>>

  As a check, the missed rows now hold half of the weight.
---
id: five-stumps-vote
kind: exercise
topic: adaboost
title: The weighted vote
params:
  errors: sample([0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45], 5)
  said: shuffle([1, 1, -1, -1, choice([1, -1])])
  votes: log((1 - errors) / errors)
  total: dot(votes, said)
require:
  - abs(total) > 0.4
prompt: |
  AdaBoost has fitted five stumps. Votes use natural logarithms, with no factor ½. On a new row:

  <<table("Stump", arange(1, 6), "Weighted error in its round", errors, "Prediction", said)>>
parts:
  - id: score
    prompt: What is the ensemble's score, the total vote for +1 less the total vote for −1?
    weight: 3
    answer:
      type: number
      value: total
      rtol: 0.005
      atol: 0.012
      traps:
        - value: dot(errors / (1 - errors), said)
          misconception: vote-is-beta
        - value: sum(said)
          misconception: equal-say
  - id: label
    prompt: Which class does it predict?
    answer:
      type: choice
      shuffle: false
      options:
        - {text: "+1", correct: score > 0}
        - {text: "−1", correct: score <= 0}
hints:
  - A stump with error $e$ has the vote $\ln\frac{1-e}{e}$.
solution: |
  <<table("Stump", arange(1, 6), "Vote", round(votes, 3), "Signed vote", round(votes * said, 3))>>

  The sum is <<total:.3f>>, so the class is <<"+1" if total > 0 else "−1">>. A plain count of heads
  <<"happens to agree" if total * sum(said) > 0 else "would have said the opposite">>.
---
id: the-next-stump
kind: exercise
topic: adaboost
title: Choosing a stump under weights
minutes: 4
params:
  y: shuffle([0, 0, 0, 1, 1, 1])
  w: shuffle(choice([[1, 1, 2, 3, 5, 8], [1, 1, 2, 2, 7, 7], [1, 2, 2, 3, 6, 6]])) / 20
  up: round(cumsum(w * y)[:5] + sum(w * (1 - y)) - cumsum(w * (1 - y))[:5], 2)
  errors: round(minimum(up, 1 - up), 2)
  plain: cumsum(y)[:5] + 3 - cumsum(1 - y)[:5]
  counts: minimum(plain, 6 - plain)
  best: argmin(errors)
require:
  - min(errors) > 0 and sum(errors == min(errors)) == 1
  - counts[best] > min(counts)
prompt: |
  AdaBoost has reached these weights.

  <<table("x", arange(1, 7), "Label", y, "Weight", w)>>

  The weak learner picks a threshold from 1.5, 2.5, …, 5.5. It predicts 1 on one side and 0 on the other,
  whichever way round it likes, and minimises AdaBoost's own measure of error.
parts:
  - id: threshold
    prompt: Which threshold does it pick?
    answer:
      type: number
      value: best + 1.5
      traps:
        - value: argmin(counts) + 1.5
          misconception: error-without-weights
  - id: error
    prompt: What is that stump's error?
    answer:
      type: number
      value: min(errors)
      traps:
        - value: counts[best] / 6
          misconception: error-without-weights
hints:
  - Turning a stump round changes its error from $e$ to $1 - e$.
  - A good stump must get the heaviest rows right.
solution: |
  <<table("Threshold", arange(5) + 1.5, "Error with 1 on the right", up, "Error with 1 on the left", round(1 - up, 2))>>

  The least is <<min(errors)>>, at <<best + 1.5>>. Another stump gets more rows right, but misses heavier ones. This is how the
  weights steer each learner to what the earlier ones got wrong.
---
id: boosting-by-drawing-rows
kind: exercise
topic: adaboost
title: Resampling in proportion to weight
params:
  n: choice([10, 12, 15, 16, 20, 24, 25, 30])
  k: randint(2, 7)
require:
  - k / n < 0.4
prompt: |
  A weak learner cannot take weights, so AdaBoost gives it <<n>> rows drawn with replacement, in proportion
  to their weights. There are <<n>> training rows, with equal weights at first. The first learner misses <<k>> of them.
parts:
  - id: copies
    prompt: On average, how many times does one given **missed** row appear in the second round's sample?
    answer:
      type: number
      value: n / (2 * k)
      traps:
        - value: 1
          misconception: boosting-is-a-forest
        - value: n * k / (k^2 + (n - k)^2)
          misconception: reweighting-reversed
  - id: absent
    prompt: What is the chance that one given **correctly classified** row is absent from that sample?
    answer:
      type: number
      value: (1 - 1 / (2 * (n - k)))^n
      traps:
        - value: (1 - 1 / n)^n
          misconception: boosting-is-a-forest
hints:
  - After the update, how much weight do the missed rows hold together?
solution: |
  The <<k>> missed rows share half of the weight, $1/<<2 * k>>$ each, so <<n>> draws hit each one <<n / (2 * k)>> times on
  average. The other <<n - k>> rows have $1/<<2 * (n - k)>>$ each, and one of them is absent with chance
  $(1 - 1/<<2 * (n - k)>>)^{<<n>>} = <<(1 - 1 / (2 * (n - k)))^n:.4f>>$.

  A forest would draw uniformly every time. The new learner's error is still measured on all the rows, with their weights.
---
id: a-round-of-r2
kind: exercise
topic: adaboost
title: One round of AdaBoost.R2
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
id: r2-makes-a-prediction
kind: exercise
topic: adaboost
title: The weighted median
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
