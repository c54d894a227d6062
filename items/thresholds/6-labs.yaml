id: lab-threshold
kind: exercise
topic: thresholds
title: "Lab: choose a threshold, then test it"
lesson: thresholds#choosing
builds_on: [compare-four-candidates, formula-meets-a-ranker]
tags: [lab]
minutes: 12
params:
  miss: randint(3, 7)
  cases: scored_cases(240, 0.25, 1.5)
  # No score equals a candidate, so it does not matter how a learner's code rounds the candidates.
  s: round((floor(1000 * sigmoid(0.6 * logit(cases.scores) + 0.8)) + 0.5) / 1000, 4)
  y: cases.y
  ts: arange(0, 21) / 20
  sweep: confusion(s[:120], y[:120], ts, 1, miss).cost
  best: cheapest_threshold(s[:120], y[:120], ts, 1, miss)
  test: confusion(s[120:], y[120:], best, 1, miss)
  formula: confusion(s[:120], y[:120], 1 / (1 + miss), 1, miss).cost
  half: sweep[10]
require:
  - sum(sweep == min(sweep)) == 1
  - best != 0.5 and abs(best - 1 / (1 + miss)) > 0.06
  - formula > min(sweep)
data:
  validation.csv:
    score: s[:120]
    label: y[:120]
  test.csv:
    score: s[120:]
    label: y[120:]
figures:
  costs:
    title: Cost on the validation set
    x: Threshold
    y: Total cost
    series:
      - {type: line, label: Validation, x: ts, y: sweep}
prompt: |
  A model has scored the cases in `validation.csv` and `test.csv`. Its scores need not be
  calibrated. A case raises an alert when its score is **at least** $t$. A false alarm costs 1 and a
  miss costs <<miss>>. The candidates for $t$ are 0, 0.05, 0.1, …, 1.

  ```python
  import numpy as np

  scores, labels = np.loadtxt("validation.csv", delimiter=",", skiprows=1, unpack=True)
  test_scores, test_labels = np.loadtxt("test.csv", delimiter=",", skiprows=1, unpack=True)
  candidates = np.linspace(0, 1, 21)


  def counts(scores, labels, t):
      """Return TP, FP, FN, TN."""
      ...
  ```
parts:
  - id: chosen
    prompt: Which candidate has the least total cost on the validation set?
    answer:
      type: number
      value: best
      traps:
        - value: 0.5
          misconception: threshold-is-always-half
        - value: 1 / (1 + miss)
          misconception: cost-formula-on-raw-scores
  - id: tested
    prompt: Freeze that threshold. What are $[TP, FP, FN, TN]$ on the test set?
    answer:
      type: array
      value: >-
        [confusion(s[120:], y[120:], chosen).tp, confusion(s[120:], y[120:], chosen).fp,
        confusion(s[120:], y[120:], chosen).fn, confusion(s[120:], y[120:], chosen).tn]
      rtol: 0
  - id: by_formula
    prompt: |
      What total cost would the validation set have had at the threshold that these costs imply for
      a calibrated probability? It need not be a candidate.
    answer:
      type: integer
      value: formula
hints:
  - With `alert = scores >= t`, the false alarms number `np.sum(alert & (labels == 0))`.
  - Compute the cost at every candidate on the validation set, and take `np.argmin`.
solution: |
  ```python
  def counts(scores, labels, t):
      alert, positive = scores >= t, labels == 1
      cells = alert & positive, alert & ~positive, ~alert & positive, ~alert & ~positive
      return [int(cell.sum()) for cell in cells]


  def cost(t):
      _, fp, fn, _ = counts(scores, labels, t)
      return fp + <<miss>> * fn


  best = min(candidates, key=cost)
  print(best)
  print(counts(test_scores, test_labels, best))
  print(cost(1 / <<1 + miss>>))
  ```

  <<costs>>

  The cheapest candidate is <<best>>, at a cost of <<min(sweep):.0f>>. The formula's threshold,
  $1/<<1 + miss>>$, costs <<formula:.0f>>: it is meant for calibrated probabilities, and these scores
  run too high.

  On the test set the counts are [<<test.tp>>, <<test.fp>>, <<test.fn>>, <<test.tn>>], at a cost of
  <<test.cost:.0f>>. That is the figure to report. The validation cost is optimistic on average,
  though either sample can be the luckier one.
---
id: lab-curves
kind: exercise
topic: thresholds
title: "Lab: ROC and PR curves from scratch"
lesson: thresholds#curves
builds_on: [axes-of-the-curves, limits-of-an-roc-curve]
tags: [lab, from-scratch]
minutes: 25
params:
  cases: scored_cases(300, choice([0.15, 0.2, 0.25]), uniform(1, 1.8))
  s: round(cases.scores, 2)
  y: cases.y
  roc: roc_curve(s, y)
  pr: pr_curve(s, y)
  place: randint(15, 30)
  copies: choice([5, 10, 20])
  rare: pr_curve(concat([s, repeat(s[y == 0], copies - 1)]), concat([y, zeros(sum(y == 0) * (copies - 1))]))
