id: thirty-trees-and-their-roots
kind: diagnosis
topic: decision-trees
title: Unstable trees
lesson: decision-trees#instability
builds_on: [steps-of-growing-a-tree]
params:
  cause: choice(["rivals", "leader", "nothing"])
  run: root_experiment(cause)
  ranked: sort(run.counts)
require:
  - cause != "rivals" or (ranked[3] >= 10 and ranked[2] == 0 and run.accuracy > 0.75)
  - cause != "leader" or (ranked[4] >= 29 and run.accuracy > 0.75)
  - cause != "nothing" or (ranked[0] >= 2 and abs(run.accuracy - 0.5) < 0.03)
figures:
  roots:
    title: The feature at the root
    x: Feature
    y: Trees
    series:
      - type: bars
        label: Trees
        x: '["A", "B", "C", "D", "E"]'
        y: run.counts
prompt: |
  Thirty trees of depth 2 are grown by the same deterministic code, each on its own 60 rows from one
  population. The two classes are about equally common. On test rows the trees average an accuracy
  of <<run.accuracy:.2f>>.

  <<roots>>
parts:
  - id: reading
    prompt: Which explanation fits best?
    answer:
      type: choice
      options:
        - text: Two features predict about equally well, and the sample decides.
          correct: cause == "rivals"
        - text: One feature predicts much better than any of the others.
          correct: cause == "leader"
        - text: The trees find no signal, and the root goes to a lucky split.
          correct: cause == "nothing"
        - text: Each root is a cause of the label in the rows that it was fitted to.
          misconception: importance-is-causal
  - id: report
    prompt: A colleague has seen only one of these trees, and wants to report its root. What do you advise?
    answer:
      type: choice
      options:
        - text: Report it with its rival, since another sample could swap them.
          correct: cause == "rivals"
        - text: Report it as a predictor that holds from sample to sample.
          correct: cause == "leader"
        - text: Report no predictor, since the tree does not beat guessing.
          correct: cause == "nothing"
        - text: Report it as useful, since it has the largest training gain.
          misconception: impurity-importance-is-usefulness
hints:
  - First compare the accuracy with guessing. Then count the features that often take the root.
solution: |
  The commonest root appears in <<ranked[4]>> of the 30 trees, and the next in <<ranked[3]>>.
  <<"Accuracy is well above chance, and two features share the root. Their gains are close, so a change of rows changes the winner, and with it everything below. The structure is unstable even though the trees predict well." if cause == "rivals" else "">>
  <<"Accuracy is well above chance and the root hardly changes: one feature leads by more than the sampling noise. That makes it a stable predictor, not a proven cause." if cause == "leader" else "">>
  <<"The root wanders over all five features, and accuracy is at chance. Some split always has the largest training gain, even when the labels have nothing to do with the features." if cause == "nothing" else "">>

  One tree cannot show how stable it is. Refit on other samples to find out.
---
id: share-of-the-impurity-removed
kind: exercise
topic: decision-trees
title: Impurity importance
lesson: decision-trees#impurity-importance
builds_on: [gini-gain-of-a-split]
params:
  n: choice([100, 200, 400])
  part: randint(3, 7) / 10
  rows: round(n * [1, part, 1 - part, part / 2])
  gains: randint(2, 14, size=4) / 100
  plan: choice([[0, 1, 0, 1], [0, 1, 1, 0], [1, 0, 0, 1], [0, 1, 1, 1], [1, 0, 1, 0]])
  mass: rows * gains
incidental: [n]
prompt: |
  A tree has four splits. A gain is the node's own impurity less its children's weighted impurity.

  <<table("Node", ["Root", "Left", "Right", "Left of left"], "Rows", rows, "Splits on", where(plan == 0, "income", "age"), "Gain", gains)>>

  What is the impurity importance of **income**, scaled so that the two importances sum to 1?
answer:
  type: number
  value: sum(mass[plan == 0]) / sum(mass)
  traps:
    - value: sum(gains[plan == 0]) / sum(gains)
      feedback: A gain counts in proportion to the rows that reach its node.
    - value: mean(plan == 0)
      feedback: That counts splits. Importance adds up the impurity that they remove.
hints:
  - A gain at a node with few rows removes little of the tree's total impurity.
  - Multiply each gain by its node's rows, and add up by feature.
