id: follow-a-row-to-its-leaf
kind: exercise
topic: decision-trees
title: A leaf's probability, and the decision on it
lesson: decision-trees#leaves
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
    prompt: What probability of cancelling does the tree give her?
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
id: measures-used-with-trees
kind: recall
topic: decision-trees
title: Impurities and importances
lesson: decision-trees#impurity
minutes: 2
params:
  described: >-
    ["$1 - \sum_k p_k^2$", "$-\sum_k p_k \log_2 p_k$", "$-\sum_k p_k \ln p_k$",
    "A node's impurity less the weighted impurity of its children",
    "Credits a column with its gains on the training rows",
    "Credits a column with the held-out score lost when it is shuffled",
    "A few changed rows give a quite different tree"]
  names: >-
    ["Gini impurity", "Entropy in bits", "Entropy in nats", "Gain", "Impurity importance",
    "Permutation importance", "Instability"]
  pick: sample(7, 6)
prompt: Match each description to what it describes. Here $p_k$ is the share of class $k$ in a node.
answer:
  type: match
  pairs:
    - {left: "<<described[pick[0]]>>", right: "<<names[pick[0]]>>"}
    - {left: "<<described[pick[1]]>>", right: "<<names[pick[1]]>>"}
    - {left: "<<described[pick[2]]>>", right: "<<names[pick[2]]>>"}
    - {left: "<<described[pick[3]]>>", right: "<<names[pick[3]]>>"}
  decoys: ["<<names[pick[4]]>>", "<<names[pick[5]]>>", Causal effect]
solution: |
  Gini impurity and entropy score nodes: base 2 gives bits, and base $e$ nats. A gain scores a split. The
  importances score columns, by training gains or by a held-out shuffle, and neither measures a causal
  effect. Instability is a tree's sensitivity to its sample.
---
id: gini-of-a-node
kind: exercise
topic: decision-trees
title: Gini impurity of three classes
lesson: decision-trees#impurity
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
id: gini-for-two-classes
kind: derivation
topic: decision-trees
title: Binary Gini impurity
lesson: decision-trees#impurity
builds_on: [gini-of-a-node]
params:
  case: randint(0, 3)
  k: randint(2, 5)
  held: >-
    ["a share $x$ of the rows are positive", "there are $x$ positive rows for each negative one",
    "$x$ of its ten rows are positive", "there are $x$ positive rows for every "][case]
prompt: |
  Draw two rows from a node, with replacement. Its Gini impurity is the chance that their classes
  differ. There are two classes, and <<held>><<k if case == 3 else "">><<" negative ones" if case == 3 else "">>.
parts:
  - id: formula
    prompt: Derive the impurity in terms of $x$. Start from that definition, one expression to a line, and simplify.
    weight: 2
    answer:
      type: steps
      value: 2 * x * (1 - x) if case == 0 else 2 * x / (x + 1)^2 if case == 1 else x * (10 - x) / 50 if case == 2 else 2 * k * x / (x + k)^2
      variables: {x: positive}
      traps:
        - value: 1 - (2 * x * (1 - x) if case == 0 else 2 * x / (x + 1)^2 if case == 1 else x * (10 - x) / 50 if case == 2 else 2 * k * x / (x + k)^2)
          misconception: purity-for-impurity
        - value: x * (1 - x) if case == 0 else x / (x + 1)^2 if case == 1 else x * (10 - x) / 100 if case == 2 else k * x / (x + k)^2
          feedback: That is the chance of a positive and then a negative. The other order differs too.
  - id: peak
    prompt: At which $x$ is the impurity largest?
    answer:
      type: number
      value: "[0.5, 1, 5, k][case]"
hints:
  - Write the share of each class in terms of $x$. Then take one minus the chance that the classes agree.
solution: |
  With a share $p$ of positives,

  $$1 - p^2 - (1-p)^2 = 2p - 2p^2 = 2p(1-p).$$

  Here $p = <<x if case == 0 else x/(x + 1) if case == 1 else x/10 if case == 2 else x/(x + k):formula>>$, which gives

  $$<<1 - x^2 - (1 - x)^2 if case == 0 else 1 - (x^2 + 1)/(x + 1)^2 if case == 1 else 1 - (x^2 + (10 - x)^2)/100 if case == 2 else 1 - (x^2 + k^2)/(x + k)^2:formula>>
  = <<2*x*(1 - x) if case == 0 else 2*x/(x + 1)^2 if case == 1 else x*(10 - x)/50 if case == 2 else 2*k*x/(x + k)^2:formula>>.$$

  The slope in $p$, $2 - 4p$, is zero at $p = 1/2$, that is at $x = <<[0.5, 1, 5, k][case]>>$. The impurity is then $1/2$.
---
id: entropy-of-a-node
kind: exercise
topic: decision-trees
title: Entropy with an empty class
lesson: decision-trees#impurity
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
