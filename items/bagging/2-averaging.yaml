id: combining-five-leaves
kind: exercise
topic: bagging
title: Votes and mean probabilities
lesson: bagging#bagging
builds_on: [follow-a-row-to-its-leaf]
params:
  p: randint(0, 20, size=5) / 20
  votes: sum(p > 0.5)
  # The two rules seldom disagree by chance, so most draws on which they agree are thrown away.
  keep: bernoulli(0.2)
incidental: [keep]
require:
  - all(p != 0.5) and abs(mean(p) - 0.5) > 0.015
  - votes == 2 or votes == 3
  - keep == 1 or (votes == 3) != (mean(p) > 0.5)
prompt: |
  A new row reaches one leaf in each of a forest's five trees. The shares of class 1 in those leaves
  are <<p>>.
parts:
  - id: count
    prompt: Each tree votes for its leaf's commoner class. How many vote for class 1?
    answer:
      type: integer
      value: votes
  - id: soft
    prompt: Another library combines the shares as a regression forest would. What probability does it give?
    answer:
      type: number
      value: mean(p)
      traps:
        - value: votes / 5
          feedback: That is the share of the votes. Use the leaves' own shares.
  - id: agree
    prompt: The second library says class 1 from 0.5 upward. Does it agree with the majority vote?
    answer:
      type: choice
      shuffle: false
      options:
        - text: They give the same class.
          correct: (count >= 3) == (soft >= 0.5)
        - text: They give different classes.
          correct: (count >= 3) != (soft >= 0.5)
hints:
  - A regression forest takes the plain mean of its trees.
solution: |
  Of the five, <<votes>> are above 0.5, so the vote says class <<1 if votes >= 3 else 0>>. The mean is $<<sum(p)>>/5 = <<mean(p)>>$, which
  says class <<1 if mean(p) > 0.5 else 0>>. The rules can differ because a vote forgets how sure each leaf was. When
  every leaf is pure, as in fully grown trees, they are the same rule.
---
id: variance-of-an-ensemble
kind: exercise
topic: bagging
title: Ensemble variance and its floor
lesson: bagging#variance
builds_on: [terms-of-four-predictors]
params:
  v: randint(2, 16)
  rho: randint(1, 12) / 20
  M: choice([4, 5, 8, 10, 20, 25])
prompt: |
  At one fixed input, over repeated training sets, each of <<M>> trees has a prediction with variance
  <<v>>. Every pair of them has correlation <<rho>>.
parts:
  - id: now
    prompt: What is the variance of their mean?
    answer:
      type: number
      value: ensemble_variance(v, rho, M)
      traps:
        - value: v / M
          misconception: averaging-cancels-everything
        - value: v
          misconception: correlation-makes-bagging-useless
  - id: limit
    prompt: What does it tend to as more such trees are added?
    answer:
      type: number
      value: v * rho
      traps:
        - value: 0
          misconception: averaging-cancels-everything
        - value: v
          misconception: correlation-makes-bagging-useless
hints:
  - Think of each prediction as a part that all the trees share, plus a part of its own.
  - The shared part has variance $\rho\sigma^2$. Only the rest is divided by the number of trees.
solution: |
  $$\sigma^2\left(\rho + \frac{1-\rho}{M}\right) = <<v>>\left(<<rho>> + \frac{<<1 - rho>>}{<<M>>}\right) = <<ensemble_variance(v, rho, M)>>.$$

  More trees remove only the second term, and leave $<<v>> \cdot <<rho>> = <<v * rho>>$.
---
id: variance-of-a-mean-of-trees
kind: derivation
topic: bagging
title: The variance of correlated predictors
lesson: bagging#variance
builds_on: [variance-of-an-ensemble]
params:
  k: choice([1, 1, 2, 3])
  c: choice([1, 1, 5, 7])
prompt: |
  <<"A forest has" if k == 1 else join(["Each of ", k, " forests has"], "")>> $M$ trees. At a fixed input, each tree's prediction has
  variance $<<c*sigma^2:formula>>$, and each pair within a forest has correlation $\rho$.
  <<"" if k == 1 else "The forests were fitted to independent data sets, so trees of different forests are uncorrelated.">>
  You can type the letters as `sigma` and `rho`.