solution: |
  Rows times gain, node by node: <<round(mass, 3)>>. Income's splits add up to <<sum(mass[plan == 0])>> of
  <<sum(mass)>>, a share of <<sum(mass[plan == 0]) / sum(mass):.4f>>.

  Every number here came from the training rows. It says what the tree used, not what will hold up.
---
id: gain-from-one-stray-row
kind: derivation
topic: decision-trees
title: Why an id column always gains
lesson: decision-trees#impurity-importance
builds_on: [gini-for-two-classes, ranking-splits-two-ways]
params:
  m: randint(1, 5)
  positive: bernoulli(0.5)
incidental: [positive]
prompt: |
  A node has $n + <<m>>$ rows. A split on a meaningless id happens to put <<["one", "two", "three", "four", "five"][m - 1]>>
  **<<"positive" if positive else "negative">>** row<<"s" if m > 1 else "">> in one child. The other child gets the
  remaining $n$ rows, of which $k$ are <<"negative" if positive else "positive">>, with $1 \le k \le n$.
parts:
  - id: after
    prompt: Write the weighted Gini impurity of the children, in terms of $n$ and $k$.
    answer:
      type: expression
      value: 2 * k * (n - k) / (n * (n + m))
      variables: {n: "between(10, 40)", k: "between(1, 9)"}
      traps:
        - value: k * (n - k) / n^2
          misconception: unweighted-children
  - id: gain
    prompt: Derive the gain, one expression to a line.
    answer:
      type: steps
      value: 2 * m * k^2 / (n * (n + m)^2)
      variables: {n: "between(10, 40)", k: "between(1, 9)"}
hints:
  - The small child is pure. The large one has the weight $n/(n+<<m>>)$.
  - Subtract from the parent's impurity, over the common denominator $n(n+<<m>>)^2$.
solution: |
  The small child is pure, so the children leave
  $\frac{n}{n+<<m>>} \cdot 2\,\frac{k}{n}\,\frac{n-k}{n} = \frac{2k(n-k)}{n(n+<<m>>)}$. The gain is

  $$\frac{2k(n+<<m>>-k)}{(n+<<m>>)^2} - \frac{2k(n-k)}{n(n+<<m>>)} = \frac{<<2 * m>>k^2}{n(n+<<m>>)^2}.$$

  It is positive although the id means nothing. A column of distinct values can always peel off a row,
  so a tree with no limits goes on until it is pure, and credits that column for the work.
---
id: shuffle-a-column-by-hand
kind: exercise
topic: decision-trees
title: Permutation importance
lesson: decision-trees#permutation
params:
  x: sample(arange(1, 20), 8)
  t: sort(x)[3] + 0.5
  y: where(arange(8) == randint(0, 7), x < t, x > t) * 1
  first: shuffle(x)
  second: shuffle(x)
  right: "[sum((x > t) == y), sum((first > t) == y), sum((second > t) == y)]"
  drop: (right[0] - (right[1] + right[2]) / 2) / 8
require:
  - drop > 0 and right[1] != right[2]
prompt: |
  A fitted tree predicts 1 when $x > <<t>>$, and otherwise 0. Here are eight held-out rows, with two
  shuffles of the column $x$. The labels stay where they are.

  <<table("Label", y, "x", x, "x, first shuffle", first, "x, second shuffle", second)>>

  What is the permutation importance of $x$: the mean loss of accuracy, as a fraction?
answer:
  type: number
  value: drop
  traps:
    - value: (right[1] + right[2]) / 16
      feedback: That is the accuracy after shuffling. Subtract it from the accuracy before.
    - value: drop + 1 / 8
      feedback: The tree was not perfect before the shuffles. Score the untouched column too.
hints:
  - The tree is not refitted. Apply the same rule to each of the three columns.
solution: |
  The tree gets <<right[0]>> of 8 right on the real column, and <<right[1]>> and <<right[2]>> on the shuffles:

  $$\frac{<<right[0]>>}{8} - \frac{<<right[1]>> + <<right[2]>>}{16} = <<drop>>.$$

  The two shuffles disagree, which is why one repeats them and reports the spread.
---
id: the-top-ranked-column
kind: diagnosis
topic: decision-trees
title: Two importances of one tree
lesson: decision-trees#impurity-importance
builds_on: [share-of-the-impurity-removed, shuffle-a-column-by-hand]
params:
  cause: choice(["id", "signal", "nothing"])
  run: importance_experiment(cause)
  names: '["A", "B", "C", "D"]'
  order: sample(4, 4)
  top: names[argmax(order)]
