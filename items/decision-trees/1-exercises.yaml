id: gini-of-a-node
kind: exercise
topic: decision-trees
title: Gini impurity of three classes
params:
  c: randint(2, 12, size=3)
  n: sum(c)
prompt: |
  A node holds <<c[0]>> oaks, <<c[1]>> birches and <<c[2]>> pines. What is its Gini impurity?
answer:
  type: number
  value: gini(c)
  traps:
    - value: 1 - gini(c)
      misconception: purity-for-impurity
    - value: 1 - max(c) / n
      feedback: That is the error rate of predicting the commonest class. Gini uses every share.
hints:
  - Turn the counts into shares of the node.
  - Gini impurity is the chance that two rows, drawn with replacement, differ in class.
solution: |
  The node has <<n>> rows, so

  $$G = 1 - \frac{<<c[0]>>^2 + <<c[1]>>^2 + <<c[2]>>^2}{<<n>>^2} = \frac{<<n^2 - sum(c^2)>>}{<<n^2>>} \approx <<gini(c):.4f>>.$$

  With three classes it runs from 0, for a pure node, to $2/3$, for equal shares.
---
id: entropy-of-a-node
kind: exercise
topic: decision-trees
title: Entropy with an empty class
params:
  seen: randint(1, 9, size=3)
  c: shuffle(concat([seen, [0]]))
  unit: choice(["bits", "nats"])
  base: 2 if unit == "bits" else e
  p: c[c > 0] / sum(c)
prompt: |
  A tree sorts support tickets into four queues. One node holds these tickets:

  <<table("Queue", ["Billing", "Delivery", "Returns", "Other"], "Tickets", c)>>

  What is the node's entropy in **<<unit>>** (logarithms to base <<"2" if unit == "bits" else "e">>)?
answer:
  type: number
  value: entropy(c, base)
  traps:
    - value: entropy(c, e if unit == "bits" else 2)
      misconception: entropy-base
    - value: entropy(c, 10)
      misconception: entropy-base
hints:
  - Entropy is $-\sum_k p_k \log p_k$.
  - As $p$ falls to 0, so does $p \log p$.
solution: |
  The empty queue adds nothing, by the convention $0 \log 0 = 0$. Of <<sum(c)>> tickets, the others give:

  <<table("Share p", p, "−p log p", -p * log(p, base)):.4f>>

  The sum is <<entropy(c, base):.4f>> <<unit>>.
---
id: gini-gain-of-a-split
kind: exercise
topic: decision-trees
title: The gain of one split
params:
  left: randint(1, 5, size=2)
  right: shuffle([randint(1, 4), randint(8, 15)])
  nl: sum(left)
  nr: sum(right)
  parent: gini(left + right)
  weighted: split_score(left, right)
require:
  - nr >= nl + 3
  - parent - weighted > 0.03
prompt: |
  A split sends a node's rows to two children:

  <<table("Child", ["Left", "Right"], "Repaid", [left[0], right[0]], "Defaulted", [left[1], right[1]])>>

  Use Gini impurity. Keep fractions, or four decimals, as you work.
parts:
  - id: children
    prompt: What impurity is left after the split, taking both children together?
    answer:
      type: number
      value: weighted
      traps:
        - value: (gini(left) + gini(right)) / 2
          misconception: unweighted-children
        - value: 1 - weighted
          misconception: purity-for-impurity
  - id: gain
    prompt: What is the split's gain?
    answer:
      type: number
      value: parent - children
      rtol: 0.005
      atol: 0.0002
      traps:
        - value: children
          misconception: score-for-gain
hints:
  - Find each child's impurity, and the share of the rows that it gets.
  - The parent's class counts are the sums of the children's.
solution: |
  The left child has <<nl>> rows and impurity <<gini(left):.4f>>; the right has <<nr>> and <<gini(right):.4f>>.
  Weighted by size,

  $$\frac{<<nl>>}{<<nl + nr>>} \cdot <<gini(left):.4f>> + \frac{<<nr>>}{<<nl + nr>>} \cdot <<gini(right):.4f>> = <<weighted:.4f>>.$$

  The parent has counts <<left + right>> and impurity <<parent:.4f>>, so the gain is <<parent - weighted:.4f>>.
---
id: information-gain-in-bits
kind: exercise
topic: decision-trees
title: Information gain with a pure child
params:
  a: randint(2, 7)
  b: randint(1, 5)
  c: randint(3, 9)
  n: a + b + c
  parent: entropy([a + b, c])
  rest: entropy([b, c])
  gain: parent - split_score([a, 0], [b, c], "entropy")
require:
  - b + c >= a + 2
prompt: |
  Of <<n>> emails, <<a + b>> are spam. The test "has an attachment" holds for <<a>> emails, all of
  them spam. What is the information gain of splitting on that test, in **bits**?
