# `order` with `after` takes every order that works, and `decoys` do not belong.
id: plan-a-trial
kind: exercise
topic: statistics
title: Plan a trial
prompt: Put the steps of a clinical trial in order.
answer:
  type: order
  steps:
    - {id: outcome, text: Choose the outcome to measure}
    - {id: size, text: Work out the sample size, after: [outcome]}
    - {id: forms, text: Design the forms that record it, after: [outcome]}
    - {id: run, text: Randomise and treat the patients, after: [size, forms]}
    - {text: Compare the groups, after: [run]}
  decoys:
    - {text: Stop as soon as p < 0.05, feedback: Looking again and again inflates the error rate.}