require:
  - run.impurity[3] > max(run.impurity[:3]) + 0.05
  - cause != "id" or (abs(run.permutation[3]) < 0.03 and run.permutation[0] > 0.12)
  - cause != "signal" or run.permutation[3] > 0.12
  - cause != "nothing" or max(abs(run.permutation)) < 0.03
figures:
  bars:
    title: Importance of each column
    x: Column
    y: Importance
    series:
      - type: bars
        label: Share of impurity removed in training
        x: names
        y: round(run.impurity[order], 3)
      - type: bars
        label: Held-out accuracy lost when shuffled
        x: names
        y: round(run.permutation[order], 3)
prompt: |
  A tree is grown until pure on 150 rows. Column <<top>> has <<run.distinct[3]>> distinct values, and each of
  the others has two. The columns are independent of each other. The shuffles use 600 held-out rows,
  where a change of under 0.04 is within the noise.

  <<bars>>
parts:
  - id: reading
    prompt: Why does column <<top>> rank first by impurity?
    answer:
      type: choice
      options:
        - text: It offers many splits on noise, and outranks a real predictor.
          correct: cause == "id"
        - text: It carries signal that the tree can use on new rows too.
          correct: cause == "signal"
          misconception: impurity-importance-is-usefulness
        - text: It offers many splits on noise, and no column shows any signal.
          correct: cause == "nothing"
        - text: It is the strongest cause of the label among the four columns.
          misconception: importance-is-causal
  - id: remedy
    prompt: What is the sensible next step?
    answer:
      type: choice
      options:
        - text: Refit without <<top>>, and expect the tree to beat chance.
          correct: cause == "id"
        - text: Keep <<top>>, and tune the depth on validation rows.
          correct: cause == "signal"
          misconception: impurity-importance-is-usefulness
        - text: Look for better features before trusting any ranking.
          correct: cause == "nothing"
hints:
  - Only the shuffles use rows that the tree never saw. Which columns cost more than the noise there?
solution: |
  Column <<top>> accounts for <<run.impurity[3]:.0%>> of the impurity removed. Shuffling it changes held-out
  accuracy by <<-run.permutation[3]:+.3f>>.
  <<"It was a random id. With a different value in every row it could isolate each noisy label, and took the credit. The column that costs accuracy when shuffled is the real predictor." if cause == "id" else "">>
  <<"Here the two measures agree: the column really predicts. Having many values is a reason to check a column, not to dismiss it. Part of its impurity share still comes from fitting noise." if cause == "signal" else "">>
  <<"No column costs anything when shuffled: the labels were coin flips. Impurity importances sum to 1 all the same, and the column with most splits on offer takes most." if cause == "nothing" else "">>
---
id: what-a-shuffle-creates
kind: misconception
topic: decision-trees
title: Shuffling can make impossible rows
lesson: decision-trees#dropping
builds_on: [shuffle-a-column-by-hand]
minutes: 2
params:
  age: sort(sample(arange(19, 64), 5))
  service: round((age - 18) * uniform(0.6, 1, size=5))
  order: sample(5, 5)
  grouped: bernoulli(0.3)
  aged: age[order] if grouped else age
  moved: service[order]
  bad: sum(moved > aged - 16)
require:
  - any(order != arange(5)) and (grouped or bad > 0)
prompt: |
  Nobody joins this firm before the age of 16. An analyst measures a permutation importance for a model
  whose features include age and years of service. These are five rows, before and after her shuffle.

  <<table("Age", age, "Service", service, "Age after", aged, "Service after", moved)>>

  The model's score hardly moves.
parts:
  - id: impossible
    prompt: How many of the shuffled rows pair an age with a service that cannot go with it?
    answer:
      type: integer
      value: bad
  - id: verdict
    prompt: She says that impossible pairs of age and service have not distorted her result. Do these rows support that?
    answer:
      type: choice
      options:
        - text: No, as the model was scored where it had no data.
          correct: not grouped
        - text: Yes, as each age kept its own years of service.
          correct: grouped
        - text: Yes, as keeping a column's values keeps rows real.
          misconception: low-importance-means-drop
        - text: No, as any shuffle must break up those pairs.
solution: |
  Age less service gives the age at joining. After the shuffle that is <<aged - moved>>, with <<bad>> below 16.

  Shuffling one column keeps its values and breaks its ties to the other columns, as well as to the label.
  What the model does on such rows is an accident of fitting, and can make an importance too high or too
  low. Shuffling age and service as a group<<", as she did," if grouped else "">> keeps each pair real. Either way, refit
  without a feature before you drop it.