require:
  - len(pr.recall) > place + 10
  - roc.fpr[place] > 0.02 and roc.area - pr.average > 0.05
  - abs(pr.recall[place - 1] - pr.precision[place - 1]) > 0.03
data:
  scores.csv: {score: s, label: y}
figures:
  roc_plot:
    title: The ROC curve, for both prevalences
    x: False positive rate
    y: True positive rate
    series:
      - {type: line, label: ROC, x: roc.fpr, y: roc.tpr}
  pr_plot:
    title: The PR curves
    x: Recall
    y: Precision
    series:
      - {type: points, label: As given, x: pr.recall, y: pr.precision}
      - {type: points, label: More negatives, x: rare.recall, y: rare.precision}
prompt: |
  Build the ROC and precision-recall curves of `scores.csv` with NumPy alone. Each **distinct** score is
  a threshold, from the highest down. A case raises an alert when its score is at least the
  threshold, so cases with equal scores enter together. Give your answers to four decimals.

  ```python
  import numpy as np

  scores, labels = np.loadtxt("scores.csv", delimiter=",", skiprows=1, unpack=True)
  ```
parts:
  - id: point
    prompt: |
      Write the sweep. What are the false positive rate, the recall and the precision, in that order, at
      threshold number <<place>>, counting the highest as number 1?

      ```python
      def sweep(scores, labels):
          """Three arrays, FPR, recall and precision, with an entry for each threshold."""
          ...
      ```
    answer:
      type: array
      value: "[roc.fpr[place], pr.recall[place - 1], pr.precision[place - 1]]"
      atol: 0.0006
      traps:
        - value: "[roc.fpr[place], pr.precision[place - 1], pr.recall[place - 1]]"
          misconception: rate-denominators-mixed
        - value: "[roc.fpr[place - 1], pr.recall[place - 2], pr.precision[place - 2]]"
          feedback: That is the point before. A score equal to the threshold raises an alert.
  - id: area
    prompt: |
      What is the area under the ROC curve? Start the curve at (0, 0), and join its points by straight lines.

      ```python
      def roc_area(scores, labels):
          """The sum of the trapezoids."""
          ...


      print(roc_area(scores, labels))
      ```
    answer:
      type: number
      value: roc.area
      atol: 0.0006
  - id: average
    prompt: |
      What is the area under the PR curve, as the average precision? At each threshold, multiply the
      precision by the rise in recall since the threshold before, and add these up. Recall starts at 0.

      ```python
      def average_precision(scores, labels):
          """The sum of the rectangles."""
          ...


      print(average_precision(scores, labels))
      ```
    answer:
      type: number
      value: pr.average
      atol: 0.0006
  - id: diluted
    prompt: |
      Make positives rarer: let each negative appear <<copies>> times in all, and each positive once. Guess
      what will happen, then give the new ROC area and average precision, as a list of two numbers.

      ```python
      times = np.where(labels == 0, <<copies>>, 1)
      rare_scores, rare_labels = np.repeat(scores, times), np.repeat(labels, times)
      ```
    answer:
      type: array
      value: "[area, rare.average]"
      atol: 0.0006
      traps:
        - value: "[area, average]"
          misconception: base-rate-ignored
hints:
  - The thresholds are `np.unique(scores)[::-1]`. At each, count the positives and the negatives with `scores >= t`.
  - Put a 0 before the FPRs and the recalls. Then `np.diff` gives the width of each trapezoid or rectangle.
  - To check the ROC area, take every pair of a positive and a negative. It is the share of pairs in which the positive scores higher, with ties counting half.
solution: |
  ```python
  def sweep(scores, labels):
      alerts = scores >= np.unique(scores)[::-1, None]
      tp = (alerts & (labels == 1)).sum(axis=1)
      fp = (alerts & (labels == 0)).sum(axis=1)
      return fp / fp[-1], tp / tp[-1], tp / (tp + fp)


  def roc_area(scores, labels):
      fpr, recall, _ = sweep(scores, labels)
      fpr, recall = np.append(0, fpr), np.append(0, recall)
      return np.diff(fpr) @ (recall[1:] + recall[:-1]) / 2


  def average_precision(scores, labels):
      _, recall, precision = sweep(scores, labels)
      return np.diff(recall, prepend=0) @ precision
  ```

  At threshold number <<place>>, FPR is <<roc.fpr[place]:.4f>>, recall <<pr.recall[place - 1]:.4f>> and precision
  <<pr.precision[place - 1]:.4f>>.

  <<roc_plot>>

  The ROC area is <<roc.area:.4f>>. Copying the negatives multiplies FP and their number alike, so no
  point of this curve moves.

  <<pr_plot>>

  The average precision falls from <<pr.average:.4f>> to <<rare.average:.4f>>: the ranking is the same, but
  each false alert has become <<copies>>.
