# A `graph` figure, drawn from parameters.
id: shortest-way
kind: exercise
topic: algebra
title: The shortest way
params:
  w: randint(1, 9, size=3)
figures:
  roads:
    graph:
      nodes: ["A", "B", "C"]
      edges: '[["A", "B", w[0]], ["B", "C", w[1]], ["A", "C", w[2]]]'
prompt: |
  <<roads>>

  How long is the shortest way from A to C?
answer: {type: integer, value: 'min(w[0] + w[1], w[2])'}
solution: The direct road has length <<w[2]>>, and the way through B has <<w[0] + w[1]>>.