parts:
  - id: pairs
    prompt: |
      The variance of the sum of all $<<k*M:formula>>$ trees adds up all the entries of their covariance matrix. What is the
      total of the entries **off** its diagonal?
    answer:
      type: expression
      value: k * c * M * (M - 1) * rho * sigma^2
      variables: {M: count, rho: probability, sigma: positive}
      traps:
        - value: k * c * M * (M - 1) * rho * sigma^2 / 2
          feedback: Each pair appears twice in the matrix, once on each side of the diagonal.
  - id: average
    prompt: Derive the variance of the **mean** of all $<<k*M:formula>>$ trees, one expression to a line.
    weight: 2
    answer:
      type: steps
      value: c * sigma^2 * (rho + (1 - rho) / M) / k
      variables: {M: count, rho: probability, sigma: positive}
      traps:
        - value: c * sigma^2 / (k * M)
          misconception: averaging-cancels-everything
        - value: c * sigma^2 * (1 + (M - 1) * rho)
          feedback: Dividing a sum by a number divides its variance by the square of that number.
  - id: lowest
    prompt: What is its limit as $M$ grows?
    answer:
      type: expression
      value: c * rho * sigma^2 if k == 1 else c * rho * sigma^2 / k
      variables: {rho: probability, sigma: positive}
      traps:
        - value: c * sigma^2
          misconception: correlation-makes-bagging-useless
hints:
  - A covariance is the correlation times the two standard deviations.
  - For the mean, add the diagonal to the other entries, and divide by the square of the number of trees.
solution: |
  The matrix has $<<k*M:formula>>$ entries of $<<c*sigma^2:formula>>$ on its diagonal, and $<<k*M*(M-1):formula>>$ entries of
  $<<c*rho*sigma^2:formula>>$ off it<<"" if k == 1 else "; the rest are 0">>. So the mean has variance

  $$\frac{<<k*c*M*sigma^2 + k*c*M*(M-1)*rho*sigma^2:formula>>}{<<k^2*M^2:formula>>}$$

  $$= <<c*sigma^2/k:formula>>\left(\rho + \frac{1-\rho}{M}\right),$$

  which falls to $<<c*rho*sigma^2/k:formula>>$. This says nothing of bias, which averaging leaves as it was.
---
id: trees-for-a-target
kind: exercise
topic: bagging
title: How many trees are needed
lesson: bagging#variance
builds_on: [variance-of-an-ensemble]
params:
  v: randint(2, 10)
  rho: randint(1, 8) / 20
  room: randint(3, 30) / 100
  target: round(v * rho + room, 2)
  exact: v * (1 - rho) / room
prompt: |
  At a fixed input, each tree's prediction has variance <<v>>, and every pair has correlation <<rho>>. What
  is the fewest trees whose mean has a variance of at most <<target>>?
answer:
  type: integer
  value: trees_needed(v, rho, target)
  traps:
    - value: trees_needed(v, 0, target)
      misconception: averaging-cancels-everything
    - value: trees_needed(v, rho, target) - 1
      feedback: That many leave the variance just above the target. Round up.
hints:
  - Subtract the variance that no number of trees can remove.
  - What remains of the target must cover $\sigma^2(1-\rho)/M$.
solution: |
  The floor is $<<v>> \cdot <<rho>> = <<v * rho>>$, which leaves <<room>> of the target. So

  $$\frac{<<v>> \cdot <<1 - rho>>}{M} \le <<room>>, \qquad M \ge <<exact>>,$$

  and <<trees_needed(v, rho, target)>> trees are needed. No number of them would reach <<v * rho>> or less.
---
id: trees-that-are-alike
kind: misconception
topic: bagging
title: Bagging under correlation
lesson: bagging#variance
builds_on: [variance-of-an-ensemble]
params:
  rho: 1 if bernoulli(0.3) else randint(6, 17) / 20
  M: choice([5, 10, 20, 50])
  cut: 1 - ensemble_variance(1, rho, M)
require:
  - rho != 0.5
prompt: |
  "At this input our trees have equal variances and a correlation of <<rho>>. So, as far as variance
  goes, we may as well keep one tree instead of <<M>>."