---
id: before-dropping-a-feature
kind: misconception
topic: decision-trees
title: What to check before dropping a feature
lesson: decision-trees#dropping
builds_on: [shuffle-a-column-by-hand]
tags: [quiz]
minutes: 2
params:
  loss: randint(1, 4) / 1000
  column: choice(["floor area", "number of rooms", "distance to the centre"])
  done: bernoulli(0.4, size=3)
  refitted: bernoulli(0.5)
prompt: |
  In a model that sorts flats into price bands, one shuffle of "<<column>>" costs just <<loss>> of
  validation accuracy. The table has forty columns, and many are related.
  <<"Twenty more shuffles agree." if done[1] else "">>
  <<"Scrambling it along with its relatives costs as little." if done[0] else "">>
  <<"A new model, trained without it, validates just as well." if done[2] else "">>
parts:
  - id: checks
    prompt: Which of the usual checks before dropping it have **not** been made yet? Choose all that apply.
    answer:
      type: choice
      multiple: true
      options:
        - text: Shuffle it together with the columns that resemble it.
          correct: not done[0]
        - text: Repeat the shuffle, and look at the spread.
          correct: not done[1]
        - text: Refit without it, and compare on validation rows.
          correct: not done[2]
        - text: Let its impurity importance on the training rows decide.
          misconception: impurity-importance-is-usefulness
        - text: 'None: there is enough to go on.'
          correct: all(done)
          misconception: low-importance-means-drop
  - id: reason
    prompt: |
      Ten other columns each score this low when shuffled alone.
      <<"A refit without all ten loses 0.002." if refitted else "Nothing more is known of them.">>
      How much accuracy is at risk if all ten are dropped?
    answer:
      type: choice
      options:
        - text: A great deal, as related columns can cover for each other.
          correct: not refitted
        - text: Little, as the other columns were shown to be enough.
          correct: refitted
        - text: Little, as the loss is at most the sum of the ten scores.
          misconception: low-importance-means-drop
        - text: None, as a low importance shows no effect on the price.
          misconception: importance-is-causal
solution: |
  A loss of <<loss>> says that this fitted model, on one shuffle, got by while all the other columns
  were intact. Importances do not add up: two copies of a vital feature can each score near zero.
  So group related columns, repeat the shuffle, and finally refit without what you mean to drop.
---
id: two-quiet-sensors
kind: diagnosis
topic: decision-trees
title: Correlated features under permutation
lesson: decision-trees#dropping
builds_on: [before-dropping-a-feature]
params:
  # Repeats even out the cause whose evidence is often thrown away.
  cause: choice(["needed", "needed", "needed", "replaceable", "unused"])
  run: pair_experiment(cause)
require:
  - max(run.first, run.second) < 0.049
  - cause != "needed" or (run.both > 0.3 and run.refit > 0.07)
  - cause != "replaceable" or (run.both > 0.3 and abs(run.refit) < 0.015)
  - cause != "unused" or max(abs([run.both, run.refit])) < 0.015
figures:
  losses:
    title: Held-out accuracy lost
    x: Change
    y: Accuracy lost
    series:
      - type: bars
        label: Accuracy lost
        x: '["Shuffle A", "Shuffle B", "Shuffle both", "Refit on C"]'
        y: round([run.first, run.second, run.both, run.refit], 3)
prompt: |
  A forest of stumps (an average of many one-split trees) reads three sensors: A, B and C. The first two are strongly correlated. It scores
  <<run.accuracy:.3f>> on 400 held-out rows. Losing up to 0.05 of accuracy would be acceptable.
  Shuffling A, or B, costs less than that, so an engineer wants to remove both. You also shuffle the two together,
  and refit the forest on C alone.

  <<losses>>
parts:
  - id: reading
    prompt: What do the four results show?
    answer:
      type: choice
      options:
        - text: A and B cover for each other, and C cannot replace them.
          correct: cause == "needed"
        - text: The forest leans on the pair, but C can do the same job.
          correct: cause == "replaceable"
        - text: The forest hardly uses the pair, singly or together.
          correct: cause == "unused"
          misconception: low-importance-means-drop
  - id: remedy
    prompt: What do you tell the engineer?
    answer:
      type: choice
      options:
        - text: Keep at least one of them, going by the refit.
          correct: cause == "needed"
        - text: Remove both and retrain, going by the refit.
          correct: cause != "needed"
        - text: Remove both, as the single shuffles settle it.
          misconception: low-importance-means-drop
        - text: Keep both, as correlated sensors cannot be tested.
