id: rows-a-tree-never-saw
kind: exercise
topic: bagging
title: Out-of-bag rows
lesson: bagging#out-of-bag
builds_on: [distinct-rows-in-a-sample]
params:
  n: randint(7, 10)
  drawn: randint(1, n, size=n)
  out: nonzero(~isin(arange(1, n + 1), drawn)) + 1
  trees: choice([50, 100, 200, 300, 500])
require:
  - len(out) >= 2
prompt: |
  A table's rows are numbered 1 to <<n>>. One tree's bootstrap sample is <<drawn>>.
parts:
  - id: rows
    prompt: List the rows that are out of bag for this tree, in any order.
    answer:
      type: array
      ordered: false
      value: out
      traps:
        - value: unique(drawn)
          misconception: in-bag-for-out-of-bag
  - id: voters
    prompt: |
      A forest has <<trees>> trees, each with a new bootstrap sample of this table. On average, how many
      take part in row 1's out-of-bag prediction?
    answer:
      type: number
      value: trees * (1 - 1 / n)^n
      traps:
        - value: trees * distinct_fraction(n)
          misconception: in-bag-for-out-of-bag
        - value: trees / e
          misconception: always-63-percent
hints:
  - A tree may predict a row only if none of its draws hit that row.
  - The table is small, so use the exact chance and not its limit.
solution: |
  The sample holds rows <<unique(drawn)>>, so <<out>> are out of bag.

  A tree leaves out row 1 with chance $(1 - 1/<<n>>)^{<<n>>} = <<(1 - 1 / n)^n:.4f>>$, so on average
  <<trees * (1 - 1 / n)^n:.2f>> of the <<trees>> trees predict it. The out-of-bag score thus judges a forest of about a third the size.
---
id: how-a-forest-predicts
kind: recall
topic: bagging
title: Combining the trees
lesson: bagging#out-of-bag
builds_on: [rows-a-tree-never-saw, accuracy-of-a-majority]
minutes: 2
params:
  tasks: >-
    ["Predicting a class for a new row", "Predicting a number for a new row",
    "Predicting a training row's class out of bag", "Predicting a training row's number out of bag"]
  ways: >-
    ["An equal vote of all the trees", "The mean of all the trees",
    "An equal vote of the trees that never drew it", "The mean of the trees that never drew it"]
  k: sample(4, 4)
  known: choice(["edge", "independence", "neither"])
prompt: A random forest has been fitted.
parts:
  - id: rules
    prompt: Match each task to the way in which the trees are combined.
    answer:
      type: match
      pairs:
        - {left: "<<tasks[k[0]]>>", right: "<<ways[k[0]]>>"}
        - {left: "<<tasks[k[1]]>>", right: "<<ways[k[1]]>>"}
      decoys: ["<<ways[k[2]]>>", "<<ways[k[3]]>>", The sum of all the trees, The mean of the trees that drew it]
  - id: strong
    prompt: |
      Voters are added one by one on a two-class task.
      <<"Each is known to beat chance by some margin." if known == "edge" else "Their errors are known to be independent." if known == "independence" else "Nothing is known about them.">>
      What else must you assume, to be sure that the majority's accuracy tends to 1? Choose only what is needed.
    answer:
      type: choice
      multiple: true
      options:
        - text: Each voter beats chance by some margin.
          correct: true
          when: known != "edge"
        - text: The voters' errors are independent.
          correct: true
          when: known != "independence"
        - text: Each voter is a very shallow tree.
          misconception: forests-use-shallow-trees
        - text: Each voter has its own bootstrap sample.
          misconception: averaging-cancels-everything
solution: |
  A forest votes on classes and averages numbers, with every tree counting equally. Out of bag, only the
  trees that never drew the row take part.

  A majority becomes strong when its members beat chance and err independently. Separate bootstrap
  samples do not give independence, since they all come from one data set.
---
id: one-row-five-trees
kind: exercise
topic: bagging
title: An out-of-bag prediction in regression
lesson: bagging#out-of-bag
builds_on: [rows-a-tree-never-saw]
params:
  times: shuffle([0, 0, 1, randint(1, 3), randint(0, 2)])
  y: randint(20, 60)
  said: y + where(times == 0, randint(-9, 12, size=5), randint(-2, 2, size=5))
  pooled: mean(said[times == 0])
require:
  - abs(pooled - y) >= 1 and std(said[times == 0]) > 1
