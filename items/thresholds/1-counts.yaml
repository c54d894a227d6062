id: name-the-outcome
kind: recall
topic: thresholds
title: The four outcomes
lesson: thresholds#counts
minutes: 1
params:
  level: randint(4, 16)
  above: choice([-3, -2, -1, 0, 2, 3])
  y: randint(0, 1)
  alert: above >= 0
prompt: |
  A detector has the threshold <<level / 20>>. It gives the score <<(level + above) / 20>> to a case
  whose label turns out to be <<y>>. Label 1 is positive, and a score that reaches the threshold
  raises an alert.

  What is this outcome called?
answer:
  type: choice
  options:
    - {text: A true positive, correct: alert and y == 1}
    - {text: A false positive, correct: alert and y == 0}
    - {text: A true negative, correct: not alert and y == 0}
    - {text: A false negative, correct: not alert and y == 1}
solution: |
  The second word is what the detector said. The score <<"reaches" if alert else "is below">> the
  threshold, so it said **<<"positive" if alert else "negative">>**. The first word says whether that
  was right. The label is <<y>>, so it was **<<"true" if alert == (y == 1) else "false">>**.
---
id: count-the-outcomes
kind: exercise
topic: thresholds
title: Confusion counts and their cost
lesson: thresholds#counts
builds_on: [name-the-outcome]
params:
  s: sort(sample(19, 8) + 1)[::-1] / 20
  y: bernoulli(0.2 + 0.6 * s, size=8)
  t: s[randint(2, 5)]
  miss: randint(2, 6)
  c: confusion(s, y, t, 1, miss)
  strict: confusion(s, y, t + 0.01, 1, miss)
require:
  - c.fp != c.fn and c.tp > 0 and c.tn > 0 and c.fn > 0
prompt: |
  A case raises an alert when its score is **at least** <<t>>. Label 1 is positive.

  <<table("Score", s, "Label", y)>>
parts:
  - id: counts
    prompt: Give the counts $[TP, FP, FN, TN]$.
    answer:
      type: array
      value: "[c.tp, c.fp, c.fn, c.tn]"
      traps:
        - value: "[strict.tp, strict.fp, strict.fn, strict.tn]"
          misconception: tie-does-not-act
        - value: "[c.tp, c.fn, c.fp, c.tn]"
          feedback: A false positive is an alert on a label 0. You have FP and FN the other way round.
  - id: cost
    prompt: A false alarm costs 1 and a miss costs <<miss>>. What is the total cost?
    answer:
      type: integer
      value: counts[1] + miss * counts[2]
      traps:
        - value: miss * counts[1] + counts[2]
          misconception: swapped-costs
hints:
  - Draw a line under the last score that raises an alert. Count the ones and zeros on each side.
solution: |
  The top <<c.tp + c.fp>> cases raise alerts, the one at <<t>> included. Among them $TP = <<c.tp>>$
  and $FP = <<c.fp>>$. Among the rest, $FN = <<c.fn>>$ and $TN = <<c.tn>>$.

  The cost is $<<c.fp>> + <<miss>> \cdot <<c.fn>> = <<c.fp + miss * c.fn>>$.
---
id: rates-from-counts
kind: exercise
topic: thresholds
title: Precision, recall, FPR and accuracy
lesson: thresholds#rates
builds_on: [name-the-outcome]
params:
  tp: randint(12, 60)
  fp: randint(8, 90)
  fn: randint(4, 40)
  tn: 500 - tp - fp - fn
require:
  - abs(fp - fn) >= 5
prompt: |
  A spam filter is tried on 500 messages. Spam is the positive class.

  | | Flagged | Not flagged |
  |---|---|---|
  | Spam | <<tp>> | <<fn>> |
  | Not spam | <<fp>> | <<tn>> |
parts:
  - id: precision
    prompt: What is its precision?
    answer:
      type: number
      value: tp / (tp + fp)
      traps:
        - value: tp / (tp + fn)
          misconception: rate-denominators-mixed
  - id: recall
    prompt: What is its recall?
    answer:
      type: number
      value: tp / (tp + fn)
      traps:
        - value: tp / (tp + fp)
          misconception: rate-denominators-mixed
  - id: fpr
    prompt: What is its false positive rate?
    answer:
      type: number
      value: fp / (fp + tn)
      traps:
        - value: fp / (fp + tp)
          misconception: rate-denominators-mixed
        - value: fp / 500
          misconception: rate-denominators-mixed
  - id: accuracy
    prompt: What is its accuracy?
    answer:
      type: number
      value: (tp + tn) / 500
hints:
  - For each rate, first name the group that it is a share of. Is it a row, a column or the whole table?
solution: |
  - Precision, among the flagged: $<<tp>>/<<tp + fp>> = <<tp / (tp + fp):.4g>>$.
  - Recall, among the spam: $<<tp>>/<<tp + fn>> = <<tp / (tp + fn):.4g>>$.
  - False positive rate, among the rest: $<<fp>>/<<fp + tn>> = <<fp / (fp + tn):.4g>>$.
  - Accuracy, among all: $<<tp + tn>>/500 = <<(tp + tn) / 500>>$.

  A filter that flagged nothing would have accuracy <<(fp + tn) / 500>>, recall 0, and no precision
  at all, since that would be $0/0$.
