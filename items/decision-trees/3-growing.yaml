id: steps-of-growing-a-tree
kind: recall
topic: decision-trees
title: The greedy loop
lesson: decision-trees#growing
builds_on: [gini-gain-of-a-split]
minutes: 2
params:
  by_gain: bernoulli(0.5)
  pruned: bernoulli(0.5)
  scores: '["the size-weighted impurity of its children", "its gain"]'
  best: '["lowest", "highest"]'
  ends: '["Make each node at the depth limit a leaf, and keep every split above it", "Collapse the branches that do not pay for their leaves"]'
prompt: |
  A standard decision tree ranks splits by <<"gain" if by_gain else "the impurity that they leave">>, and is held back
  only by <<"cost-complexity pruning" if pruned else "a limit on depth">>. Put its steps in order. Leave out any
  that do not belong.
answer:
  type: order
  steps:
    - List the candidate features and thresholds at the root.
    - Score each by <<scores[by_gain]>>.
    - Split the rows by the candidate with the <<best[by_gain]>> score.
    - Treat each child in the same way, and then their children.
    - <<ends[pruned]>>.
  decoys:
    - text: Split the rows by the candidate with the <<best[1 - by_gain]>> score.
      misconception: score-for-gain
    - text: <<ends[1 - pruned]>>.
    - text: Go back and change the root if a better tree would result.
      misconception: greedy-is-optimal
    - text: Score each by the plain mean of its children's impurities.
      misconception: unweighted-children
solution: |
  List, score, split, repeat. The best split has the highest gain, which is the lowest weighted impurity.
  A depth limit stops the growth, while pruning cuts back a finished tree. Nothing goes back to change a
  split, which makes the search fast, and is why it can miss the best tree.
---
id: two-switches-and-a-lamp
kind: misconception
topic: decision-trees
title: Greedy splitting on XOR
lesson: decision-trees#greedy
builds_on: [steps-of-growing-a-tree]
minutes: 2
params:
  rule: choice([0, 0, 1, 2])
  percent: choice([60, 65, 70, 75, 80])
  q: percent / 100
  lit: "[0.5, 0.25, 0.75][rule]"
  says: lit * q + (1 - lit) * (1 - q)
  by_column: 2 * says * (1 - says) * (lit * q / says - lit * (1 - q) / (1 - says))^2
prompt: |
  A lamp is on exactly when <<["its two switches, A and B, differ", "both of its switches, A and B, are up", "at least one of its two switches, A and B, is up"][rule]>>.
  The four settings each appear 100 times in the training data. A third column, C, matches the lamp in
  <<percent>>% of the rows of every setting, so that splitting the root on C would gain <<by_column:.3f>>. A tree is
  grown by Gini impurity, to a depth of 2.
parts:
  - id: root
    prompt: Which column does the root split on, and why?
    answer:
      type: choice
      options:
        - text: A or B, since the search finds the best whole tree.
          misconception: greedy-is-optimal
        - text: A or B, since the search finds the causes.
          misconception: importance-is-causal
        - text: A or B, since either gains most in one step.
          correct: rule > 0
        - text: C, since that column gains the most in one step.
          correct: rule == 0
        - text: C, since no tree of depth 2 could do better.
          misconception: greedy-is-optimal
  - id: accuracy
    prompt: What is the finished tree's training accuracy, as a fraction?
    answer:
      type: number
      value: 1 if rule else q
      traps:
        - {value: 1, misconception: greedy-is-optimal, score: 0}
solution: |
  <<"A split on A, or on B, leaves one child pure and the other half on and half off. It gains $0.375 - 0.25 = 0.125$, which beats C. The other switch then makes the mixed child pure, so the tree is perfect." if rule else "A split on A, or on B, leaves each child half on and half off. It gains 0, so the root takes C. Below it, one switch alone still tells nothing, and the tree is only as accurate as C.">>

  Splitting on A and then B is perfect at depth 2 for any rule of two switches. The greedy search finds
  that tree only if its first step also gains most.
---
id: every-split-was-tried
kind: misconception
topic: decision-trees
title: What an exhaustive split search promises
lesson: decision-trees#greedy
builds_on: [steps-of-growing-a-tree]
params:
  claim: choice([0, 0, 0, 1, 2])
  depth: 1 if claim == 2 else choice([1, 1, 1, 2, 3, 4]) if claim == 0 else randint(2, 4)
  holds: claim == 1 or (claim == 0 and depth == 1)
prompt: |
  "We grow a tree to depth <<depth>>. At each node our code tries every feature and every threshold, and takes
  the best. So <<["no other tree of that depth has a lower training impurity", "no other split of the root has a greater gain", "no other tree of that depth has a lower error on new rows"][claim]>>."
