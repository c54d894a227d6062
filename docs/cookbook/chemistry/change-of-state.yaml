# `text` takes a word or phrase from a list.
id: change-of-state
kind: recall
topic: chemistry
title: Name a change of state
prompt: What is the change from a solid straight to a gas called?
answer:
  type: text
  accept: [sublimation, subliming, sublimating]
  traps:
    - {value: evaporation, feedback: That starts from a liquid.}
