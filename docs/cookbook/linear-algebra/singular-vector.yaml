# `svd`, and `up_to: sign` for a unit vector, which may point either way.
id: singular-vector
kind: exercise
topic: linear-algebra
title: A singular value and its vector
params:
  A: randint(1, 6, size=[2, 2])
prompt: Let $A = <<A>>$.
parts:
  - id: largest
    prompt: What is its largest singular value?
    answer: {type: number, value: 'svd(A).S[0]'}
  - id: direction
    prompt: Give a unit vector $v$ for which $Av$ is longest.
    answer: {type: array, value: 'svd(A).Vh[0]', up_to: sign}
solution: The largest eigenvalue of $A^T A$ is <<largest^2>>, and $v$ is its unit eigenvector.