parts:
  - id: verdict
    prompt: Does that follow, on every data set?
    answer:
      type: choice
      options:
        - text: Yes, as the search compared all the rivals in that claim.
          correct: holds
          misconception: greedy-is-optimal
        - text: Yes, as greedy search finds the best tree at any depth.
          misconception: greedy-is-optimal
        - text: No, as a weaker root can allow far better splits below it.
          correct: claim == 0 and depth > 1
        - text: No, as the best fit to training rows may be fitting noise.
          when: claim != 0 or depth == 1
          correct: claim == 2
        - text: No, as even the best single split can be missed.
          when: claim == 0 and depth > 1
solution: |
  The search is exhaustive over one node's splits, on the training rows. So the root has the greatest gain, and
  a tree of depth 1 is the best of its depth in training. From depth 2 on, the root decides which rows the
  children see, and a weaker root can allow far better children, as with XOR. At no depth does the search
  promise anything about new rows.
---
id: controls-on-a-tree
kind: recall
topic: decision-trees
title: Ways to hold a tree back
lesson: decision-trees#limits
builds_on: [steps-of-growing-a-tree]
minutes: 2
params:
  does: >-
    ["Bounds the number of questions for any one row", "Keeps a probability from resting on one or two rows",
    "Refuses a weak split even if a strong one would follow", "Gives each split fewer columns to get lucky with",
    "Removes branches once the tree is fully grown"]
  settings: '["Greatest depth", "Least leaf size", "Least gain", "Features on offer", "Cost-complexity penalty"]'
  pick: sample(5, 5)
  job: choice([0, 1, 1, 2])
prompt: Each of these settings can keep a tree from fitting noise.
parts:
  - id: effects
    prompt: Match each effect to its setting.
    weight: 2
    answer:
      type: match
      pairs:
        - {left: "<<does[pick[0]]>>", right: "<<settings[pick[0]]>>"}
        - {left: "<<does[pick[1]]>>", right: "<<settings[pick[1]]>>"}
        - {left: "<<does[pick[2]]>>", right: "<<settings[pick[2]]>>"}
      decoys: ["<<settings[pick[3]]>>", "<<settings[pick[4]]>>"]
  - id: rows
    prompt: Which rows should <<["choose the splits, once these settings are fixed", "choose the values of these settings", "give the score that you report, once all is chosen"][job]>>?
    answer:
      type: choice
      options:
        - text: The training rows
          correct: job == 0
          misconception: training-fit-is-skill
        - text: The validation rows
          correct: job == 1
        - text: The test rows
          correct: job == 2
          misconception: test-set-can-tune
        - text: All the rows
solution: |
  Limits on depth, leaf size, gain and features act while the tree grows; pruning acts afterwards.
  Training rows choose the splits. They always favour the largest tree, and the test set must judge the final choice, so the
  values are tuned on validation data.
---
id: limits-on-a-split
kind: exercise
topic: decision-trees
title: Which limits stop a split
lesson: decision-trees#limits
builds_on: [controls-on-a-tree]
params:
  left: "[randint(2, 9), randint(0, 2)]"
  right: "[randint(3, 12), randint(8, 20)]"
  depth: randint(2, 5)
  max_depth: depth + randint(0, 2)
  min_leaf: randint(3, 8)
  min_gain: choice([0.04, 0.06, 0.08, 0.1, 0.12])
  gain: gini(left + right) - split_score(left, right)
  blocked: "[depth >= max_depth, sum(left) < min_leaf, gain < min_gain]"
require:
  - abs(gain - min_gain) > 0.005
prompt: |
  A node lies at depth <<depth>>; the root has depth 0. A candidate split would give it children with
  class counts <<left>> and <<right>>. The tree is grown under three limits:

  - no node may lie deeper than <<max_depth>>;
  - every leaf needs at least <<min_leaf>> rows;
  - a split must lower the node's own Gini impurity by at least <<min_gain>>.

  Which limits forbid this split? Choose all that do.
answer:
  type: choice
  multiple: true
  shuffle: false
  options:
    - text: The limit on depth
      correct: blocked[0]
    - text: The limit on leaf size
      correct: blocked[1]
    - text: The limit on gain
      correct: blocked[2]
    - text: None of them
      correct: not any(blocked)
hints:
  - The children lie one level below the node.
  - The gain is the node's impurity less the children's, weighted by size.
