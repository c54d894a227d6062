id: designing-a-forest
kind: misconception
topic: bagging
title: Depth and feature draws in a forest
lesson: bagging#forests
builds_on: [ways-to-build-an-ensemble]
params:
  d: choice([16, 25, 36, 49, 64])
  m: int(sqrt(d))
  deep: bernoulli(0.5)
  anew: bernoulli(0.5)
prompt: |
  A tutorial says: "A random forest is many <<"deep" if deep else "very shallow">> trees. With <<d>> features, each
  <<"split" if anew else "tree">> is handed <<m>> of them at random, and works with those." Compare this with a standard
  forest that offers <<m>> features.
parts:
  - id: verdict
    prompt: What does the tutorial get right?
    answer:
      type: choice
      shuffle: false
      options:
        - {text: Both the depth and the features, correct: deep and anew}
        - {text: The depth only, correct: deep and not anew}
        - {text: The features only, correct: anew and not deep}
        - {text: Neither, correct: not deep and not anew}
  - id: most
    prompt: At most how many different features can one large tree of the standard forest use?
    answer:
      type: integer
      value: d
      traps:
        - value: m
          misconception: features-once-per-tree
  - id: depth
    prompt: What should guide the depth of its trees?
    answer:
      type: choice
      options:
        - text: Averaging lowers variance, but leaves the bias.
          correct: true
        - text: Averaging lowers bias, but leaves the variance.
          misconception: forests-use-shallow-trees
        - text: No setting can make a forest overfit.
          misconception: forests-cannot-overfit
solution: |
  A forest draws <<m>> features anew at **every split**, so a large tree can use all <<d>>. One draw for each
  tree is the random subspace method, or random patches if rows are sampled too.

  The mean of many trees has the bias of one, with less variance. So they are normally grown deep.
---
id: a-useful-feature-on-offer
kind: exercise
topic: bagging
title: The chance that a feature is offered
lesson: bagging#forests
builds_on: [ways-to-build-an-ensemble]
params:
  d: randint(8, 20)
  m: randint(2, 5)
  s: randint(2, 4)
prompt: |
  A standard random forest has <<d>> features, and offers a split <<m>> of them, drawn without replacement.
parts:
  - id: either
    prompt: Two of the features are useful. What is the chance that the root is offered at least one of them?
    answer:
      type: number
      value: offer_chance(d, m, 2)
      traps:
        - value: 2 * m / d
          feedback: That counts twice the draws that hold both features.
  - id: path
    prompt: A path has <<s>> splits. What is the chance that one given feature is on offer at one or more of them?
    answer:
      type: number
      value: 1 - (1 - m / d)^s
      traps:
        - value: m / d
          misconception: features-once-per-tree
hints:
  - In both parts, find the chance of the opposite event.
solution: |
  The root misses the first useful feature with chance $<<d - m>>/<<d>>$, and then the second with chance
  $<<d - m - 1>>/<<d - 1>>$. One minus their product is <<offer_chance(d, m, 2):.4f>>.

  Every split draws anew, so a given feature is offered somewhere on the path with chance
  $1 - (<<d - m>>/<<d>>)^{<<s>>} = <<1 - (1 - m / d)^s:.4f>>$.
---
id: comparing-two-forests-at-a-point
kind: misconception
topic: bagging
title: Lower correlation, weaker trees
lesson: bagging#trade
builds_on: [a-million-more-trees]
minutes: 2
params:
  v: choice([4, 6, 8, 10])
  rho: randint(4, 7) / 10
  w: v + randint(1, 6)
  r: randint(1, 3) / 10
  b: choice([0.5, 1, 1.5, 2])
  first: v * rho
  second: b^2 + w * r
require:
  - abs(first - second) > 0.2
prompt: |
  Two very large forests are studied at one input, over repeated training sets. B offers fewer features at each split.

  <<table("Forest", ["A", "B"], "Bias", [0, b], "Variance of one tree", [v, w], "Correlation", [rho, r])>>

  "B's trees are much less correlated. B is the better forest here."
parts:
  - id: errors
    prompt: Leaving out the noise, what is each forest's expected squared error at this input? Give [A, B].
    answer:
      type: array
      value: "[first, second]"
      traps:
        - value: "[first, w * r]"
          misconception: averaging-cancels-everything
        - value: "[v, b^2 + w]"
          misconception: correlation-makes-bagging-useless
  - id: verdict
    prompt: How does the claim fare?
    answer:
      type: choice
      options:
        - text: B is better, and its lower correlation proves it.
          misconception: lower-correlation-is-better
        - text: B is better, but its correlation alone did not prove it.
          correct: second < first
        - text: A is better, in spite of its higher correlation.
          correct: first < second
solution: |
  A very large forest has error $\text{bias}^2 + \rho\sigma^2$. For A that is $<<rho>> \cdot <<v>> = <<first>>$; for B,
  $<<b>>^2 + <<r>> \cdot <<w>> = <<second>>$. Here <<"B" if second < first else "A">> wins. Offering fewer features moved all three terms,
  and the correlation is only one of them.
