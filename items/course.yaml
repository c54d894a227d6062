id: ml-foundations
title: Foundations of machine learning

topics:
  logistic-regression:
    title: Logistic regression
    lesson: logistic-regression/lesson.md
  thresholds:
    title: Thresholds and costs
    lesson: thresholds/lesson.md
    prerequisites: [logistic-regression]
  regularization:
    title: Regularization
    lesson: regularization/lesson.md
  bias-variance:
    title: Bias and variance
    lesson: bias-variance/lesson.md
    prerequisites: [regularization]
  decision-trees:
    title: Decision trees
    lesson: decision-trees/lesson.md
  bagging:
    title: Bagging and forests
    lesson: bagging/lesson.md
    prerequisites: [decision-trees, bias-variance]
  adaboost:
    title: AdaBoost
    lesson: adaboost/lesson.md
    prerequisites: [bagging]
  gradient-boosting:
    title: Gradient boosting
    lesson: gradient-boosting/lesson.md
    prerequisites: [adaboost, logistic-regression]

misconceptions:
  sigmoid-for-its-range:
    title: The sigmoid is chosen only for its range
    lesson: logistic-regression#sigmoid
    correction: |
      Many increasing curves stay inside $(0, 1)$: the normal distribution function is one. What
      singles out the sigmoid is the assumption that the **log odds** are linear in the features.
      Solve $\ln\frac{p}{1-p} = z$ for $p$, and the sigmoid is what you get.
  squared-error-is-meaningless:
    title: Squared error means nothing for classification
    lesson: logistic-regression#brier
    correction: |
      The mean of $(p-y)^2$ is the Brier score. It is a proper rule: its expected value is least
      when $p$ is the true probability. Its drawback is in training. Through a sigmoid it is not
      convex in the weights, and its gradient fades on confident mistakes.
  sigmoid-means-calibrated:
    title: Any score put through a sigmoid is calibrated
    lesson: logistic-regression#calibration
    correction: |
      A sigmoid puts any number between 0 and 1. Calibration is a claim about data: of the cases
      given 0.8, about 80% are positive. $\sigma(z)$ and $\sigma(10z)$ rank cases alike, and cannot
      both be calibrated. Check on held-out data, and recalibrate if need be.
  convex-means-a-minimum:
    title: A convex loss must have a minimiser
    lesson: logistic-regression#optimum
    correction: |
      Convexity says that any local minimum is global, not that there is one: $e^{-w}$ is convex
      and falls for ever. On separable data, scaling up the weights always lowers cross-entropy.
      An L2 penalty restores a finite minimiser.
  odds-as-probability:
    title: Odds treated as a probability
    lesson: logistic-regression#weights
    correction: |
      Odds are $p/(1-p)$, and $p = \text{odds}/(1+\text{odds})$. An odds ratio multiplies the odds,
      not the probability: doubling the odds takes $p = 0.5$ to $2/3$, not to 1.
  odds-as-log-odds:
    title: Odds confused with log odds
    lesson: logistic-regression#log-odds
    correction: |
      The logit $z$ is the natural logarithm of the odds, so the odds are $e^z$. A weight **adds** to
      the log odds, and therefore **multiplies** the odds by $e^w$ for each unit of its feature.
  loss-ignores-the-label:
    title: Every case scored as if it were positive
    lesson: logistic-regression#cross-entropy
    correction: |
      Cross-entropy charges for the probability given to what happened: $-\ln p$ when $y = 1$, but
      $-\ln(1-p)$ when $y = 0$. Both kinds of case count.
  mean-factor-dropped:
    title: A sum where the loss is a mean
    lesson: logistic-regression#cross-entropy
    correction: |
      A mean loss carries $1/n$, and so do its gradient and everything derived from it. Dropping
      the factor makes a step $n$ times too long, or a penalty $n$ times too weak beside the loss.
  gradient-sign-reversed:
    title: The gradient's sign reversed
    lesson: logistic-regression#descent
    correction: |
      The gradient points uphill, and is built from prediction minus target. Descent subtracts it:
      $w \leftarrow w - \eta \nabla L$. As a check, a prediction that is too low must rise.
  sigmoid-slope-misplaced:
    title: The sigmoid's slope kept or lost in the wrong loss
    lesson: logistic-regression#gradient
    correction: |
      The chain rule brings in $dp/dz = p(1-p)$ for both losses. In cross-entropy it cancels against
      the derivative of the logarithm, leaving $p - y$. In the Brier score nothing cancels it:
      the slope is $2(p-y)p(1-p)$, which fades as $p$ nears 0 or 1.
  threshold-is-always-half:
    title: The threshold is always 0.5
    lesson: thresholds#one-half
    correction: |
      One half minimises expected cost only when the two errors cost the same and $p$ is calibrated.
      In general, act when $p \ge C_{fp}/(C_{fp}+C_{fn})$. A recall to reach, or a limit on alerts,
      gives yet another threshold.
  half-needs-balance:
    title: A threshold of 0.5 needs balanced classes
    lesson: thresholds#one-half
    correction: |
      A probability that is calibrated for deployment already contains the prevalence. With equal
      costs, 0.5 is right even when 1% of cases are positive: few cases will reach it, as they
      should. If that seems to miss too much, your costs are not equal.
  swapped-costs:
    title: The costs swapped
    lesson: thresholds#costs
    correction: |
      Acting risks a false alarm, at an expected cost of $C_{fp}(1-p)$. Waiting risks a miss, at
      $C_{fn}\,p$. So the threshold is $C_{fp}/(C_{fp}+C_{fn})$, and the total cost is
      $C_{fp}\,FP + C_{fn}\,FN$. As a check, dearer misses must **lower** the threshold.
  precision-only-rises:
    title: Precision only rises with the threshold
    lesson: thresholds#rates
    correction: |
      Raising the threshold removes alerts, so recall and the false positive rate never rise.
      Precision is a ratio of two shrinking counts. It falls whenever the alerts removed were more
      often right than those that remain, and is undefined once none remain.
  cost-formula-on-raw-scores:
    title: The cost formula applied to uncalibrated scores
    lesson: thresholds#raw-scores
    correction: |
      The formula compares expected costs, so it needs $p$ to be the real chance of a positive where
      the model is used. For any other score, calibrate first, or count the cost of each candidate
      threshold on validation data.
  tie-does-not-act:
    title: A score equal to the threshold left out
    lesson: thresholds#counts
    correction: |
      The rule in this course is score $\ge t$: a case exactly at the threshold raises an alert.
      Conventions differ, so check which one is stated whenever a score can equal the threshold.
  rate-denominators-mixed:
    title: A rate divided by the wrong total
    lesson: thresholds#rates
    correction: |
      Precision is $TP/(TP+FP)$, a share of the **alerts**. Recall is $TP/(TP+FN)$, a share of the
      **positives**. The false positive rate is $FP/(FP+TN)$, a share of the **negatives**.
  base-rate-ignored:
    title: The prevalence left out of precision
    lesson: thresholds#prevalence
    correction: |
      TPR and FPR are rates within a class, so neither knows how large the classes are. Turn them
      into counts first. When negatives outnumber positives 1,000 to 1, an FPR of 1% gives about
      ten false alerts for every positive case.
  metric-knows-the-costs:
    title: Accuracy or a curve settles the decision
    lesson: thresholds#curves
    correction: |
      Accuracy prices both errors alike, and ROC and PR curves price neither. Two policies of equal
      accuracy can differ many times over in cost. State the goal, then compare counts of false
      alarms and misses against it.
  test-set-can-tune:
    title: A choice made on the data that judges it
    lesson: thresholds#choosing
    correction: |
      The best of many tries on one sample is partly luck, so that sample flatters it. Choose on
      validation data, freeze the choice, and let the test set see it once.
  ridge-never-zero:
    title: Ridge never gives an exact zero
    lesson: regularization#zeros
    correction: |
      Ridge has no interval that it maps to zero, so zeros are rare, but they happen. With
      orthonormal features its weight is $c/(1+\lambda)$, exactly zero when $c = 0$. Lasso differs
      in giving zero for the whole range $|c| \le \lambda$.
  selected-means-causal:
    title: A selected feature is a cause
    lesson: regularization#selection
    correction: |
      Lasso keeps what helps it predict in this sample. That may be a cause, an effect, or a proxy
      for either, and a true cause may be dropped in favour of its near-copy. A causal claim needs
      an experiment, or assumptions that the fit cannot supply.
  lambda-is-portable:
    title: The same λ is the same strength everywhere
    lesson: regularization#libraries
    correction: |
      A penalty's strength is relative to the loss beside it. Libraries differ in summing or
      averaging the loss, and in factors of one half. Rescale one objective until its loss matches
      the other's, then compare the penalties.
  scaling-always-required:
    title: Standardising is always required
    lesson: regularization#standardising
    correction: |
      Standardising says that one standard deviation of any feature should cost the same. That is a
      good default, not a law. If features share a unit in which equal effects should cost equally,
      leave them. Unpenalised least squares predicts the same either way.
  scaling-never-matters:
    title: The scale of a feature never matters
    lesson: regularization#scaling
    correction: |
      Multiply a feature by $k$ and the same predictions need a weight $k$ times smaller. Its L1
      penalty is divided by $|k|$ and its L2 penalty by $k^2$. Under a penalty, the choice of
      units changes the fit.
  scaler-sees-held-out-rows:
    title: A scaler may be fitted on held-out rows
    lesson: regularization#standardising
    correction: |
      A scaler is part of the model. Fit it on the training rows alone, anew in each fold, and apply
      those same numbers to the held-out rows. Otherwise the score describes a procedure that you
      cannot run on future cases.
  penalties-confused:
    title: The L1 and L2 penalties confused
    lesson: regularization#zeros
    correction: |
      L1 charges $\lambda|w|$: it pulls with constant force, subtracts a fixed amount, and gives
      zeros. L2 charges $\lambda w^2/2$: its pull fades with the weight, so it shrinks in proportion.
  lasso-only-selects:
    title: Lasso leaves the weights it keeps unshrunk
    lesson: regularization#zeros
    correction: |
      The L1 penalty pulls on every weight that is not zero. The soft threshold
      $\operatorname{sign}(c)\max(|c|-\lambda, 0)$ removes the small entries **and** moves each of
      the others $\lambda$ closer to zero.
  shrinks-past-zero:
    title: Shrinking carried past zero
    lesson: regularization#zeros
    correction: |
      The L1 penalty pulls towards zero from both sides, so it cannot push a weight through zero.
      Shrink the size, stop at zero, then restore the sign.
  penalty-tuned-on-training-loss:
    title: The penalty chosen by training error
    lesson: regularization#tuning
    correction: |
      A stronger ridge or lasso penalty never lowers the training error, so that error always votes
      for $\lambda = 0$. Choose by validation, with the unpenalised fit as a baseline.
  gap-is-the-diagnosis:
    title: A wide gap proves high variance
    lesson: bias-variance#wide-gap
    correction: |
      A gap shows only that the model does worse on the validation rows. An unrepresentative
      validation set, a shifted distribution, preprocessing that differs, and a leak all look the
      same. Rule them out before you buy data or shrink the model.
  data-removes-bias:
    title: More data removes a model family's bias
    lesson: bias-variance#more-rows
    correction: |
      With more rows, a fit settles on the best member of its family. If the truth is a curve and
      the family is straight lines, that member is still wrong. Only a richer family or better
      features lower this floor.
  data-useless-under-bias:
    title: More data does nothing for a biased model
    lesson: bias-variance#more-rows
    correction: |
      A biased model has estimation variance too, and more rows cut it. They also cover inputs that
      a small sample missed. The error falls towards the floor of bias² plus noise, though not
      below it.
  curves-always-improve:
    title: A learning curve must improve at every step
    lesson: bias-variance#one-curve
    correction: |
      One curve is one noisy sample: a few unlucky rows can make a larger fit worse. Repeat it over
      splits, and judge the average and the spread. Training error, for its part, usually **rises**
      as rows are added.
  curve-shows-the-terms:
    title: A learning curve measures bias and variance
    lesson: bias-variance#curves
    correction: |
      A learning curve shows losses. The gap is not the variance, and the training error is not the
      bias. The terms are defined over repeated training sets and against the true function, and
      one curve gives you neither.
  every-loss-splits:
    title: Every loss splits into bias², variance and noise
    lesson: bias-variance#other-losses
    correction: |
      The split comes from expanding a square, whose cross terms vanish when the noise has mean zero
      and is independent of the training set. Absolute error and 0–1 loss have no such sum: under
      0–1 loss, more variance can even lower the error.
  bias-not-squared:
    title: Bias added without being squared
    lesson: bias-variance#terms
    correction: |
      Bias is in the units of the target, and may be negative. Expected squared error, variance and
      noise are in squared units, so the term that joins them is bias².
  noise-left-out:
    title: The noise left out of the error
    lesson: bias-variance#decomposition
    correction: |
      A new label carries noise that no model can predict. Even the true function has an expected
      squared error equal to the noise variance, so that term is always part of the total.
  variance-about-the-truth:
    title: Variance measured about the truth
    lesson: bias-variance#terms
    correction: |
      Variance is the spread of predictions about **their own mean**, over training sets. Their mean
      squared distance from the truth is variance plus bias², so using it counts the bias twice.
  unweighted-children:
    title: Averaging the children without weights
    lesson: decision-trees#gain
    correction: >-
      Weight each child's impurity by its share of the rows:
      $\frac{n_L}{n} I_L + \frac{n_R}{n} I_R$. A plain average lets a pure child of one row count
      as much as a mixed child of a thousand, and so rewards splits that peel off a few rows.
  score-for-gain:
    title: The children's impurity taken for the gain
    lesson: decision-trees#gain
    correction: >-
      The weighted impurity of the children is what is left after the split, and should be low.
      The gain is what was removed, parent less children, and should be high.
  purity-for-impurity:
    title: Gini without its "one minus"
    lesson: decision-trees#impurity
    correction: >-
      $\sum_k p_k^2$ is the chance that two rows drawn with replacement share a class: it measures
      purity. Gini impurity is the chance that they differ, $1 - \sum_k p_k^2$, which for two
      classes is $2p(1-p)$.
  entropy-base:
    title: Entropy in the wrong base
    lesson: decision-trees#impurity
    correction: >-
      Base 2 gives bits and base $e$ gives nats; one bit is $\ln 2 \approx 0.693$ nats. The base
      never changes which split wins, but it rescales every entropy, gain and minimum-gain limit.
  greedy-is-optimal:
    title: Greedy splitting finds the best tree
    lesson: decision-trees#greedy
    correction: >-
      Each split is the best for one step only, and is never revisited. A split with little or no
      gain can prepare a perfect one below it, as in XOR, so the greedy tree may be larger or less
      accurate than another of the same depth.
  training-fit-is-skill:
    title: A better training score means a better model
    lesson: decision-trees#limits
    correction: >-
      A tree can give every distinct row its own leaf, and boosting can go on fitting residuals
      that are only noise. Both then score perfectly on training rows, whatever they have learned.
      Choose depth, pruning and rounds on rows that the fit never saw.
  impurity-importance-is-usefulness:
    title: High impurity importance shows that a feature predicts
    lesson: decision-trees#impurity-importance
    correction: >-
      Impurity importance adds up gains on the training rows, including those that only fitted
      noise. A feature with many distinct values offers many splits and wins some by luck, even if
      it is a random id. Check with permutation importance on held-out rows.
  importance-is-causal:
    title: Importance is causal
    lesson: decision-trees#causes
    correction: >-
      An importance says how much one fitted model leans on a column. The column may be an effect
      of the outcome, or share a cause with it. What happens when you change the thing itself
      takes an experiment, or causal assumptions that the model does not supply.
  low-importance-means-drop:
    title: Low importance means safe to drop
    lesson: decision-trees#dropping
    correction: >-
      Correlated features cover for each other, so each can look idle while together they matter.
      One shuffle is also noisy, and can make rows that could never occur. Shuffle related features
      as a group, repeat, then refit without them and compare on validation data.
  averaging-cancels-everything:
    title: Averaging cancels every mistake
    lesson: bagging#variance
    correction: >-
      Averaging removes only the part of the error that the trees do not share. With correlation
      $\rho$ the variance stops at $\rho\sigma^2$, and a shared bias stays whole. Bootstrap samples
      overlap, so their trees are alike: that is why a forest also draws features.
  correlation-makes-bagging-useless:
    title: Any correlation makes bagging useless
    lesson: bagging#variance
    correction: >-
      The variance of the mean, $\sigma^2(\rho + (1-\rho)/M)$, is below $\sigma^2$ for every
      $\rho < 1$ and $M > 1$. Correlation sets a floor; the share $1-\rho$ can still be averaged away.
  always-63-percent:
    title: Every bootstrap sample holds 63.2% of the rows
    lesson: bagging#bootstrap
    correction: >-
      The expected share of distinct rows is $1 - (1 - 1/n)^n$: 0.75 at $n = 2$, and 0.632 only in
      the limit. It is an expectation, too: any one sample may hold more or fewer.
  in-bag-for-out-of-bag:
    title: In-bag and out-of-bag mixed up
    lesson: bagging#out-of-bag
    correction: >-
      A row is out of bag for a tree when that tree's sample never drew it, which has chance
      $(1 - 1/n)^n$, about 0.37. Only those trees may predict the row: the others were fitted to it.
  lower-correlation-is-better:
    title: Lower correlation proves a better model
    lesson: bagging#trade
    correction: >-
      Offering fewer features makes trees less alike, and often makes each one worse. Trees that
      guess at random are uncorrelated and useless. Only held-out loss shows whether the trade paid.
  row-correlation-is-rho:
    title: Correlation across test rows is the ρ of the formula
    lesson: bagging#two-correlations
    correction: >-
      The formula's $\rho$ is taken at one fixed input, over repeated training sets and random
      draws. Correlation across test rows holds the fit fixed and varies the input, so it is high
      whenever both trees follow the signal, even if their errors are independent.
  forests-cannot-overfit:
    title: Forests cannot overfit
    lesson: bagging#depth
    correction: >-
      More trees do not cause overfitting: the average only settles to its limit. But that limit
      can itself fit noise, when deep trees meet noisy labels. Leaf size, depth and the features on
      offer still need validating.
  oob-is-mean-tree-score:
    title: The out-of-bag score is the mean of the trees' own scores
    lesson: bagging#out-of-bag
    correction: >-
      Pool first, score second. For each row, combine the trees that left it out; then score those
      predictions. The mean of the trees' own scores describes a single tree, and usually falls well
      short of the forest. The pooled score is pessimistic mainly when trees are few.
  oob-is-always-honest:
    title: An out-of-bag score cannot be optimistic
    lesson: bagging#flattery
    correction: >-
      A row is hidden only from the trees that did not draw it. Its label can still reach them
      through preprocessing fitted on all rows, or through picking the best of many settings by
      that very score. Keep a test set that took part in neither.
  same-seed-same-bootstraps:
    title: The same seed gives the same bootstraps
    lesson: bagging#comparing
    correction: >-
      A seed fixes a stream of numbers, not what each is used for. If two settings spend different
      amounts of it on features, their later row draws differ. Draw the bootstraps once, give the
      features their own generator, and repeat over seeds.
  forests-use-shallow-trees:
    title: Forests use very shallow trees
    lesson: bagging#depth
    correction: >-
      Averaging cuts variance and leaves bias, so forests are normally grown deep: low bias in each
      tree, with the variance averaged down. Shallow trees suit boosting, where each corrects the last.
  features-once-per-tree:
    title: A forest draws its features once for each tree
    lesson: bagging#forests
    correction: >-
      A random forest draws anew at every split, so one tree can use all the features. Drawing once
      for a tree is the random subspace method, or, with sampled rows too, random patches.
  vote-is-beta:
    title: An AdaBoost learner votes with weight e/(1−e)
    lesson: adaboost#vote
    correction: >-
      $\beta = e/(1-e)$ grows with the error, so it would give the worst learners most say. The vote
      is $\ln(1/\beta) = \ln\frac{1-e}{e}$: large for a small error, and zero at $e = 1/2$.
  error-without-weights:
    title: Counting mistakes without their weights
    lesson: adaboost#error
    correction: >-
      AdaBoost's error is the total weight of the missed rows, not their number over $n$. The two
      agree in round one, when the weights are equal, and seldom afterwards.
  reweighting-reversed:
    title: Shrinking the weights of the missed rows
    lesson: adaboost#reweighting
    correction: >-
      For $e < 1/2$, $\beta = e/(1-e)$ is below 1. Multiply the missed rows by $1/\beta$, or the
      others by $\beta$, and normalise. As a check, the missed rows must then hold half the weight.
  equal-say:
    title: Every boosted learner has an equal say
    lesson: adaboost#vote
    correction: >-
      AdaBoost weights each learner by $\ln(1/\beta)$, so one accurate learner can outvote several
      poor ones. Classes are combined by a weighted vote, and AdaBoost.R2's numbers by a weighted median.
  r2-perfect-keeps-weight:
    title: In AdaBoost.R2 a perfect point keeps its weight
    lesson: adaboost#r2
    correction: >-
      Losses are divided by the largest, so the exponent in $\beta^{1-L}$ stays in $[0, 1]$ and is
      never negative. A perfect point is multiplied by $\beta < 1$ and the worst by 1; normalising
      then lifts the worst.
  boosting-is-a-forest:
    title: Boosting is a kind of random forest
    lesson: adaboost#sequence
    correction: >-
      Both combine trees. A forest fits them independently and averages, mainly against variance.
      Boosting fits each to what the earlier ones got wrong, mainly against bias: so its trees must
      be fitted in order, and too many of them can overfit.
  boosted-trees-are-averaged:
    title: Gradient-boosted trees are averaged
    lesson: gradient-boosting#loop
    correction: >-
      Each tree predicts a correction, not the target. The prediction is the start plus the sum of
      the corrections, each times the learning rate. Dividing by the number of trees would undo
      most of every correction.
  boosting-is-regression-only:
    title: Gradient boosting serves regression only
    lesson: gradient-boosting#classes
    correction: >-
      The trees are regression trees, but what they fit is the negative gradient of any
      differentiable loss. For log loss that is $y - p$: the trees add up to a logit, and a sigmoid
      turns it into a probability.
  learning-rate-left-out:
    title: The learning rate left out, or applied to the start
    lesson: gradient-boosting#rate
    correction: >-
      The update is $F_m = F_{m-1} + \nu h_m$. The rate $\nu$ scales every tree, in fitting and in
      predicting alike, and never the starting value. The next residuals come from the scaled update.
  residual-sign:
    title: The residual's sign reversed
    lesson: gradient-boosting#gradient
    correction: >-
      The gradient of the loss in the prediction is $F - y$ for squared loss and $p - y$ for log
      loss. It points uphill. The tree is added, so it must fit the negative: $y - F$, or $y - p$.