solution: |
  - The children would lie at depth <<depth + 1>>, against a limit of <<max_depth>>: <<"forbidden" if blocked[0] else "allowed">>.
  - The smaller child has <<min(sum(left), sum(right))>> rows, and needs <<min_leaf>>: <<"forbidden" if blocked[1] else "allowed">>.
  - The gain is $<<gini(left + right):.4f>> - <<split_score(left, right):.4f>> = <<gain:.4f>>$, and must reach <<min_gain>>: <<"forbidden" if blocked[2] else "allowed">>.

  Libraries differ on the last: scikit-learn first multiplies the gain by the node's share of all rows.
---
id: weigh-up-a-branch
kind: exercise
topic: decision-trees
title: A pruning decision
lesson: decision-trees#pruning
builds_on: [controls-on-a-tree]
params:
  n: choice([100, 200, 250, 400, 500])
  leaves: randint(3, 7)
  kept: randint(2, 12)
  saved: randint(3, 18)
  alpha: choice([0.005, 0.008, 0.01, 0.015, 0.02])
  even: saved / n / (leaves - 1)
require:
  - abs(even / alpha - 1) > 0.05
incidental: [kept]
prompt: |
  Cost-complexity pruning minimises $R + \alpha \cdot (\text{leaves})$. Here $R$ is the share of all
  <<n>> training rows that the tree gets wrong.

  One branch has <<leaves>> leaves and makes <<kept>> mistakes. Collapsed to a single leaf, it would
  make <<kept + saved>>. Compare just these two choices.
parts:
  - id: tie
    prompt: At which $\alpha$ do they cost the same?
    answer:
      type: number
      value: even
      traps:
        - value: saved / n / leaves
          feedback: The collapsed branch is still one leaf, so pruning saves <<leaves - 1>> leaves.
        - value: saved / (leaves - 1)
          feedback: $R$ is a share of the <<n>> rows, not a count.
  - id: decision
    prompt: Which is chosen at $\alpha = <<alpha>>$?
    answer:
      type: choice
      shuffle: false
      options:
        - text: The branch
          correct: alpha < tie
          misconception: training-fit-is-skill
        - text: The single leaf
          correct: alpha >= tie
hints:
  - The rest of the tree is the same either way, and cancels.
  - Set the rise in $R$ equal to $\alpha$ times the number of leaves saved.
solution: |
  Collapsing raises $R$ by $<<saved>>/<<n>>$ and saves <<leaves - 1>> leaves, so the two tie at

  $$\alpha = \frac{<<saved>>/<<n>>}{<<leaves - 1>>} = <<even>>.$$

  At <<alpha>> a leaf costs <<"more" if alpha > even else "less">> than that, so the branch is <<"pruned" if alpha > even else "kept">>.
---
id: pick-from-a-pruning-path
kind: exercise
topic: decision-trees
title: Choosing among pruned trees
lesson: decision-trees#pruning
builds_on: [weigh-up-a-branch]
params:
  leaves: "[1, randint(2, 3), randint(5, 7), randint(10, 13), randint(22, 28)]"
  fall: "[randint(60, 80), randint(22, 32), randint(8, 12), randint(1, 4)] * (leaves[1:] - leaves[:-1]) / 1000"
  train: round(concat([cumsum(fall[::-1])[::-1], [0]]), 3)
  valid: round(maximum(train + 0.02, 0.15) + randint(0, 12, size=5) / 200 + leaves / 500, 3)
  alpha: choice([0.006, 0.016, 0.018, 0.04, 0.05])
  cost: train + alpha * leaves
require:
  - train[0] < 0.45
  - sort(valid)[1] - min(valid) > 0.004
  - argmin(valid) < 4 and argmin(valid) != argmin(cost)
prompt: |
  Pruning a tree step by step gives five subtrees.

  <<table("Leaves", leaves, "Training error", train, "Validation error", valid)>>

  The cost-complexity criterion charges $\alpha$ for each leaf.
parts:
  - id: by_cost
    prompt: How many leaves has the subtree that the criterion picks at $\alpha = <<alpha>>$?
    answer:
      type: integer
      value: leaves[argmin(cost)]
      traps:
        - value: leaves[4]
          misconception: training-fit-is-skill
  - id: tuned
    prompt: Now tune $\alpha$ itself, for the least estimated error on new rows. How many leaves do you end with?
    answer:
      type: integer
      value: leaves[argmin(valid)]
      traps:
        - value: leaves[4]
          misconception: training-fit-is-skill
hints:
  - For a given $\alpha$, the criterion looks only at the training rows and the size.
  - Each subtree is the winner for some range of $\alpha$.
