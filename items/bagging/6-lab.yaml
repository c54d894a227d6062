id: lab-decorrelation
kind: exercise
topic: bagging
title: "Lab: offer the stumps fewer features"
lesson: bagging#trade
builds_on: [turning-down-the-features, gini-gain-of-a-split]
tags: [lab]
minutes: 15
params:
  rows: linear_classes([3, 0.5, 0, 0, 0, 0, 0, 0], 0.7)
  counts: bag_counts(bootstrap(500, 32), 500)
  offers: feature_offers(32, 8, 3)
  full: quartile_stumps(rows, counts)
  few: quartile_stumps(rows, counts, offers)
  again: paired_offers(rows, [8, 3], 32, 8)
  change: again.accuracy[:, 1] - again.accuracy[:, 0]
require:
  # No ties between splits, so that every sound solver grows the same stumps.
  - min(full.margin, few.margin) > 1e-8
  - full.correlation - few.correlation > 0.4
  - sum(few.roots == 0) >= 8
  # Equal accuracies would pass in either order, or with only one of them computed.
  - full.accuracy != few.accuracy
data:
  train.csv: {x: rows.X, y: rows.y}
  test.csv: {x: rows.X_test, y: rows.y_test}
  bootstraps.csv: {stump: counts.T}
  offers.csv: {x: offers}
figures:
  repeats:
    title: Eight more paired runs on your data
    x: Mean correlation between stumps
    y: Test accuracy
    series:
      - {type: points, label: 8 features on offer, x: "round(again.correlation[:, 0], 3)", y: "again.accuracy[:, 0]"}
      - {type: points, label: 3 features on offer, x: "round(again.correlation[:, 1], 3)", y: "again.accuracy[:, 1]"}
prompt: |
  Bag 32 stumps twice, on the **same** bootstrap samples: first with all 8 features on offer, then with
  only the 3 that `offers.csv` marks for each stump. `bootstraps.csv` says how often each of the 500
  training rows is in each stump's sample.

  - A stump tries, for each feature on offer, the three quartiles of that feature in its own sample
    (`np.quantile`, default method). Rows at or below the threshold go left.
  - It takes the split with the least weighted Gini impurity. Each leaf predicts its share of class 1.
    With no split that leaves rows on both sides, it predicts the sample's share.
  - The ensemble says 1 where the mean of the 32 predictions is at least 0.5.

  ```python
  import numpy as np

  train, test, counts, offers = (
      np.loadtxt(f"{name}.csv", delimiter=",", skiprows=1)
      for name in ("train", "test", "bootstraps", "offers")
  )
  X, y, X_test, y_test = train[:, :8], train[:, 8], test[:, :8], test[:, 8]
  samples = [np.repeat(np.arange(500), column) for column in counts.T.astype(int)]
  offered = [np.flatnonzero(row) for row in offers]


  def stump(X, y, features):
      """Return the chosen feature, and the predictions for X_test."""
      ...


  def bag(choices):
      """Each stump's feature, and a matrix with a row of predictions for each stump."""
      roots, P = zip(*(stump(X[s], y[s], f) for s, f in zip(samples, choices)))
      return np.array(roots), np.array(P)


  # When stump is written, run bag([range(8)] * 32) and bag(offered).
  ```

  Give each answer as a pair: [with 8 on offer, with 3 on offer].
parts:
  - id: roots
    prompt: How many of the 32 stumps split on `x0`?
    answer:
      type: array
      value: "[sum(full.roots == 0), sum(few.roots == 0)]"
      rtol: 0
  - id: correlation
    prompt: |
      Correlate the predicted probabilities of two stumps over the 200 test rows. What is the mean over all
      pairs of different stumps? Give three decimals.
    answer:
      type: array
      value: "[full.correlation, few.correlation]"
      rtol: 0
      atol: 0.006
      traps:
        - value: "[full.correlation, few.correlation] * 31 / 32 + 1 / 32"
          feedback: That includes each stump's correlation with itself. Leave out the diagonal.
  - id: accuracy
    prompt: What is the ensemble's test accuracy? Give three decimals.
    answer:
      type: array
      value: "[full.accuracy, few.accuracy]"
      rtol: 0
      atol: 0.001
      traps:
        - value: "[few.accuracy, full.accuracy]"
          feedback: These are the wrong way round. Give the run with 8 on offer first.
  - id: lesson
    prompt: What would justify saying that one setting gives the better model?
    answer:
      type: choice
      options:
        - text: A gap in test accuracy that persists over many paired repeats.
          correct: true
        - text: A large gap in the mean correlation between its stumps.
          misconception: lower-correlation-is-better
        - text: A lower variance floor, with this correlation put in for $\rho$.
          misconception: row-correlation-is-rho
        - text: Any gap in this one run, since the bootstraps were paired.
hints:
  - For a child with labels `c`, `2 * len(c) * c.mean() * (1 - c.mean())` is its Gini impurity times its size.
  - With a row of `P` for each stump, the pairs are `np.corrcoef(P)[np.triu_indices(32, 1)]`.
solution: |
  ```python
  def stump(X, y, features):
      best = np.inf, -1, np.full(len(X_test), y.mean())
      for j in features:
          for t in np.quantile(X[:, j], [0.25, 0.5, 0.75]):
              left, right = y[X[:, j] <= t], y[X[:, j] > t]
              if len(right):
                  score = sum(2 * len(c) * c.mean() * (1 - c.mean()) for c in (left, right))
                  if score < best[0]:
                      best = score, j, np.where(X_test[:, j] <= t, left.mean(), right.mean())
      return best[1:]


  results = []
  for choices in ([range(8)] * 32, offered):
      roots, P = bag(choices)
      correlation = np.corrcoef(P)[np.triu_indices(32, 1)].mean()
      accuracy = np.mean((np.mean(P, axis=0) >= 0.5) == y_test)
      results.append([np.sum(roots == 0), correlation, accuracy])
  for pair in np.transpose(results):
      print(pair)
  ```

  <<table("On offer", [8, 3], "Roots on x0", [sum(full.roots == 0), sum(few.roots == 0)], "Correlation", round([full.correlation, few.correlation], 3), "Accuracy", [full.accuracy, few.accuracy])>>

  The label depends mostly on `x0`. A stump that is not offered it learns little, so the correlation
  falls. But its two leaves are both near 0.5, so it hardly moves the mean.

  <<repeats>>

  Over eight more pairs of runs on your rows, offering 3 changed the correlation by
  <<mean(again.correlation[:, 1] - again.correlation[:, 0]):+.2f>> and the accuracy by <<mean(change):+.3f>>, with a standard deviation of <<std(change, ddof=1):.3f>>
  between repeats. One test row is worth 0.005, and all these runs share your test rows. A large fall in
  correlation is no evidence of a better model.
