# `order` with `group`: the cases may come in either order, but not interleaved.
id: proof-by-cases
kind: derivation
topic: algebra
title: A proof by cases
prompt: Put in order a proof that $n(n + 1)$ is even for every whole number $n$.
answer:
  type: order
  steps:
    - {id: split, text: Either n is even or it is odd}
    - {id: even, text: Suppose that n is even, group: first, after: [split]}
    - {text: Then n(n + 1) has the even factor n, group: first, after: [even]}
    - {id: odd, text: Suppose that n is odd, group: second, after: [split]}
    - {text: Then n(n + 1) has the even factor n + 1, group: second, after: [odd]}
    - {text: So n(n + 1) is always even, after: [first, second]}