solution: |
  <<table("Leaves", leaves, "Training error + α · leaves", round(cost, 3))>>

  At $\alpha = <<alpha>>$ the cheapest has <<leaves[argmin(cost)]>> leaves. The training rows cannot choose
  $\alpha$, as they always favour 0. Validation does: its least error, <<min(valid)>>, is at
  <<leaves[argmin(valid)]>> leaves. Having been used to choose, that figure is a little optimistic.
---
id: a-tree-with-no-training-errors
kind: diagnosis
topic: decision-trees
title: A perfect training score
lesson: decision-trees#limits
builds_on: [controls-on-a-tree]
params:
  cause: choice(["noise", "structure", "leak"])
  run: depth_experiment(cause)
  top: argmax(run.validation)
require:
  - run.train[-1] == 1
  - cause != "noise" or (run.validation[top] - run.validation[-1] > 0.08 and abs(run.live[-1] - run.validation[-1]) < 0.05)
  - cause != "structure" or (min(run.validation[-1], run.live[-1]) > 0.92 and run.validation[top] - run.validation[-1] < 0.01)
  - cause != "leak" or (run.validation[-1] > 0.95 and max(run.live) < 0.62)
figures:
  curves:
    title: Accuracy by depth
    x: Depth limit
    y: Accuracy
    series:
      - {type: line, label: Training, x: run.depths, y: run.train}
      - {type: line, label: Validation, x: run.depths, y: run.validation}
      - {type: line, label: In use, x: run.depths, y: run.live}
prompt: |
  A fully grown tree gets all 200 of its training rows right. It is now cut back to several depths
  and scored on 400 validation rows from the same table, and on 400 rows that were recorded in use,
  at the moment when a prediction was needed.

  <<curves>>
parts:
  - id: reading
    prompt: Which explanation fits best?
    answer:
      type: choice
      options:
        - text: The deep splits fit noise in the training labels.
          correct: cause == "noise"
        - text: The rule is intricate, and the deep splits capture it.
          correct: cause == "structure"
        - text: The table holds a clue to the label that is absent in use.
          correct: cause == "leak"
        - text: The perfect training score shows that the tree is right.
          misconception: training-fit-is-skill
  - id: remedy
    prompt: What should be done next?
    answer:
      type: choice
      options:
        - text: Limit the depth or prune, tuned on validation rows.
          correct: cause == "noise"
        - text: Keep the deep tree, as it holds up on unseen rows.
          correct: cause == "structure"
        - text: Check when each column gets its value, and refit.
          correct: cause == "leak"
        - text: Choose the depth with the best training accuracy.
          misconception: training-fit-is-skill
hints:
  - Does validation accuracy fall as the tree deepens? Does the score in use agree with it?
solution: |
  At full depth the tree scores <<run.validation[-1]:.2f>> in validation and <<run.live[-1]:.2f>> in use.
  <<"Validation accuracy is best for a shallow tree and then falls while training accuracy rises: the later splits fit noise. Here a fifth of the labels were flipped. Limit the depth, or prune." if cause == "noise" else "">>
  <<"Held-out accuracy climbs with training accuracy and stays up, so the depth is earning its keep. Here the labels were clean and the rule intricate." if cause == "structure" else "">>
  <<"Validation agrees with training, yet no depth works in use. Both came from one table, in which a column gave the label away. A changed population could look the same, so confirm it by checking when each column is filled in. Pruning cannot help." if cause == "leak" else "">>

  The training score alone could not have told you: any tree reaches it, if it may grow freely and no
  two rows have the same features but different labels.
---
id: page-growing-and-pruning
kind: recall
topic: decision-trees
title: Growing a tree, and holding it back
lesson: decision-trees#pruning
builds_on: [weigh-up-a-branch]
tags: [blank-page]
prompt: |
  From memory: how is a decision tree grown, and what does that procedure not promise? Name three ways to
  keep the tree from fitting noise while it grows, and one for afterwards. How do you choose the settings?
answer:
  type: rubric
  points:
    - Try each feature and threshold, take the best split, and repeat on each child.
    - This is greedy, and need not find the best tree.
    - While growing, limit the depth, the leaf size, the gain or the features offered (three or more named).
    - Afterwards, prune by training cost plus $\alpha$ for each leaf.
    - Tune each of these on validation data.
  model: |
    At a node, score every feature and threshold, take the split with the least weighted impurity, and
    repeat on both children until a node is pure or a limit stops it. No split is revisited, so the
    result need not be the best tree of its size. While it grows, you can limit the depth, require a
    least leaf size or a least gain, or offer fewer features. Afterwards, cost-complexity pruning keeps
    the subtree that minimises training cost plus $\alpha$ a leaf. Validation data choose all of these.
solution: |
  Stopping early is cheaper. Pruning can keep a weak split that prepares a strong one, since it sees both.
