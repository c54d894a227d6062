# `data` gives each learner a file of their own, and `lstsq` fits it.
id: least-squares
kind: exercise
topic: statistics
title: Fit a data set
params:
  X: round(normal(0, 1, size=[50, 2]), 3)
  y: round(X @ uniform(1, 4, size=2) + normal(0, 0.5, size=50), 3)
data:
  train.csv: {x: X, y: y}
prompt: Fit least squares, with no intercept, to `train.csv`. Give the two weights.
answer: {type: array, value: 'lstsq(X, y)'}
solution: The normal equations $X^T X w = X^T y$ give <<lstsq(X, y)>>.