prompt: |
  A regression forest has five trees. One training row has the target <<y>>.

  <<table("Tree", arange(1, 6), "Times it drew the row", times, "Its prediction for the row", said)>>
parts:
  - id: prediction
    prompt: What is the row's out-of-bag prediction? Give two decimals.
    answer:
      type: number
      value: pooled
      rtol: 0
      atol: 0.04
      traps:
        - value: mean(said)
          misconception: in-bag-for-out-of-bag
        - value: mean(said[times > 0])
          misconception: in-bag-for-out-of-bag
  - id: error
    prompt: What squared error does this row contribute to the forest's out-of-bag score?
    answer:
      type: number
      value: (prediction - y)^2
      traps:
        - value: mean((said[times == 0] - y)^2)
          misconception: oob-is-mean-tree-score
hints:
  - Which trees could not have learned this row's target?
solution: |
  Trees <<nonzero(times == 0) + 1>> never drew the row. They predict <<said[times == 0]>>, with mean <<pooled>>, so
  the squared error is $(<<pooled>> - <<y>>)^2 \approx <<(pooled - y)^2:.2f>>$.

  Their own squared errors average <<mean((said[times == 0] - y)^2):.2f>>. That is larger by exactly the variance of their
  predictions, which is what averaging removes.
---
id: score-a-small-forest
kind: exercise
topic: bagging
title: The out-of-bag score
lesson: bagging#out-of-bag
builds_on: [rows-a-tree-never-saw]
minutes: 4
params:
  y: shuffle([0, 0, 1, 1, randint(0, 1), randint(0, 1)])
  out: >-
    shuffle([[1, 1, 1, 0, 0], [0, 0, 1, 1, 1], [1, 0, 0, 1, 1], [0, 1, 0, 0, 0], [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0]])
  right: bernoulli(0.65, size=[6, 5])
  said: right.T == y
  shown: where(out.T == 1, where(said, "1", "0"), "–")
  voters: sum(out, axis=1)
  good: sum(out * right, axis=1)
  wins: sum(2 * good > voters)
  own: mean(sum(out * right, axis=0) / sum(out, axis=0))
require:
  - wins >= 1
  - abs(own - wins / 5) > 0.03 and abs(own - wins / 6) > 0.02
prompt: |
  The table shows each tree's vote on the training rows that it did **not** draw. A dash means that the
  row was in that tree's sample.

  <<table("Label", y, "Tree 1", shown[0], "Tree 2", shown[1], "Tree 3", shown[2], "Tree 4", shown[3], "Tree 5", shown[4])>>

  What is the forest's out-of-bag accuracy, as a fraction? Leave out any row that has no vote.
answer:
  type: number
  value: wins / 5
  traps:
    - value: own
      misconception: oob-is-mean-tree-score
    - value: sum(good) / sum(voters)
      misconception: oob-is-mean-tree-score
    - value: wins / 6
      feedback: One row has no out-of-bag vote. It is neither right nor wrong.
hints:
  - Work along the rows of the table, not down its columns.
solution: |
  Take each row's majority first:

  <<table("Label", y, "Votes", voters, "Right votes", good, "Majority", where(voters == 0, "none", where(2 * good > voters, "right", "wrong")))>>

  That is <<wins>> right of the 5 rows with a vote: <<wins / 5>>. The trees' own scores average <<own:.3f>>, which
  describes one tree and not the forest.
---
id: a-home-made-validation-score
kind: diagnosis
topic: bagging
title: Checking an out-of-bag computation
lesson: bagging#out-of-bag
builds_on: [score-a-small-forest]
params:
  cause: choice(["pooled", "pooled", "each", "each", "all"])
  run: forest_experiment(24)
  reported: run.oob if cause == "pooled" else (run.each_tree if cause == "each" else run.train)
  gap: reported[-1] - run.test[-1]
require:
  - cause != "pooled" or (abs(gap) < 0.03 and reported[-1] - reported[0] > 0.05)
  - cause != "each" or (gap < -0.08 and abs(reported[-1] - reported[0]) < 0.04)
  - cause != "all" or (gap > 0.07 and reported[-1] > 0.99)
figures:
  curves:
    title: Accuracy as trees are added
    x: Trees
    y: Accuracy
    series:
      - {type: line, label: Reported as out-of-bag, x: run.sizes, y: "round(reported, 3)"}
      - {type: line, label: Test, x: run.sizes, y: "round(run.test, 3)"}
