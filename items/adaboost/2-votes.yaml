id: five-stumps-vote
kind: exercise
topic: adaboost
title: The weighted vote
lesson: adaboost#vote
builds_on: [error-and-say-of-a-stump]
params:
  errors: sample([0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45], 5)
  said: shuffle([1, 1, -1, -1, choice([1, -1])])
  votes: log((1 - errors) / errors)
  total: dot(votes, said)
require:
  - abs(total) > 0.4
prompt: |
  AdaBoost has fitted five stumps. Votes use natural logarithms, with no factor ½. On a new row:

  <<table("Stump", arange(1, 6), "Weighted error in its round", errors, "Prediction", said)>>
parts:
  - id: score
    prompt: What is the ensemble's score, the total vote for +1 less the total vote for −1?
    weight: 3
    answer:
      type: number
      value: total
      rtol: 0.005
      atol: 0.012
      traps:
        - value: dot(errors / (1 - errors), said)
          misconception: vote-is-beta
        - value: sum(said)
          misconception: equal-say
  - id: label
    prompt: Which class does it predict?
    answer:
      type: choice
      shuffle: false
      options:
        - {text: "+1", correct: score > 0}
        - {text: "−1", correct: score <= 0}
hints:
  - A stump with error $e$ has the vote $\ln\frac{1-e}{e}$.
solution: |
  <<table("Stump", arange(1, 6), "Vote", round(votes, 3), "Signed vote", round(votes * said, 3))>>

  The sum is <<total:.3f>>, so the class is <<"+1" if total > 0 else "−1">>. A plain count of heads
  <<"happens to agree" if total * sum(said) > 0 else "would have said the opposite">>.
---
id: a-tutorials-voting-rule
kind: misconception
topic: adaboost
title: Who gets the larger vote
lesson: adaboost#vote
builds_on: [error-and-say-of-a-stump]
params:
  good: randint(2, 10) / 50
  poor: randint(19, 24) / 50
  rule: choice([0, 0, 1, 2, 3, 4])
  vote: '["e/(1-e)", "\ln\frac{1-e}{e}", "\frac12\ln\frac{1-e}{e}", "(1-e)/e", "1"][rule]'
prompt: |
  A tutorial says: "In AdaBoost, a tree with weighted error $e$ votes with weight $<<vote>>$."
parts:
  - id: verdict
    prompt: Given the same trees, does that rule always predict as AdaBoost does?
    answer:
      type: choice
      options:
        - text: Yes, its votes are AdaBoost's, up to a common factor.
          when: rule != 4
          correct: rule in [1, 2]
          misconception: vote-is-beta
        - text: Yes, as AdaBoost gives all of its trees the same say.
          misconception: equal-say
        - text: No, it gives the worse of two trees the larger vote.
          correct: rule == 0
        - text: No, it ranks trees rightly, but in the wrong proportions.
          correct: rule == 3
        - text: No, it takes no account of how accurate a tree was.
          correct: rule == 4
  - id: ratio
    prompt: Tree A had an error of <<good>>, and tree B of <<poor>>. In AdaBoost itself, what is A's vote divided by B's?
    answer:
      type: number
      value: log((1 - good) / good) / log((1 - poor) / poor)
      traps:
        - value: good / (1 - good) / (poor / (1 - poor))
          misconception: vote-is-beta
        - value: 1
          misconception: equal-say
        - value: (1 - good) / good / ((1 - poor) / poor)
          feedback: The vote is the logarithm of those odds.
solution: |
  The votes are $\ln\frac{1-e}{e}$: <<log((1 - good) / good):.4f>> for A and <<log((1 - poor) / poor):.4f>> for B, a ratio of
  <<log((1 - good) / good) / log((1 - poor) / poor):.2f>>. The base, and any factor ½, cancel.

  <<["Test the tutorial's rule at its ends: it gives a perfect tree no say, and a coin a full vote.", "The tutorial has it right.", "The tutorial halves every vote, which changes no prediction.", "The tutorial leaves out the logarithm, so even a coin gets a vote of 1.", "The tutorial describes a forest, where every tree has the same say."][rule]>>