parts:
  - id: removed
    prompt: What fraction of one tree's variance does averaging the <<M>> remove?
    answer:
      type: number
      value: cut
      traps:
        - value: 0
          score: 0
          misconception: correlation-makes-bagging-useless
        - value: 1 - 1 / M
          misconception: averaging-cancels-everything
        - value: 1 - cut
          feedback: That is the fraction that remains.
  - id: useless
    prompt: Is the conclusion right?
    answer:
      type: choice
      options:
        - text: Yes, as averaging works only for independent trees.
          misconception: correlation-makes-bagging-useless
        - text: Yes, as these trees share the whole of their variance.
          correct: rho == 1
          misconception: correlation-makes-bagging-useless
        - text: No, as the part that they do not share is averaged down.
          correct: rho < 1
          misconception: averaging-cancels-everything
        - text: No, as a mean divides any variance by their number.
          misconception: averaging-cancels-everything
solution: |
  The mean keeps a fraction $\rho + (1-\rho)/M$, so it removes
  $(1-\rho)(1 - 1/M) = <<1 - rho>> \cdot <<1 - 1 / M>> = <<cut>>$. With more than one tree, that is zero only at $\rho = 1$.
---
id: a-million-more-trees
kind: misconception
topic: bagging
title: What averaging cannot remove
lesson: bagging#variance
builds_on: [variance-of-an-ensemble]
minutes: 2
params:
  bias: randint(1, 4)
  v: choice([5, 10, 20, 40])
  rho: randint(2, 6) / 10
  noise: randint(1, 5)
  claim: randint(0, 2)
  words: >-
    ["their mistakes cancel, and only the noise is left",
    "the error falls, but stays above the squared bias plus the noise",
    "we still gain nothing over one tree, as they are correlated"][claim]
prompt: |
  At one input, a bagged tree has bias <<bias>> and variance <<v>>, and any two such trees have correlation <<rho>>.
  The noise in the target has variance <<noise>>. A colleague says: "Each tree gets its own bootstrap
  sample. With enough trees <<words>>."
parts:
  - id: limit
    prompt: What does the expected squared error tend to, as the number of trees grows?
    answer:
      type: number
      value: bias^2 + rho * v + noise
      traps:
        - value: noise
          misconception: averaging-cancels-everything
        - value: bias^2 + noise
          misconception: averaging-cancels-everything
        - value: rho * v + noise
          misconception: averaging-cancels-everything
        - value: bias^2 + v + noise
          misconception: correlation-makes-bagging-useless
  - id: verdict
    prompt: How does the colleague's claim fare?
    answer:
      type: choice
      options:
        - {text: It promises too much., correct: claim == 0, misconception: correlation-makes-bagging-useless}
        - {text: It is right as it stands., correct: claim == 1}
        - {text: It promises too little., correct: claim == 2, misconception: averaging-cancels-everything}
  - id: reason
    prompt: Why can two trees with independent bootstrap draws be correlated?
    answer:
      type: choice
      options:
        - text: Both resample one training set, and inherit its quirks.
          correct: true
        - text: Both follow the true signal from one test row to the next.
          misconception: row-correlation-is-rho
        - text: Both always hold the very same 63.2% of the training rows.
          misconception: always-63-percent
        - text: Only by accident, and that fades as more trees are added.
          misconception: averaging-cancels-everything
solution: |
  The bias is common to all the trees, and so is a share <<rho>> of the variance. The limit is
  $<<bias>>^2 + <<rho>> \cdot <<v>> + <<noise>> = <<bias^2 + rho * v + noise>>$.

  That is below one tree's <<bias^2 + v + noise>>, and above the squared bias plus the noise, <<bias^2 + noise>>.

  An unlucky training set misleads every bootstrap sample drawn from it. That is why a forest also draws
  features: to lower the correlation that the bootstrap leaves.
---
id: two-trees-along-a-test-set
kind: misconception
topic: bagging
title: Two different correlations
lesson: bagging#two-correlations
builds_on: [variance-of-an-ensemble]
params:
  s: choice([6, 8, 9, 12, 15, 18])
  v: randint(1, 3)
  M: choice([4, 5, 10, 20])
  rho: choice([0, 0, 0.1, 0.6, 0.7])
  r: (s + rho * v) / (s + v)
incidental: [s]
prompt: |
  In a simulation, each predictor returns the true $f(x)$ plus an error of mean zero and variance <<v>>. Errors at
  different inputs are independent. At any one input, two predictors' errors
  <<"are independent too" if rho == 0 else join(["have correlation ", rho], "")>>. Over the test rows, $f$ has variance <<s>>.

  An analyst correlates two predictors' outputs over those rows, and gets about <<r:.2f>>. She says: "Averaging <<M>> of
  them will remove less than half of the variance."
