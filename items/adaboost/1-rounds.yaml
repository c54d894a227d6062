id: steps-of-adaboost
kind: recall
topic: adaboost
title: The loop in order
lesson: adaboost#loop
builds_on: [ways-to-build-an-ensemble]
minutes: 3
params:
  odds: choice([1.5, 3, 4, 9, 19])
  error: 1 / (1 + odds)
  up: bernoulli(0.5)
  rows: '"missed" if up else "correctly classified"'
prompt: |
  In the first round of two-class AdaBoost, the learner's weighted error turns out to be <<error>>. This program rescales
  only the **<<rows>>** rows, and its votes have no factor ½. Put its steps in order. Leave out any that do not belong.
answer:
  type: order
  steps:
    - {id: start, text: "Give every row the same weight."}
    - {id: fit, text: "Fit a learner to the weighted rows, or to rows drawn by weight.", after: [start]}
    - {id: error, text: "Add up the weights of the rows that it misses.", after: [fit]}
    - {id: vote, text: 'Record its vote, $\ln <<odds>>$.', after: [error]}
    - {id: raise, text: "Multiply the weights of the <<rows>> rows by $<<odds if up else 1 / odds:fraction>>$.", after: [error]}
    - {id: scale, text: "Scale the updated weights to sum to 1.", after: [raise]}
    - {id: again, text: "Go on to the next round; after the last, predict by the weighted vote.", after: [scale, vote]}
  decoys:
    - text: Record its vote, $<<1 / odds:fraction>>$.
      misconception: vote-is-beta
    - text: Multiply the weights of the <<rows>> rows by $<<1 / odds if up else odds:fraction>>$.
      misconception: reweighting-reversed
    - text: Draw a fresh, uniform bootstrap sample for the next learner.
      misconception: boosting-is-a-forest
solution: |
  Fit, measure, reweight, normalise, repeat. Here $\beta = e/(1-e) = <<1 / odds:fraction>>$. The missed rows must gain on the others, so either
  they are multiplied by $1/\beta$, or the others by $\beta$. The vote is $\ln(1/\beta)$, and can be recorded at any point once $e$ is known.
---
id: error-and-say-of-a-stump
kind: exercise
topic: adaboost
title: Weighted error, β and the vote
lesson: adaboost#error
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
lesson: adaboost#reweighting
builds_on: [error-and-say-of-a-stump]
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
id: where-the-weight-goes
kind: derivation
topic: adaboost
title: The share of the missed rows
lesson: adaboost#reweighting
builds_on: [weights-for-the-next-round]
params:
  up: bernoulli(0.5)
  k: choice([1, 1, 1, 2, 3, 4])
  factor: 'join([k, "/\beta"], "") if up else "\beta" if k == 1 else join(["\beta/", k], "")'
prompt: |
  The weights sum to 1, and a learner misses rows of total weight $r$, with $0 < r < 1/2$. Let $\beta = r/(1-r)$.
  <<"AdaBoost" if k == 1 else "A variant of AdaBoost">> multiplies the weights of the **<<"missed" if up else "correctly classified">>** rows
  by $<<factor>>$, and leaves the others alone.
parts:
  - id: total
    prompt: Derive the new sum of all the weights, one expression to a line. End in terms of $r$ alone, simplified.
    answer:
      type: steps
      value: (k + 1) * (1 - r) if up else 2 * r if k == 1 else (k + 1) * r / k
      variables: {r: "between(0.01, 0.49)"}
      define: {beta: r / (1 - r)}
      traps:
        - value: r^2 / (k * (1 - r)) + 1 - r if up else r + k * (1 - r)^2 / r
          misconception: reweighting-reversed
  - id: row
    prompt: A missed row had weight $w$. Write its weight after normalising, in terms of $w$ and $r$.
    answer:
      type: expression
      value: k * w / ((k + 1) * r)
      variables: {w: probability, r: "between(0.01, 0.49)"}
      traps:
        - value: k * w * (1 - r) / r if up else w
          feedback: That is its weight before normalising.
  - id: again
    prompt: What weighted error would the same learner have under the new, normalised weights?
    answer:
      type: number
      value: k / (k + 1)
hints:
  - Treat the missed rows as one block of weight $r$, and the others as one block of weight $1-r$. Begin with the sum of the two new blocks.