---
id: the-best-size-of-a-vote
kind: derivation
topic: adaboost
title: The vote from the exponential loss
lesson: adaboost#exponential-loss
builds_on: [five-stumps-vote]
params:
  m: choice([1, 1, 2, 4])
  c: choice([1, 1, 2, 3])
  power: '"a/2" if m == 1 else "a" if m == 2 else "2a"'
prompt: |
  A learner has weighted error $r$, with $0 < r < 1/2$. <<"" if c == 1 else join(["Its misses are charged ", c, " times over."], "")>>
  Adding it with vote $a$ multiplies the exponential loss by

  $$Z(a) = (1-r)\,e^{-<<power>>} + <<c*r:formula>>\,e^{<<power>>}.$$
parts:
  - id: vote
    prompt: Set $Z'(a) = 0$ and solve for $a$, one equation to a line. End with $a$ alone on the left.
    weight: 2
    answer:
      type: steps
      start: >-
        diff((1 - r) * exp(-a / 2) + c * r * exp(a / 2) if m == 1 else (1 - r) * exp(-a) + c * r * exp(a) if m == 2 else
        (1 - r) * exp(-2 * a) + c * r * exp(2 * a), a) = 0
      solve_for: a
      value: log((1 - r) / (c * r)) if m == 1 else log((1 - r) / (c * r)) / m
      variables: {a: real, r: "between(0.01, 0.49)"}
  - id: factor
    prompt: Write $Z$ at that vote, in terms of $r$.
    answer:
      type: expression
      value: 2 * sqrt(c * r * (1 - r))
      variables: {r: "between(0.01, 0.49)"}
hints:
  - Move one term across, and multiply both sides by $e^{<<power>>}$.
  - At the best vote, the two terms of $Z$ are equal, and their product does not depend on $a$.
solution: |
  $Z'(a) = 0$ gives $<<c*r:formula>>\,e^{<<power>>} = (1-r)e^{-<<power>>}$, so $e^{<<m*a:formula>>} = <<(1-r)/(c*r):formula>>$ and

  $$a = <<"" if m == 1 else join(["\frac{1}{", m, "}"], "")>>\ln<<(1-r)/(c*r):formula>>.$$

  $Z$ is convex, so this is its minimum. Its two terms are then equal, and their product is $<<c*r*(1-r):formula>>$, so
  $Z = 2\sqrt{<<c*r*(1-r):formula>>}$.

  The scale of the exponent changes the size of every vote alike, and so changes no prediction.
---
id: page-adaboost-loop
kind: recall
topic: adaboost
title: The AdaBoost loop
lesson: adaboost#loop
builds_on: [weights-for-the-next-round, five-stumps-vote]
tags: [blank-page]
prompt: |
  From memory: write out AdaBoost for two classes, from the first weights to the prediction. Say how a
  learner that takes no weights can be used, and how the whole differs from a forest.
answer:
  type: rubric
  points:
    - Start with equal weights, and fit a weak learner to the weighted rows.
    - Or fit it to rows drawn in proportion to their weights.
    - Its error $e$ is the weight of the rows that it misses, and should be below 1/2.
    - Multiply the missed rows by $(1-e)/e$, normalise, and repeat.
    - Predict by a vote with weights $\ln\frac{1-e}{e}$ (or half of that).
    - Each learner depends on the earlier ones, while a forest's trees do not.
  model: |
    Give every row weight $1/n$. In each round, fit a weak learner to the weighted rows, or to a sample
    drawn in proportion to the weights. Its error $e$ is the total weight of its misses; stop if
    $e \ge 1/2$. With $\beta = e/(1-e)$, multiply the missed rows by $1/\beta$ and normalise. To predict,
    each learner votes with weight $\ln(1/\beta)$. The rounds must run in order, each aimed at what the
    earlier ones missed, whereas a forest fits its trees independently.
solution: |
  A check on the update: five equal weights and one miss give $e = 0.2$, new weights of 0.5 and four of 0.125, and a vote of $\ln 4$.
