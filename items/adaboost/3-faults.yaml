id: the-four-heaviest-rows
kind: diagnosis
topic: adaboost
title: Weight piling up
lesson: adaboost#faults
builds_on: [weights-for-the-next-round]
params:
  # Repeats even out the causes whose evidence is often thrown away.
  cause: choice(["flipped", "border", "border", "border"])
  run: weight_experiment(cause)
  away: abs(run.X[run.heavy, 0] - run.X[run.heavy, 1])
require:
  - run.share > 0.2
  - cause != "flipped" or (min(away) > 0.2 and max(run.agreeing) <= 1)
  - cause != "border" or (max(away) < 0.1 and min(run.agreeing) >= 2)
figures:
  rows:
    title: The training rows
    x: First feature
    y: Second feature
    series:
      - {type: points, label: Labelled 0, x: "run.X[run.y == 0, 0]", y: "run.X[run.y == 0, 1]"}
      - {type: points, label: Labelled 1, x: "run.X[run.y == 1, 0]", y: "run.X[run.y == 1, 1]"}
      - {type: points, label: Heaviest, x: "run.X[run.heavy, 0]", y: "run.X[run.heavy, 1]"}
prompt: |
  After 30 rounds of AdaBoost with stumps, 4 of the 80 training rows hold <<run.share:.0%>> of the weight.

  <<rows>>

  <<table("First feature", run.X[run.heavy, 0], "Second feature", run.X[run.heavy, 1], "Label", run.y[run.heavy], "Of its 5 nearest rows, with that label", run.agreeing)>>
parts:
  - id: reading
    prompt: Why has the weight most likely gathered on these rows?
    answer:
      type: choice
      options:
        - text: Their labels are wrong, so the stumps keep missing them.
          correct: cause == "flipped"
        - text: They lie by the border, which stumps can only approximate.
          correct: cause == "border"
        - text: They are the rows that the stumps most often got right.
          misconception: reweighting-reversed
        - text: They were drawn most often by chance, as in a forest.
          misconception: boosting-is-a-forest
  - id: remedy
    prompt: What would you do?
    answer:
      type: choice
      options:
        - text: Check those labels at their source, or use a gentler loss.
          correct: cause == "flipped"
        - text: Keep them as they are, as they show where the classes meet.
          correct: cause == "border"
        - text: Delete the heaviest rows after each run, as a matter of routine.
          feedback: Heavy rows are hard rows. Often they are the most informative ones.
        - text: Judge the model by how soon it fits these four rows.
          misconception: training-fit-is-skill
hints:
  - Find the heavy rows in the plot. Are they near the line between the classes, and do their neighbours share their labels?
solution: |
  Of the five nearest neighbours of each heavy row, <<run.agreeing>> share its label.
  <<"Each sits deep among the other class. Their labels had been flipped: a sensible stump misses them, their weight grows, and later stumps bend to fit them. Check the labels; if that cannot be done, stop earlier or boost with log loss." if cause == "flipped" else "">>
  <<"All four lie close to the diagonal, with neighbours of their own class. Every label here was right. Stumps build the diagonal as a staircase, so these rows are missed most often, and it is AdaBoost's job to attend to them." if cause == "border" else "">>

  A high weight says that a row is hard. Where the row lies tells you why.
---
id: a-log-of-ten-rounds
kind: diagnosis
topic: adaboost
title: Learners with an error of one half or more
lesson: adaboost#faults
builds_on: [where-the-weight-goes]
params:
  cause: choice(["healthy", "unweighted", "inverted", "parity"])
  run: error_experiment(cause)
require:
  - cause != "healthy" or (max(run.weighted) < 0.45 and run.ensemble[-1] < run.ensemble[0] / 2)
  - cause != "unweighted" or (run.weighted[0] < 0.35 and max(abs(run.weighted[1:] - 0.5)) < 1e-9)
  - cause != "inverted" or min(run.weighted) > 0.55
  - cause != "parity" or max(abs(run.weighted - 0.5)) < 1e-9
figures:
  errors:
    title: Errors by round
    x: Round
    y: Error
    series:
      - {type: line, label: Weighted error of the new stump, x: "arange(1, 11)", y: "round(run.weighted, 3)"}
      - {type: points, label: Training error of the ensemble, x: "arange(1, 11)", y: "round(run.ensemble, 3)"}
prompt: |
  A home-made AdaBoost runs ten rounds of stumps on a two-class task. It has no stopping rule, and always
  gives a stump the vote $\ln\frac{1-e}{e}$.

  <<errors>>
parts:
  - id: reading
    prompt: Which explanation fits best?
    answer:
      type: choice
      options:
        - text: It works as it should, with each stump beating chance.
          correct: cause == "healthy"
        - text: The weights never reach the routine that fits the stump.
          correct: cause == "unweighted"
        - text: Each stump reports its two classes the wrong way round.
          correct: cause == "inverted"
        - text: No single split tells anything about the label by itself.
          correct: cause == "parity"
  - id: remedy
    prompt: What is the next step?
    answer:
      type: choice
      options:
        - text: Keep the code, and pick the rounds by validation.
          correct: cause == "healthy"
        - text: Pass the weights to the learner, or resample by them.
          correct: cause == "unweighted"
        - text: Mend the coding of the classes in the learner's output.
          correct: cause == "inverted"
        - text: Use deeper trees, which can combine two features.
          correct: cause == "parity"
        - text: Change the vote to $e/(1-e)$, which is always positive.
          misconception: vote-is-beta
hints:
  - Compare the first weighted error with one half, and then the later ones. What would the last stump score after its own update?
solution: |
  The first stump has a weighted error of <<run.weighted[0]:.3f>>, and the last <<run.weighted[-1]:.3f>>.
  <<"Every error is below one half, and the ensemble improves. The stumps' own errors need not fall: each faces weights that stress the hard rows." if cause == "healthy" else "">>
  <<"After an update, the previous stump scores exactly one half. Getting that from round 2 on suggests that the same stump is fitted every time. Its vote is 0, so nothing changes again." if cause == "unweighted" else "">>
  <<"A stump that is free to choose its leaves' classes cannot do worse than one half, so the output must be reversed. The votes come out negative and undo the fault, which is why the ensemble still improves. The usual stopping rule would have ended the run at once." if cause == "inverted" else "">>
  <<"Even the first stump, on equal weights, is at one half. Its vote is 0 and the weights never move. Here the label was the XOR of two features, which trees of depth 2 can express and no sum of stumps can." if cause == "parity" else "">>