solution: |
  The missed block <<"grows to" if up else "stays at">> $<<k*(1-r) if up else r:formula>>$, and the other
  <<"stays at" if up else "shrinks to">> $<<1-r if up else r/k:formula>>$. Their sum is

  $$<<k*r/beta + (1-r) if up else r + beta*(1-r)/k:formula>> = <<(k+1)*(1-r) if up else (k+1)*r/k:formula>>.$$

  Dividing by that, one missed row ends with

  $$<<k*w/((k+1)*r):formula>>.$$

  The missed rows' $w$ add up to $r$, so together they hold $<<k / (k + 1):fraction>>$.
  <<"The last learner is now no better than a coin, so the next must find something new." if k == 1 else "This variant overshoots. AdaBoost's own factor gives exactly one half, which makes the last learner as good as a coin.">>
---
id: one-miss-or-several
kind: misconception
topic: adaboost
title: Fewer mistakes, larger error
lesson: adaboost#error
builds_on: [weights-for-the-next-round]
minutes: 2
params:
  n: choice([30, 40, 60])
  light: randint(2, 6) / 100
  heavy: randint(7, 21) / 100
  k: randint(2, 5)
  total: k * light
require:
  - abs(heavy - total) > 0.005
prompt: |
  Late in a run on <<n>> rows, two stumps are candidates. A misses one row, of weight <<heavy>>. B misses <<k>> rows, each of
  weight <<light>>. The weights sum to 1.
parts:
  - id: verdict
    prompt: Which does AdaBoost prefer, and why?
    answer:
      type: choice
      options:
        - text: A, because it is the number of misses that counts.
          misconception: error-without-weights
        - text: A, because its miss weighs less than B's together.
          correct: heavy < total
        - text: A, because a heavy row is already learned.
          misconception: reweighting-reversed
        - text: B, because its misses together weigh less than A's.
          correct: total < heavy
        - text: B, because more misses earn a larger vote.
          misconception: vote-is-beta
  - id: after
    prompt: Suppose that B is used. What does one of its missed rows weigh in the next round, after normalising?
    answer:
      type: number
      value: 1 / (2 * k)
      traps:
        - value: light * total / (total^2 + (1 - total)^2)
          misconception: reweighting-reversed
        - value: light * (n - k) / (total * (n - k) + k * (1 - total))
          misconception: error-without-weights
solution: |
  A's error is <<heavy>> and B's is $<<k>> \cdot <<light>> = <<total>>$, so <<"A" if heavy < total else "B">> is preferred. A row is heavy because earlier
  stumps kept missing it.

  Whichever stump is used, its missed rows end with half of the weight. For B that is $1/<<2 * k>>$ each. For A it is a single
  row, which shows how one wrong label can come to steer the whole fit.
---
id: the-next-stump
kind: exercise
topic: adaboost
title: Choosing a stump under weights
lesson: adaboost#error
builds_on: [error-and-say-of-a-stump]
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
lesson: adaboost#sequence
builds_on: [weights-for-the-next-round, distinct-rows-in-a-sample]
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
id: many-machines-one-ensemble
kind: misconception
topic: adaboost
title: Boosting is sequential
lesson: adaboost#sequence
builds_on: [steps-of-adaboost]
params:
  trees: choice([120, 240, 360, 600])
  machines: choice([4, 6, 10, 12])
  seconds: randint(2, 5)
  job: choice([0, 0, 1, 2])
prompt: |
  A tree takes <<seconds>> seconds to fit on one machine, and cannot be shared between machines. You have <<machines>> machines
  and want <<trees>> trees. A colleague says: "To <<["fit AdaBoost", "fit a random forest", "predict with a fitted AdaBoost"][job]>>, we can
  share out the trees, and let the machines work at the same time."
parts:
  - id: times
    prompt: Counting only the fitting, how many seconds does each method need at best? Give [forest, AdaBoost].
    answer:
      type: array
      value: "[trees * seconds / machines, trees * seconds]"
      traps:
        - value: "[trees * seconds / machines, trees * seconds / machines]"
          misconception: boosting-is-a-forest
  - id: reason
    prompt: Is the colleague right?
    answer:
      type: choice
      options:
        - text: Yes, as for this job no tree needs another tree's result.
          correct: job != 0
          misconception: boosting-is-a-forest
        - text: Yes, as every tree ensemble fits its trees independently.
          misconception: boosting-is-a-forest
        - text: No, as each tree needs the weights that the last one left.
          correct: job == 0
        - text: No, as each tree must avoid the last one's features.
solution: |
  A forest's trees do not depend on each other, so each machine fits <<trees // machines>>, in <<trees * seconds // machines>> seconds. Each of
  AdaBoost's trees needs the weights that the one before left, so they take $<<trees>> \cdot <<seconds>> = <<trees * seconds>>$
  seconds in a row. Once they are fitted, each predicts by itself, so prediction can be shared out.
  Real boosting libraries speed up the fitting by sharing out the work within one tree.