parts:
  - id: variance
    prompt: At a fixed input, what is the variance of the mean of <<M>> predictors?
    answer:
      type: number
      value: ensemble_variance(v, rho, M)
      traps:
        - value: ensemble_variance(v, r, M)
          rtol: 0.015
          misconception: row-correlation-is-rho
        - value: v
          misconception: correlation-makes-bagging-useless
  - id: reason
    prompt: Is she right?
    answer:
      type: choice
      options:
        - text: Yes, as her figure is the share that averaging leaves.
          misconception: row-correlation-is-rho
        - text: Yes, as most of the error at one input is shared.
          correct: rho > 0.5
          misconception: row-correlation-is-rho
        - text: No, as little or none of the error at one input is shared.
          correct: rho < 0.5
        - text: No, as a mean divides any variance by their number.
          misconception: averaging-cancels-everything
solution: |
  At a fixed input $f(x)$ is a constant, so $\rho = <<rho>>$ and the variance is
  $<<v>>(<<rho>> + <<1 - rho>>/<<M>>) = <<ensemble_variance(v, rho, M)>>$. Averaging removes <<1 - ensemble_variance(1, rho, M):.0%>> of it.

  Across rows, both predictors rise and fall with $f$, so her figure is high whether or not they share their
  errors. Two perfect predictors would score 1.
---
id: correlation-from-two-variances
kind: exercise
topic: bagging
title: Inferring ρ from refits
lesson: bagging#two-correlations
builds_on: [variance-of-an-ensemble]
params:
  v: choice([4, 5, 8, 10, 20])
  M: choice([4, 5, 10])
  rho: randint(2, 12) / 20
  together: round(ensemble_variance(v, rho, M), 6)
  across: randint(80, 95) / 100
prompt: |
  A forest of <<M>> trees is refitted on a great many fresh training sets. At one fixed input, a single
  tree's prediction has variance <<v>>, and the forest's mean has variance <<together>>. Within one fitted
  forest, two trees' predictions over the test rows typically have correlation <<across>>.

  What variance would a forest of very many such trees have at that input?
answer:
  type: number
  value: v * rho
  traps:
    - value: v * across
      misconception: row-correlation-is-rho
    - value: 0
      misconception: averaging-cancels-everything
hints:
  - Two of the three figures were measured at the fixed input.
  - Solve $\sigma^2(\rho + (1-\rho)/M)$ for $\rho$.
solution: |
  From $<<together>> = <<v>>(\rho + (1-\rho)/<<M>>)$,

  $$\rho = \frac{<<M>> \cdot <<together>>/<<v>> - 1}{<<M - 1>>} = <<rho>>,$$

  so the floor is $<<v>> \cdot <<rho>> = <<v * rho>>$. The <<across>> plays no part: it varies the input and not the
  training set, and is high whenever the trees follow the same signal.