prompt: |
  A colleague wrote her own out-of-bag score for a forest of deep trees. There is no preprocessing and no
  tuning. You compare it with the accuracy on test rows from the same population. Either figure can be off
  by about 0.03 by chance.

  <<curves>>
parts:
  - id: reading
    prompt: What does her code most likely compute?
    answer:
      type: choice
      options:
        - text: For each row, the vote of the trees that left it out.
          correct: cause == "pooled"
        - text: For each tree, its score on the rows that it left out.
          correct: cause == "each"
        - text: For each row, the vote of all the trees in the forest.
          correct: cause == "all"
  - id: remedy
    prompt: What should she change?
    answer:
      type: choice
      options:
        - text: Nothing, as the score follows the forest's test accuracy.
          correct: cause == "pooled"
        - text: Combine the trees' votes on each row before scoring.
          correct: cause == "each"
        - text: Keep each tree from voting on rows that it was fitted to.
          correct: cause == "all"
        - text: Average the trees' own scores, as the definition requires.
          misconception: oob-is-mean-tree-score
hints:
  - Ask whether her score improves as trees are added, and where it ends beside the test score.
solution: |
  With 24 trees she reports <<reported[-1]:.3f>>, against a test accuracy of <<run.test[-1]:.3f>>.
  <<"Her score rises with the forest and ends within the noise of the test score, as a pooled score should. It tends to lag while trees are few, since only about a third of them vote on each row." if cause == "pooled" else "">>
  <<"Her score stays at the level of one tree while the forest improves: it averages the trees' own scores, and so never sees the benefit of voting." if cause == "each" else "">>
  <<"Her score climbs to 1, as training accuracy does: about 63% of the trees drew any given row, and a deep tree remembers its label." if cause == "all" else "">>

  On this forest the mean of the trees' own scores is <<run.each_tree[-1]:.3f>>, and the pooled out-of-bag score is <<run.oob[-1]:.3f>>.
---
id: when-to-trust-the-free-score
kind: misconception
topic: bagging
title: Which way an out-of-bag score errs
lesson: bagging#flattery
builds_on: [score-a-small-forest]
minutes: 2
params:
  settings: choice([200, 500, 1000])
  few: randint(4, 8)
  did: sample([4, 5, 6, 7], 3) if bernoulli(0.25) else sample(8, 3)
prompt: |
  A team did the three things listed below, and says: "Our out-of-bag score may be too low for new patients, but it has
  no reason to be too high."
parts:
  - id: flatter
    prompt: Which of them tend to make the reported score too **high**? Choose all that do.
    weight: 2
    answer:
      type: choice
      multiple: true
      options:
        - {text: "Selecting features by their link to the label, on all rows.", correct: true, when: 0 in did}
        - {text: "Reporting the best score among <<settings>> settings.", correct: true, when: 1 in did}
        - {text: "Replacing each town by the mean label of all its rows.", correct: true, when: 2 in did}
        - {text: "Keeping several near-identical rows for each patient.", correct: true, when: 3 in did}
        - {text: "Using a forest of only <<few>> trees.", when: 4 in did}
        - {text: "Growing every tree until all of its leaves are pure.", when: 5 in did}
        - {text: "Converting a column from pounds to kilograms, on all rows.", when: 6 in did}
        - {text: "Fixing the number of features on offer before seeing any data.", when: 7 in did}
        - text: None of these, so the team is right.
          correct: min(did) >= 4
          misconception: oob-is-always-honest
  - id: low
    prompt: When an honest out-of-bag score is too **low** on average, what is the usual reason?
    answer:
      type: choice
      options:
        - text: Only about a third of the trees vote on each row.
          correct: true
        - text: It is the mean of the single trees' own scores.
          misconception: oob-is-mean-tree-score
        - text: Each tree was fitted to only a third of the rows.
          misconception: in-bag-for-out-of-bag
solution: |
  A row's label can shape the model without the row being drawn: through features chosen or encoded with
  all the labels, a setting chosen by the score itself, or a near-copy of the row. All these flatter it. Deep trees, a change of
  units and a setting fixed beforehand give the label no such path.

  With <<few>> trees, a row gets about <<few / e:.1f>> out-of-bag votes, so the score judges a much smaller forest.
  That pessimism fades as trees are added.
---
id: the-winning-setting
kind: diagnosis
topic: bagging
title: An out-of-bag score that may flatter
lesson: bagging#flattery
builds_on: [when-to-trust-the-free-score]
params:
  cause: choice(["tuning", "tuning", "sound", "sound", "sound", "preprocessing", "preprocessing"])
  run: tuning_experiment(cause)
  best: argmax(run.oob)
  gaps: run.oob - run.test
