id: gini-gain-of-a-split
kind: exercise
topic: decision-trees
title: The gain of one split
lesson: decision-trees#gain
builds_on: [gini-of-a-node]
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
id: ranking-splits-two-ways
kind: derivation
topic: decision-trees
title: Least weighted impurity is greatest gain
lesson: decision-trees#gain
builds_on: [gini-gain-of-a-split]
params:
  sizes: sample([1, 2, 3, 5, 7], 2)
  a: sizes[0]
  b: sizes[1]
  same: bernoulli(0.5)
prompt: |
  A node has impurity $P$. A split sends <<10 * a>> of its rows to a child with impurity $L$, and the other
  <<10 * b>> to a child with impurity $R$.
parts:
  - id: gain
    prompt: Write the split's gain.
    answer:
      type: expression
      value: P - (a * L + b * R) / (a + b)
      variables: {P: probability, L: probability, R: probability}
      traps:
        - value: P - (L + R) / 2
          misconception: unweighted-children
        - value: (a * L + b * R) / (a + b)
          misconception: score-for-gain
  - id: argument
    prompt: |
      A rival split, of <<"the same node" if same else "a node elsewhere in the tree">>, leaves less weighted impurity in its
      children. Must it have the greater gain? Build the argument, and leave out what is false.
    answer:
      type: order
      steps:
        - {id: own, text: "A parent's impurity depends only on the rows in that node."}
        - id: same
          text: So the two splits <<"start from the same impurity" if same else "may start from different impurities">>.
          after: [own]
        - id: end
          text: Each gain is that start less what is left, so the rival <<"must" if same else "need not">> gain more.
          after: [same]
      decoys:
        - text: So the two splits <<"may start from different impurities" if same else "start from the same impurity">>.
        - text: Each gain is that start less what is left, so the rival <<"need not" if same else "must">> gain more.
        - text: The split that gains more also leads to the better finished tree.
          misconception: greedy-is-optimal
        - text: Each child counts equally, whatever its size.
          misconception: unweighted-children
hints:
  - What is the chance that a row picked at random from the node lands in the first child?
solution: |
  The gain is $P - S$, where the children leave $S = <<(a*L + b*R)/(a + b):formula>>$.

  Within one node, $P$ is fixed before any split is chosen, so for two candidates
  $\text{gain}_1 - \text{gain}_2 = S_2 - S_1$: the least $S$ is the greatest gain. Across nodes $P$ differs, and
  the two rankings can disagree.
---
id: information-gain-in-bits
kind: exercise
topic: decision-trees
title: Information gain with a pure child
lesson: decision-trees#gain
builds_on: [entropy-of-a-node, gini-gain-of-a-split]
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
id: two-candidate-splits
kind: misconception
topic: decision-trees
title: A pure child is not enough
lesson: decision-trees#gain
builds_on: [gini-gain-of-a-split]
minutes: 2
params:
  half: randint(8, 15)
  peel: randint(1, 6)
  wrong: randint(2, 5)
  a: split_score([peel, 0], [half - peel, half])
  b: gini([half - wrong, wrong])
  plain: gini([half - peel, half]) / 2
require:
  - wrong < half / 2 and plain < b and abs(a - b) > 0.01
prompt: |
  A node has <<half>> rows of each class. Two splits are on offer, with these class counts:

  | Split | Left child | Right child |
  |---|---|---|
  | A | <<[peel, 0]>> | <<[half - peel, half]>> |
  | B | <<[half - wrong, wrong]>> | <<[wrong, half - wrong]>> |

  A colleague says: "A's children have impurities 0 and <<2 * plain:.3f>>. B's both have <<b:.3f>>. So A is purer
  on average, and the tree takes A."
parts:
  - id: verdict
    prompt: Which split does a Gini tree take, and is the reasoning sound?
    answer:
      type: choice
      options:
        - text: A, and the reasoning is sound.
          misconception: unweighted-children
        - text: A, but the reasoning is faulty.
          correct: a < b
        - text: B, so the reasoning is faulty.
          correct: b < a
        - text: Either, as they share one parent.
  - id: score
    prompt: What impurity does the tree compute for split A's children together?
    answer:
      type: number
      value: a
      traps:
        - value: plain
          misconception: unweighted-children
solution: |
  A's pure child holds just <<peel>> of the <<2 * half>> rows. Weighted by size, A leaves
  $\frac{<<2 * half - peel>>}{<<2 * half>>} \cdot <<2 * plain:.4f>> = <<a:.4f>>$ and B leaves <<b:.4f>>, so the tree takes <<"A" if a < b else "B">>.

  The plain average, <<plain:.3f>>, would still be about 0.25 even if the pure child held one row in a million.
---
id: best-threshold-of-a-table
kind: exercise
topic: decision-trees
title: The best split of a table
lesson: decision-trees#growing
builds_on: [gini-gain-of-a-split]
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
id: page-scoring-a-split
kind: recall
topic: decision-trees
title: Impurity and the split score
lesson: decision-trees#gain
builds_on: [information-gain-in-bits]
tags: [blank-page]
prompt: |
  From memory: define the two usual measures of a node's impurity, with any conventions that they
  need, and say how a split is scored.
answer:
  type: rubric
  points:
    - Gini impurity is $1 - \sum_k p_k^2$, for class shares $p_k$.
    - Entropy is $-\sum_k p_k \log p_k$.
    - It needs $0 \log 0 = 0$, and a stated base.
    - The children's impurities are weighted by their shares of the rows.
    - The gain is the parent's impurity less that, so the least weighted impurity wins.
  model: |
    With class shares $p_k$, Gini impurity is $1 - \sum_k p_k^2$ and entropy is $-\sum_k p_k \log p_k$,
    taking $0 \log 0 = 0$; base 2 gives bits. A split's score is
    $\frac{n_L}{n} I_L + \frac{n_R}{n} I_R$. Its gain is the parent's impurity less this score, so the
    lowest score is the greatest gain.
solution: |
  Both measures are 0 for a pure node and largest for equal shares. For labels 000111, Gini is 1/2. The
  split into 000 and 111 gains 1/2; the split into 001 and 011 leaves 4/9 and gains 1/18.