plans:
  weekly:
    title: Weekly revision
    phases:
      - title: Blank page
        minutes: 30
        text: >-
          Close your notes. Rebuild each idea from memory, then mark your answer against the key
          points. The minutes set a pace; nothing cuts you off.
        choose:
          - {tags: [blank-page], topics: [logistic-regression], count: 1}
          - {tags: [blank-page], topics: [thresholds], count: 1}
          - {tags: [blank-page], topics: [regularization], count: 1}
          - {tags: [blank-page], topics: [bias-variance], count: 1}
          - {tags: [blank-page], topics: [decision-trees], count: 1}
          - {tags: [blank-page], topics: [bagging], count: 1}
      - title: Labs
        minutes: 30
        text: >-
          Two of the four experiments, on data of your own. Download each notebook, run it on your
          machine and enter what you find. Guess each result before you run it.
        choose:
          - items: [lab-threshold, lab-shrink-or-select, lab-learning-curves, lab-decorrelation]
            count: 2
      - title: Misconception checks and quiz
        minutes: 20
        text: Five questions across the week, and then some claims that sound right.
        choose:
          - {tags: [quiz], count: 5}
          - {kinds: [misconception], topics: [logistic-regression, thresholds], count: 1}
          - {kinds: [misconception], topics: [regularization, bias-variance], count: 2}
          - {kinds: [misconception], topics: [decision-trees, bagging], count: 2}
      - title: Gaps, and what comes next
        minutes: 10
        text: >-
          Try again the checks that you missed. For each gap, say which of three things it was about.
          Next comes boosting, where trees are fitted in sequence; later, choosing and scoring
          models, preparing data, and rare classes.
        classify: [The fitted model, The policy that acts on it, The data that judges it]
        choose:
          - {missed: true, kinds: [misconception, diagnosis], count: 4}
  boosting:
    title: Boosting revision
    phases:
      - title: Blank page
        minutes: 20
        text: Write out both algorithms from memory, then mark your answer against the key points.
        choose:
          - {tags: [blank-page], topics: [adaboost], count: 2}
          - {tags: [blank-page], topics: [gradient-boosting], count: 2}
      - title: On paper
        minutes: 30
        text: Derive each update, then run it on a few rows.
        choose:
          - {kinds: [derivation], topics: [adaboost], count: 1}
          - items: [error-and-say-of-a-stump, weights-for-the-next-round, five-stumps-vote, the-next-stump, a-round-of-r2]
            count: 2
          - {kinds: [derivation], topics: [gradient-boosting], count: 1}
          - items: [first-round-from-the-mean, two-rounds-from-zero, second-round-with-a-rate, a-round-under-log-loss]
            count: 2
      - title: Diagnoses and misconception checks
        minutes: 12
        choose:
          - {kinds: [diagnosis], topics: [adaboost, gradient-boosting], count: 2}
          - {kinds: [misconception], topics: [adaboost, gradient-boosting], count: 4}
      - title: Gaps
        minutes: 8
        text: Try again the checks that you missed.
        choose:
          - {missed: true, kinds: [misconception, diagnosis], count: 4}