---
id: turning-down-the-features
kind: diagnosis
topic: bagging
title: Correlation and accuracy as fewer features are offered
lesson: bagging#trade
builds_on: [a-useful-feature-on-offer]
params:
  # The odds even out the causes whose evidence is often thrown away.
  cause: '"crowded" if bernoulli(0.72) else choice(["denied", "outvoted", "outvoted"])'
  # Each setting goes with two causes, so the evidence has to be read.
  least: 1 if cause == "denied" else (4 if cause == "outvoted" else choice([1, 4]))
  offered: "[12, 6, 3, 1] if least == 1 else [12, 9, 6, 4]"
  run: >-
    paired_offers(linear_classes(concat([[3], zeros(11)]) if cause != "crowded" else
    concat([[2.2], 1.2 * ones(11)]), 0.7, 200, 400), offered, 12, 4)
  accuracy: mean(run.accuracy, axis=0)
  correlation: mean(run.correlation, axis=0)
  change: run.accuracy[:, -1] - run.accuracy[:, 0]
require:
  - correlation[0] - correlation[-1] > 0.15
  - cause != "denied" or (mean(change) < -0.12 and max(change) <= 0)
  - cause != "outvoted" or max(abs(change)) < 0.015
  - cause != "crowded" or (mean(change) > 0.035 and min(change) > 0)
figures:
  curves:
    title: Means of four paired repeats
    x: Features on offer
    y: Correlation, or accuracy
    series:
      - {type: line, label: Correlation between stumps, x: offered, y: "round(correlation, 3)"}
      - {type: line, label: Test accuracy, x: offered, y: "round(accuracy, 3)"}
prompt: |
  Twelve bagged stumps average their leaf probabilities. The data have 12 features, and each stump is
  offered a random few. Every setting gets the same bootstraps.

  <<curves>>

  Going from 12 on offer to <<least>> changed the test accuracy by <<round(change, 3)>> in the four repeats.
parts:
  - id: reading
    prompt: What best explains the result at <<least>>?
    answer:
      type: choice
      options:
        - text: Most stumps are denied the one useful feature, and fit noise.
          correct: cause == "denied"
        - text: The stumps differ more, but those with signal still decide.
          correct: cause == "outvoted"
        - text: Useful features that the best one crowded out now get a say.
          correct: cause == "crowded"
        - text: The correlation is lower, which itself proves a better model.
          misconception: lower-correlation-is-better
  - id: remedy
    prompt: What should you conclude about offering <<least>>?
    answer:
      type: choice
      options:
        - text: It costs accuracy here, so offer more features.
          correct: cause == "denied"
        - text: It makes no clear difference to accuracy here.
          correct: cause == "outvoted"
        - text: It helps here, so confirm that on fresh rows.
          correct: cause == "crowded"
        - text: Go as low as possible, to minimise the correlation.
          misconception: lower-correlation-is-better
hints:
  - The correlation falls in every case. Look at what the accuracy does, and whether all four repeats agree.
solution: |
  The correlation fell from <<correlation[0]:.2f>> to <<correlation[-1]:.2f>>, and the accuracy went from <<accuracy[0]:.3f>> to <<accuracy[-1]:.3f>>.
  <<"Both fell together. Only one feature was useful, and a stump saw it one time in twelve. The stumps differ because they fit noise." if cause == "denied" else "">>
  <<"Only one feature was useful, and about a third of the stumps still saw it. The others predict near 0.5 on both sides, so they lower the correlation and hardly move the decision." if cause == "outvoted" else "">>
  <<"All twelve features were useful, one more than the rest. With all on offer, the stumps kept choosing the same few; with fewer, the ensemble drew on more of them." if cause == "crowded" else "">>

  Offering fewer features trades each tree's strength for diversity. The correlation falls whether the trade pays or not.
---
id: what-more-trees-promise
kind: misconception
topic: bagging
title: Can a forest overfit?
lesson: bagging#depth
builds_on: [distinct-rows-in-a-sample]
minutes: 2
params:
  flip: choice([10, 15, 20, 25, 30])
  q: flip / 100
  once: bernoulli(0.6)
prompt: |
  A two-class data set has only a few hundred possible inputs, and each appears
  **<<"once" if once else "a thousand times">>** in training. Whenever a label is recorded, it is flipped with
  chance <<flip>>%, independently. A very large forest of fully grown trees votes on the class, and is tested on the
  same inputs with newly recorded labels.
parts:
  - id: behaviour
    prompt: Take a training row whose label was flipped. What does the forest predict at its input?
    answer:
      type: choice
      options:
        - text: The flipped label, as it decides its leaf in most trees.
          correct: once == 1
        - text: The true class, as the other rows in its leaf outvote it.
          correct: not once
        - text: The true class, as a forest with enough trees cannot overfit.
          misconception: forests-cannot-overfit
        - text: The true class, as most trees never drew that row.
          misconception: in-bag-for-out-of-bag
        - text: The true class, as the trees' mistakes cancel out.
          misconception: averaging-cancels-everything
  - id: error
    prompt: What is its expected test error, as a fraction?
    answer:
      type: number
      value: 2 * q * (1 - q) if once else q
      traps:
        - value: q if once else 0
          misconception: forests-cannot-overfit