answer:
  type: number
  value: gain
  traps:
    - value: parent - rest / 2
      misconception: unweighted-children
    - value: parent - gain
      misconception: score-for-gain
    - value: gain * log(2)
      misconception: entropy-base
hints:
  - Write down the class counts of the parent and of each child.
  - A pure child has entropy 0, but its rows still count in the weights.
solution: |
  The parent has <<a + b>> spam and <<c>> others: <<parent:.4f>> bits. The child with attachments is
  pure: 0 bits. The other child has <<b>> spam and <<c>> others: <<rest:.4f>> bits. The gain is

  $$<<parent:.4f>> - \frac{<<a>>}{<<n>>} \cdot 0 - \frac{<<b + c>>}{<<n>>} \cdot <<rest:.4f>> = <<gain:.4f>>.$$
---
id: best-threshold-of-a-table
kind: exercise
topic: decision-trees
title: The best split of a table
minutes: 5
params:
  x: sample(arange(1, 20), 7) * 2
  y: shuffle([0, 0, 0, 1, 1, 1, randint(0, 1)])
  t: split_table(x, y)
  best: argmin(t.scores)
require:
  - min(t.scores) > 0
  - sort(t.scores)[1] - min(t.scores) > 0.01
prompt: |
  A tree predicts whether a machine failed (1) from its age.

  <<table("Age in months", x, "Failed", y)>>

  The candidate thresholds lie midway between neighbouring ages. Use Gini impurity.
parts:
  - id: threshold
    prompt: Which threshold does the root choose?
    answer:
      type: number
      value: t.thresholds[best]
  - id: score
    prompt: What is the weighted impurity of its two children?
    answer:
      type: number
      value: min(t.scores)
      traps:
        - value: max(t.gains)
          misconception: score-for-gain
hints:
  - Sort the rows by age first.
  - The best threshold never lies inside a run of equal labels, so score only those where the label changes.
solution: |
  In order of age, <<sort(x)>>, the labels are <<y[argsort(x)]>>.

  <<table("Threshold", t.thresholds, "Weighted Gini", round(t.scores, 4))>>

  The least is <<min(t.scores):.4f>>, at <<t.thresholds[best]>>. No single threshold parts the classes.
---
id: follow-a-row-to-its-leaf
kind: exercise
topic: decision-trees
title: A leaf's probability, and the decision on it
params:
  months: choice([6, 12, 18, 24])
  calls: randint(2, 5)
  stay: randint(3, 30, size=3)
  leave: randint(3, 30, size=3)
  m: months + choice([-4, 0, 3, 5, 8, 11])
  k: calls + randint(-1, 2)
  leaf: 0 if m <= months else (1 if k <= calls else 2)
  p: leave[leaf] / (leave[leaf] + stay[leaf])
  cut: choice([0.3, 0.4, 0.6])
require:
  - abs(p - cut) > 0.01
prompt: |
  A tree's root asks whether a customer's tenure is at most <<months>> months. If so, she goes to leaf A.
  If not, she goes to leaf B when she has made at most <<calls>> support calls, and otherwise to leaf C.
  The training rows ended up like this:

  <<table("Leaf", ["A", "B", "C"], "Stayed", stay, "Cancelled", leave)>>

  A new customer has a tenure of <<m>> months, and her number of support calls is <<k>>.
parts:
  - id: chance
    prompt: What probability of cancelling does the tree give her, with no smoothing?
    answer:
      type: number
      value: p
      traps:
        - value: leave[leaf] / sum(leave)
          feedback: That is the share of all who cancelled that reach the leaf. Divide by the leaf's own rows.
  - id: action
    prompt: The firm makes an offer when that probability is at least <<cut>>. What happens?
    answer:
      type: choice
      shuffle: false
      options:
        - text: She gets an offer.
          correct: chance >= cut
        - text: She gets no offer.
          correct: chance < cut
hints:
  - '"At most" includes equality.'
  - A leaf predicts the class shares of the training rows that reached it.
solution: |
  She reaches leaf <<["A", "B", "C"][leaf]>>, where <<leave[leaf]>> of <<leave[leaf] + stay[leaf]>> training rows cancelled:
  $p = <<p:.4f>>$. That is <<"above" if p > cut else "below">> <<cut>>, so she gets <<"an" if p > cut else "no">> offer.

  The tree supplies the probability and the policy supplies the threshold. Shares from small leaves
  are noisy, and tend to be too extreme, since the splits were chosen to make them pure.
---
id: limits-on-a-split
kind: exercise
topic: decision-trees
title: Which limits stop a split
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
id: share-of-the-impurity-removed
kind: exercise
topic: decision-trees
title: Impurity importance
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
id: shuffle-a-column-by-hand
kind: exercise
topic: decision-trees
title: Permutation importance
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