require:
  - cause != "tuning" or (gaps[best] > 0.08 and abs(mean(gaps)) < 0.04)
  - cause != "sound" or (abs(gaps[best]) < 0.035 and abs(mean(gaps)) < 0.04)
  - cause != "preprocessing" or min(gaps) > 0.1
figures:
  scores:
    title: Twenty settings
    x: Out-of-bag accuracy
    y: Accuracy on fresh rows
    series:
      - {type: points, label: One setting, x: "round(run.oob, 3)", y: "round(run.test, 3)"}
      - {type: line, label: Equal scores, x: "[0.4, 1]", y: "[0.4, 1]"}
prompt: |
  A team tried twenty settings of a pipeline that ends in a small forest, on 60 training rows. It reported
  the best out-of-bag accuracy, <<run.oob[best]:.2f>>. You score every setting on 400 fresh rows from the same
  population. The team's choice gets <<run.test[best]:.2f>>.

  <<scores>>
parts:
  - id: reading
    prompt: Which account fits the whole plot best?
    answer:
      type: choice
      options:
        - text: The scores are fair on average, but the winner was lucky.
          correct: cause == "tuning"
        - text: The settings really differ, and the winner's score held up.
          correct: cause == "sound"
        - text: The labels reached the features before the rows were bagged.
          correct: cause == "preprocessing"
        - text: The reported score is unbiased, as any out-of-bag score is.
          misconception: oob-is-always-honest
  - id: remedy
    prompt: What does this call for?
    answer:
      type: choice
      options:
        - text: Keep the pipeline, but lower the claim to a fresh estimate.
          correct: cause == "tuning"
        - text: Keep the pipeline and the claim, which fresh rows support.
          correct: cause == "sound"
        - text: Refit the preprocessing inside each fold, and compare again.
          correct: cause == "preprocessing"
        - text: Try many more settings, and report the best out-of-bag score.
          misconception: oob-is-always-honest
hints:
  - Compare the whole cloud with the line of equal scores, and then the point that lies furthest to the right.
solution: |
  Out-of-bag less fresh accuracy is <<gaps[best]:+.2f>> for the winner, and <<mean(gaps):+.2f>> on average over all twenty.
  <<"The cloud straddles the line, so the method is fair for a setting chosen in advance. But the largest of twenty noisy scores is usually one whose noise was kind. Judge the winner on rows that had no part in choosing it." if cause == "tuning" else "">>
  <<"The points follow the line over a wide range. The real differences outweigh the noise, so choosing the best cost little honesty this time. It took the fresh rows to show that." if cause == "sound" else "">>
  <<"Every setting is flattered, the losers too, so selection cannot explain it. Here a feature was replaced by the mean label of its level, computed on all training rows. An out-of-bag row thus carried its own label." if cause == "preprocessing" else "">>
---
id: page-bagging
kind: recall
topic: bagging
title: Bagging and its free score
lesson: bagging#out-of-bag
builds_on: [score-a-small-forest]
tags: [blank-page]
prompt: |
  From memory: describe bagging, and one other way to draw its samples. What share of the rows does a
  bootstrap sample miss? How can the ensemble be scored without a validation set, and when is that
  score too low, or too high?
answer:
  type: rubric
  points:
    - Each model is fitted to $n$ rows drawn with replacement, and the predictions are averaged or voted on.
    - Drawing fewer rows without replacement is an alternative.
    - A sample leaves out about 37% of the rows, on average, for large $n$.
    - Each row is predicted by pooling the models that left it out, and those predictions are scored.
    - The score tends to be too low with few models.
    - It is flattered by preprocessing that used all the labels, by long tuning, or by near-copies of a row (one or more named).
  model: |
    Draw many bootstrap samples, each of $n$ rows with replacement, fit a model to each, and average or
    vote. Smaller samples without replacement also work. A bootstrap leaves a row out with chance
    $(1-1/n)^n \approx 0.37$. For each row, pool the models that left it out; the score of those
    predictions is the out-of-bag score. It is pessimistic when models are few, and optimistic if
    preprocessing saw all the labels, if many settings were tuned on it, or if rows have near-copies.
solution: |
  Pool first, score second. The mean of the trees' own scores is a different, and usually lower, number.
  The score also assumes independent rows: if one patient has several, a tree that left out one of them
  has probably seen another.
