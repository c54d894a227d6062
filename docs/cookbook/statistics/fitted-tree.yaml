# A `fitted_tree` figure shows a tree that the engine grew from drawn data.
id: fitted-tree
kind: exercise
topic: statistics
title: Follow a fitted tree
params:
  limit: randint(30, 55)
  X: round(uniform(18, 70, size=[30, 2]))
  old: X[:, 0] > limit
  fit: grow_tree(X, old, 1)
figures:
  learnt:
    fitted_tree: {model: fit, features: ["age", "income"]}
prompt: |
  <<learnt>>

  From what whole age does this tree predict class 1?
answer: {type: integer, value: 'floor((max(X[~old, 0]) + min(X[old, 0])) / 2) + 1'}
solution: Take the first whole number above the threshold.