hints:
  - Shuffling both tells you what this forest leans on. The refit tells you what a new one could do without.
solution: |
  Shuffled together, A and B cost <<run.both:.3f>>. A forest refitted without them loses <<run.refit:.3f>>.
  <<"Each looked minor because its twin, with C, outvoted it when it was shuffled. Together they hold information that C lacks, so at least one must stay." if cause == "needed" else "">>
  <<"This forest depends on the pair, but a new one does not need it: C holds the same information. Remove them only together with retraining." if cause == "replaceable" else "">>
  <<"The pair does nothing for this forest, and a new one does not miss it. This time the single shuffles were right, but it took the other checks to know." if cause == "unused" else "">>

  A shuffle asks what this fitted model relies on. Only a refit asks what you can do without.
---
id: acting-on-the-top-feature
kind: misconception
topic: decision-trees
title: Importance and intervention
lesson: decision-trees#causes
builds_on: [the-top-ranked-column]
minutes: 2
params:
  case: randint(0, 2)
  outcome: '["which customers cancel", "which patients are readmitted", "which pumps fail"][case]'
  column: '["the number of sales calls", "the dose of a sedative", "the number of inspections"][case]'
  plan: '["calling less often", "lowering the dose", "inspecting less often"][case]'
  hidden: '["Signs of discontent", "Signs of severe illness", "Signs of wear"][case]'
  loss: randint(11, 24) / 100
  trial: bernoulli(0.4)
prompt: |
  A tree predicts <<outcome>>. Its top feature, by both kinds of importance, is <<column>>, which
  <<"was set by lottery for each case" if trial else "staff chose for each case">>. Higher values go with clearly higher risk, and
  shuffling the column costs <<loss>> of held-out accuracy. A manager proposes to cut the risk by <<plan>>.
parts:
  - id: verdict
    prompt: Does the evidence show that the plan should work?
    answer:
      type: choice
      options:
        - text: Yes, since importance on unseen rows shows an effect.
          misconception: importance-is-causal
        - text: Yes, since a shuffle is itself a randomised trial.
          misconception: importance-is-causal
        - text: Yes, since the way the values arose rules out other causes.
          correct: trial
          misconception: importance-is-causal
        - text: No, since the column could predict without any effect.
          correct: not trial
  - id: counter
    prompt: '"<<hidden>> raise both the column and the risk." Could that explain the importances?'
    answer:
      type: choice
      options:
        - text: Yes, as such signs may have guided the column's values.
          correct: not trial
        - text: No, as such signs had no say in the column's values.
          correct: trial
        - text: No, as two different measures agree on the column.
          misconception: importance-is-causal
        - text: Yes, as even a lottery would follow such signs.
solution: |
  A shuffle changes what the model is told, not what happens in the world, so an importance alone shows no effect.
  <<"Here a lottery set the column, so nothing about a case could raise both it and the risk. It is that experiment which supports the plan." if trial else "Staff may have answered signs of trouble with higher values. The column would then predict just as well, and the plan would remove the signal and leave the problem. To learn the effect, set the column at random.">>
---
id: page-reading-a-tree
kind: recall
topic: decision-trees
title: How far a tree can be read
lesson: decision-trees#permutation
builds_on: [the-top-ranked-column]
tags: [blank-page]
prompt: |
  From memory: someone wants to learn which features matter from one fitted tree. How far can its
  structure be trusted? Describe two measures of importance, and the limits of each.
answer:
  type: rubric
  points:
    - A small change of data can change an early split, and everything below it.
    - Impurity importance adds up a feature's gains, weighted by rows, on the training data.
    - It favours features with many possible splits.
    - Permutation importance is the held-out score lost when a column is shuffled.
    - Correlated features can mask each other, or shuffling can make impossible rows.
    - Neither measure is causal.
  model: |
    Trees are unstable: when two splits are close, a few rows decide between them, and all that lies
    below changes too. Impurity importance sums each feature's row-weighted gains. It comes from the
    training data, and favours features with many possible splits, even random ids. Permutation
    importance shuffles a column in held-out data and measures the loss of score. Correlated features
    can cover for each other, and shuffled rows may be impossible. Both describe the model, not causes.
solution: |
  Before acting on a ranking, refit on other samples, shuffle related features together, and refit
  without whatever you mean to drop.
