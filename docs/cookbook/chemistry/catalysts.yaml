# `rubric`: learners write freely, and then mark their own answer point by point.
id: catalysts
kind: recall
topic: chemistry
title: How a catalyst works
prompt: Explain what a catalyst does to a reaction, and what it leaves unchanged.
answer:
  type: rubric
  points:
    - {text: It offers a path with a lower activation energy, weight: 2}
    - It does not move the equilibrium
  model: It offers a path with a lower activation energy. Both directions speed up alike, so the equilibrium stays.