solution: |
  <<"About 63% of the trees drew the row, and a fully grown tree returns the label that it saw. So the vote repeats every training label, and is wrong when just one of the two recordings was flipped." if once else "No split can part rows with the same input, so each leaf holds about a thousand labels, most of them true. The forest says the true class, and is wrong only when the new label is flipped.">>

  With each input seen once the error is $2 \cdot <<q>> \cdot <<1 - q>> = <<2 * q * (1 - q)>>$; with the true class it is <<q>>.
  What protects a forest from noise is having several rows in a leaf. Adding trees neither causes overfitting nor cures it.
---
id: a-forest-that-disappoints
kind: diagnosis
topic: bagging
title: What holds a forest back
lesson: bagging#depth
builds_on: [designing-a-forest]
params:
  cause: choice(["shallow", "shallow", "shallow", "noise", "few", "few"])
  run: forest_experiment(5 if cause == "few" else 24, 1 if cause == "shallow" else 20, 0.22 if cause == "noise" else 0)
  late: run.test[-1] - run.test[-3]
require:
  - cause != "shallow" or (run.train[-1] < 0.82 and run.train[-1] - run.test[-1] < 0.08 and abs(late) < 0.02)
  - cause != "noise" or (run.train[-1] > 0.98 and run.test[-1] < 0.72 and abs(late) < 0.015)
  - cause != "few" or (run.train[-1] > 0.95 and late > 0.025 and run.test[2] - run.test[0] > 0.025)
figures:
  curves:
    title: Accuracy as trees are added
    x: Trees
    y: Accuracy
    series:
      - {type: line, label: Training, x: run.sizes, y: "round(run.train, 3)"}
      - {type: line, label: Validation, x: run.sizes, y: "round(run.test, 3)"}
prompt: |
  A random forest reaches a validation accuracy of <<run.test[-1]:.2f>>, and its owner had hoped for more. The
  training and validation rows come from one population, with two equally common classes.

  <<curves>>
parts:
  - id: reading
    prompt: Which explanation fits best?
    answer:
      type: choice
      options:
        - text: The trees are too simple, and share the same bias.
          correct: cause == "shallow"
        - text: The trees memorise noise that averaging does not remove.
          correct: cause == "noise"
        - text: The trees are too few for their average to have settled.
          correct: cause == "few"
        - text: The validation rows are at fault, as forests cannot overfit.
          misconception: forests-cannot-overfit
  - id: remedy
    prompt: What would you try first?
    answer:
      type: choice
      options:
        - text: Let the trees grow deeper.
          correct: cause == "shallow"
        - text: Check the labels, and try larger leaves.
          correct: cause == "noise"
        - text: Add many more trees of the same kind.
          correct: cause == "few"
          misconception: averaging-cancels-everything
        - text: Cut every tree to a stump, as forests expect.
          misconception: forests-use-shallow-trees
hints:
  - Can the forest fit its own training rows? Has the validation curve levelled off?
solution: |
  The full forest scores <<run.train[-1]:.2f>> in training and <<run.test[-1]:.2f>> in validation.
  <<"It cannot even fit its own rows, and the curve has levelled off. These were stumps. Averaging leaves their bias, so they need depth." if cause == "shallow" else "">>
  <<"It fits every training label, while validation has levelled off far below. Here 22% of all labels were flipped, which also caps the validation score near 0.78. Larger leaves may recover part of the gap; more trees will do little." if cause == "noise" else "">>
  <<"The trees are deep enough to fit their rows, and validation accuracy is still climbing after only five. More trees are the cheap first step." if cause == "few" else "">>
---
id: page-random-forest
kind: recall
topic: bagging
title: What a forest adds
lesson: bagging#forests
builds_on: [designing-a-forest]
tags: [blank-page]
prompt: |
  From memory: how does a random forest differ from bagged trees? What does that gain and cost, and how
  is the balance found? How deep are its trees, and how does it predict?
answer:
  type: rubric
  points:
    - A random subset of the features is drawn anew at each split.
    - That makes the trees less correlated.
    - It can weaken each tree, so the number offered is tuned on held-out data.
    - The trees are normally deep, since averaging cuts variance and not bias.
    - It votes on classes (or averages their probabilities), and averages in regression.
  model: |
    Besides its own bootstrap sample, each tree gets a fresh random subset of features at every split. The
    trees then rely less on the same strong features, and are less correlated; but a split may be denied
    what it needs, so each is weaker. Validation decides the balance. The trees are grown deep, for low
    bias. The forest votes on classes, or averages their probabilities, and averages in regression.
solution: |
  A forest trades strength for diversity. Lower correlation is the means; only held-out loss shows success.