---
id: accuracy-of-a-majority
kind: exercise
topic: bagging
title: A majority vote
lesson: bagging#voting
params:
  M: choice([3, 5])
  p: randint(55, 85) / 100
  k: arange((M + 1) // 2, M + 1)
  ways: "[3, 1] if M == 3 else [10, 5, 1]"
  terms: ways * p^k * (1 - p)^(M - k)
prompt: |
  On a two-class task, <<M>> classifiers vote. Each has an accuracy of <<p>>.
parts:
  - id: independent
    prompt: Their errors are independent. What is the chance that the majority is right?
    weight: 3
    answer:
      type: number
      value: majority_accuracy(M, p)
      traps:
        - value: 1 - (1 - p)^M
          feedback: That is the chance that at least one is right. A majority needs <<k[0]>>.
        - value: terms[0]
          feedback: That is the chance of exactly <<k[0]>> right. Larger majorities count too.
  - id: identical
    prompt: What is that chance if, instead, they all err on the same cases?
    answer:
      type: number
      value: p
      traps:
        - value: majority_accuracy(M, p)
          misconception: averaging-cancels-everything
hints:
  - With independent errors, the number of right votes is binomial.
solution: |
  Add $\binom{<<M>>}{k}\, <<p>>^k\, <<1 - p>>^{<<M>>-k}$ over the majorities:

  <<table("Right votes", k, "Chance", round(terms, 4))>>

  The sum is <<majority_accuracy(M, p):.4f>>. With shared errors the vote only repeats one classifier, and scores <<p>>.
  The gain needs both conditions: better than chance, and errors that differ.
---
id: three-independent-voters
kind: derivation
topic: bagging
title: When a majority beats its members
lesson: bagging#voting
builds_on: [accuracy-of-a-majority]
params:
  model: choice(["right", "wrong", "third", "third"])
  k: choice([2, 3, 4, 7, 8, 9])
incidental: [k]
prompt: |
  On a two-class task, three classifiers err independently.
  <<"Each is right with chance $p$." if model == "right" else "Each is **wrong** with chance $p$." if model == "wrong" else join(["The first two are each right with chance $p$, and the third with chance ", k / 10, "."], "")>>
  Take $0 < p < 1$.
parts:
  - id: majority
    prompt: Derive the chance that their majority is right, one expression to a line. End with it multiplied out, in powers of $p$.
    weight: 2
    answer:
      type: steps
      value: >-
        3 * p^2 - 2 * p^3 if model == "right" else 1 - 3 * p^2 + 2 * p^3 if model == "wrong" else
        k * p / 5 + (5 - k) * p^2 / 5
      variables: {p: probability}
      traps:
        - value: >-
            3 * p^2 * (1 - p) if model == "right" else 3 * p * (1 - p)^2 if model == "wrong" else
            k * p / 5 + (5 - k) * p^2 / 5 - k * p^2 / 10
          feedback: The majority is also right when all three are.
        - value: >-
            1 - (1 - p)^3 if model == "right" else 1 - p^3 if model == "wrong" else
            1 - (1 - p)^2 * (10 - k) / 10
          feedback: One right vote is not enough.
  - id: condition
    prompt: When does the majority beat the first classifier alone?
    answer:
      type: choice
      options:
        - text: For every such $p$
          correct: model == "third" and k > 5
          misconception: averaging-cancels-everything
        - text: Just when $p > 1/2$
          correct: model == "right"
        - text: Just when $p < 1/2$
          correct: model == "wrong"
        - text: For no such $p$
          correct: model == "third" and k < 5
hints:
  - Begin with the chance of exactly two right votes plus the chance of three, in one line.
  - For the second part, subtract the first classifier's accuracy from your result, and factor.
solution: |
  <<"Two are right in three ways, or all three are:" if model != "third" else "The first two are both right, or they disagree and the third is right:">>

  $$<<3*p^2*(1-p) + p^3 if model == "right" else 3*(1-p)^2*p + (1-p)^3 if model == "wrong" else p^2 + (k/5)*p*(1-p):formula>>$$

  $$= <<3*p^2 - 2*p^3 if model == "right" else 1 - 3*p^2 + 2*p^3 if model == "wrong" else (k/5)*p + ((5-k)/5)*p^2:formula>>.$$

  Less the first classifier's accuracy, this is
  $<<p*(1-p)*(2*p-1) if model == "right" else p*(1-p)*(1-2*p) if model == "wrong" else ((k-5)/5)*p*(1-p):formula>>$.
  <<"Its sign does not depend on $p$: the third voter only breaks ties, and helps just when it beats a coin." if model == "third" else "That is positive just when each voter beats chance. Voting amplifies an edge in either direction.">>
---
id: page-why-averaging-helps
kind: recall
topic: bagging
title: Why many learners beat one
lesson: bagging#variance
builds_on: [variance-of-an-ensemble, accuracy-of-a-majority]
tags: [blank-page]
prompt: |
  From memory: give the variance of the mean of $M$ predictors, with its assumptions and its limit. What
  becomes of the bias? Then say when a majority vote turns weak classifiers into a strong one.
answer:
  type: rubric
  points:
    - The variance is $\sigma^2(\rho + (1-\rho)/M)$.
    - It assumes equal variances and a common correlation, at a fixed input, over repeated training.
    - It falls to $\rho\sigma^2$, and the bias stays.
    - On a two-class task, each voter must beat chance.
    - The voters must be many, with independent errors.
  model: |
    At a fixed input, let each predictor have variance $\sigma^2$ over repeated training, and each pair
    correlation $\rho$. Their mean has variance $\sigma^2(\rho + (1-\rho)/M)$, which falls to
    $\rho\sigma^2$; its bias is unchanged. On a two-class task, if voters each beat chance by some margin
    and their errors are independent, the majority's accuracy tends to 1 as their number grows.
solution: |
  Trees fitted to one data set never have independent errors, so real forests level off short of that promise.