---
id: raising-the-bar
kind: misconception
topic: thresholds
title: What a higher threshold does to precision
lesson: thresholds#rates
builds_on: [rates-from-counts]
minutes: 2
params:
  s: sort(sample(18, 7) + 2)[::-1] / 20
  y: shuffle([1, 1, 1, 1, 0, 0, 0])
  low: s[randint(4, 5)]
  high: s[randint(1, 2)]
  raised: bernoulli(0.7)
  ts: "[low, high] if raised else [high, low]"
  c: confusion(s, y, ts)
  falls: c.precision[1] < c.precision[0]
  ways: bernoulli(0.5, size=2)
require:
  - abs(c.precision[1] - c.precision[0]) > 0.05 and min(c.precision) > 0
  - any(ways == raised)
prompt: |
  A case raises an alert when its score is at least $t$. A manager
  <<"raises" if raised else "lowers">> $t$ from <<ts[0]>> to <<ts[1]>>.

  <<table("Score", s, "Label", y)>>
parts:
  - id: rule
    prompt: |
      Whatever the fixed set of cases, which of these can a <<"higher" if raised else "lower">> threshold
      never do? Choose all that apply.
    answer:
      type: choice
      multiple: true
      options:
        - text: <<"Raise" if ways[0] else "Lower">> recall.
          correct: ways[0] == raised
        - text: <<"Raise" if ways[1] else "Lower">> the false positive rate.
          correct: ways[1] == raised
        - text: <<"Lower" if raised else "Raise">> precision.
          misconception: precision-only-rises
        - text: Lower accuracy.
          feedback: Accuracy falls whenever most of the decisions that change were right before.
  - id: precisions
    prompt: Give the precision before and after the change, as a list of two numbers.
    answer:
      type: array
      value: c.precision
      traps:
        - value: c.precision[::-1]
          feedback: Those are the right two numbers, the other way round.
solution: |
  At <<ts[0]>>, precision is $<<c.tp[0]>>/<<c.tp[0] + c.fp[0]>> = <<c.precision[0]:.3g>>$. At <<ts[1]>>, it is
  $<<c.tp[1]>>/<<c.tp[1] + c.fp[1]>> = <<c.precision[1]:.3g>>$. So here it <<"fell" if falls else "rose">>.

  With a <<"higher" if raised else "lower">> threshold, TP and FP can only <<"shrink" if raised else "grow">>.
  Recall and FPR have fixed denominators, so they never <<"rise" if raised else "fall">>. Precision's
  denominator changes too, and it can move either way.
---
id: above-every-score
kind: misconception
topic: thresholds
title: Precision with no alerts
lesson: thresholds#rates
builds_on: [rates-from-counts]
minutes: 2
params:
  n: choice([200, 400, 500, 1000])
  positives: randint(12, 30)
  above: bernoulli(0.6)
  rate: choice(["precision", "precision", "precision", "recall"])
prompt: |
  A set has <<n>> cases, of which <<positives>> are positive. You put the threshold
  <<"above" if above else "below">> every score.
parts:
  - id: precision
    prompt: What is the <<rate>> now?
    answer:
      type: choice
      options:
        - text: Exactly 1, its highest value
          when: above == 1 and rate == "precision"
          misconception: precision-only-rises
        - text: Exactly 1, its highest value
          when: above == 0 or rate == "recall"
          correct: above == 0 and rate == "recall"
          misconception: rate-denominators-mixed
        - text: Exactly 0, its lowest value
          correct: above == 1 and rate == "recall"
        - text: Undefined, being $0/0$
          correct: above == 1 and rate == "precision"
        - text: The share of positive cases
          correct: above == 0 and rate == "precision"
  - id: accuracy
    prompt: What is the accuracy?
    answer:
      type: number
      value: (n - positives if above else positives) / n
solution: |
  <<"With no alerts, $TP = FP = 0$. Recall is 0, and precision is $0/0$: software may print 0 or 1 there, but that is a convention. Just the negatives are right." if above else "Every case raises an alert. All the positives are caught, so recall is 1, and precision is their share of all the cases. Just the positives are right.">>

  So accuracy is $<<n - positives if above else positives>>/<<n>> = <<(n - positives if above else positives) / n>>$,
  for a detector that tells no case from another.
---
id: page-moving-a-threshold
kind: recall
topic: thresholds
title: What moves with the threshold
lesson: thresholds#rates
builds_on: [raising-the-bar, above-every-score]
tags: [blank-page]
prompt: |
  From memory: on a fixed set of scored cases, you raise the threshold step by step until no score
  reaches it. Say what happens to the four confusion counts, recall, FPR and precision, and why.
answer:
  type: rubric
  points:
    - TP and FP never rise, while FN and TN never fall.
    - Recall and FPR never rise, because their denominators are fixed.
    - Precision can move either way, because its denominator shrinks too.
    - With no alerts, recall and FPR are 0 and precision is undefined.
  model: |
    Each step turns some alerts into non-alerts, so TP becomes FN and FP becomes TN. Recall and FPR
    divide by the fixed sizes of the classes, so they never rise, and end at 0. Precision divides by
    the number of alerts: losing a false alert can raise it, and losing a true one can lower it. At
    the end it is $0/0$.
solution: |
  Follow the counts first. Every rate's behaviour comes from its denominator.
