id: pick-from-a-table
kind: misconception
topic: regularization
title: Training error cannot choose λ
lesson: regularization#tuning
builds_on: [penalties-by-name]
params:
  lams: "[0, 0.03, 0.1, 0.3, 1, 3]"
  run: penalty_curve(24, normal(0, uniform(0.2, 0.9), size=18), 1, lams)
  train: round(run.train, 3)
  v: round(run.validation, 3)
require:
  - argmin(v) <= 4 and sort(v)[1] - min(v) > 0.01
prompt: |
  Ridge is fitted at six penalties. The errors are root mean squared errors (RMSE).

  <<table("$\lambda$", lams, "Training RMSE", train, "Validation RMSE", v)>>
parts:
  - id: pick
    prompt: On this evidence, which $\lambda$ do you take forward?
    answer:
      type: number
      value: lams[argmin(v)]
      traps:
        - {value: 0, misconception: penalty-tuned-on-training-loss, score: 0}
        - value: lams[argmin(abs(v - train))]
          score: 0
          feedback: That has the smallest gap, but two errors can be close and both high.
  - id: reason
    prompt: A colleague says that every penalty in the table makes this model worse. Does the table bear that out?
    answer:
      type: choice
      options:
        - text: Yes, since each one raises the validation error.
          correct: argmin(v) == 0
        - text: Yes, since each one raises the RMSE in training.
          misconception: penalty-tuned-on-training-loss
        - text: No, since some penalty lowers the validation error.
          correct: argmin(v) > 0
        - text: No, since a small gap between the errors counts most.
solution: |
  The unpenalised fit minimises training error by definition, so that column always favours zero.
  Validation error is least, <<min(v)>>, at $\lambda = <<lams[argmin(v)]>>$. The unpenalised
  baseline has <<v[0]>>. Check that the choice holds on other folds, then test it once.
---
id: tuning-in-order
kind: recall
topic: regularization
title: A sound search for λ and α
lesson: regularization#tuning
builds_on: [scale-a-held-out-row, pick-from-a-table]
minutes: 2
params:
  method: choice(["ridge", "lasso", "an elastic net"])
  shared: bernoulli(0.5)
  folds: bernoulli(0.5)
  each: '"In each fold, fit" if folds else "Fit"'
  scalers: '["a scaler that standardises the features", "a scaler that only centres the features"]'
prompt: |
  You tune <<method>> by <<"cross-validation" if folds else "a single validation set">>. The features
  <<"share one unit, in which equal weights should cost the same" if shared else "have unrelated units">>.
  Put the steps in order. Leave out any that do not belong.
answer:
  type: order
  steps:
    - Set the test rows aside, and divide the rest into <<"folds" if folds else "training and validation rows">>.
    - <<each>> <<scalers[shared]>>, on training rows alone.
    - <<each>> every candidate setting and an unpenalised baseline.
    - Choose by held-out error, looking also at the stability of the weights.
    - Refit everything on all but the test rows, and test once.
  decoys:
    - text: <<each>> <<scalers[1 - shared]>>, on training rows alone.
      feedback: Standardise unrelated units. Leave a shared unit that is meant to matter.
    - text: Fit <<scalers[shared]>>, on the whole table.
      misconception: scaler-sees-held-out-rows
    - text: Choose the candidate that fits its own training rows best.
      misconception: penalty-tuned-on-training-loss
solution: |
  Split first. Everything that is fitted, even a mean for centring, is fitted on training rows only.
  <<"The shared unit already sets the right prices, so the scales stay." if shared else "Unrelated units would set arbitrary prices, so the features are standardised.">>
  Held-out error chooses, the baseline shows whether a penalty helps at all, and the test rows judge only
  the final choice.
---
id: read-a-penalty-search
kind: diagnosis
topic: regularization
title: Where the best λ lies
lesson: regularization#tuning
builds_on: [pick-from-a-table]
params:
  cause: choice(["higher", "lower", "lower", "inside"])
  first: 0.001 if cause == "higher" else 0.3 if cause == "lower" else 0.02
  lams: first * (2 if cause == "higher" else 3)^arange(6)
  run: penalty_curve(150 if cause == "lower" else 24, normal(0, 0.4, size=20), 1, concat([[0], lams]))
  v: run.validation[1:]
  best: argmin(v)
require:
  - cause != "higher" or (best == 5 and v[5] < 0.96 * v[4] and v[5] < run.validation[0])
  - cause != "lower" or (best == 0 and run.validation[0] < 0.93 * v[0])
  - cause != "inside" or (1 <= best <= 4 and v[best] < 0.9 * min(v[0], v[5]) and v[best] < run.validation[0])
figures:
  search:
    title: Ridge over a grid of penalties
    x: {label: $\lambda$, log: true}
    y: RMSE
    series:
      - {type: line, label: Training, x: lams, y: "run.train[1:]"}
      - {type: line, label: Validation, x: lams, y: v}
prompt: |
  You fit ridge at six values of $\lambda$. With no penalty, the training RMSE is <<run.train[0]:.2f>> and
  the validation RMSE is <<run.validation[0]:.2f>>.

  <<search>>
parts:
  - id: reading
    prompt: What do the results show about this grid?
    answer:
      type: choice
      options:
        - text: The fit may still be too free at its largest value.
          correct: cause == "higher"
        - text: The fit is held back too much even at its smallest value.
          correct: cause == "lower"
        - text: It runs from too little shrinkage to too much.
          correct: cause == "inside"
        - text: Any penalty does harm, since training error only rises.
          misconception: penalty-tuned-on-training-loss
  - id: action
    prompt: What do you try next?
    answer:
      type: choice
      shuffle: false
      options:
        - text: Values below the grid, with zero among them.
          correct: cause == "lower"
        - text: Values within the grid, around the best so far.
          correct: cause == "inside"
        - text: Values above the grid, until the error turns up.
          correct: cause == "higher"
hints:
  - Find the least validation error. Is it at an edge of the grid, and does it beat the fit with no penalty?
solution: |
  Training error rises with $\lambda$ in every ridge fit, so only validation can choose. Its least
  value on the grid is <<v[best]:.2f>>, at $\lambda = <<lams[best]:.3g>>$, against <<run.validation[0]:.2f>>
  with no penalty.
  <<"That is the grid's upper edge, and the error is still falling there, so search higher." if cause == "higher" else "">>
  <<"That is the grid's lower edge, and the unpenalised baseline beats it, so search lower." if cause == "lower" else "">>
  <<"The error is higher on both sides of it, so the grid brackets a minimum." if cause == "inside" else "">>

  This is one split. Before settling, see whether other folds agree.
---
id: two-sensors
kind: misconception
topic: regularization
title: Selection is not causation
lesson: regularization#selection
builds_on: [change-of-unit]
minutes: 2
params:
  k: choice([2, 4, 5, 0.1, 0.2, 0.5])
  effect: randint(2, 6)
  lam: choice([0.2, 0.4, 0.5])
  push: choice([5, 10, 20])
  dial: k > 1
  kept: 2 if dial else 1
  w: (effect * k - lam) / k^2 if dial else effect - lam
incidental: [lam]
prompt: |
  An oven's temperature $x_1$ sets how far a loaf rises: $y = <<effect>>x_1$. A dial displays
  $x_2 = <<k>>x_1$, and affects nothing. The data are centred, and $x_1$ has variance 1. Lasso is fitted
  on both features, unscaled, with $\lambda = <<lam>>$. It gives $w_<<3 - kept>> = 0$ and $w_<<kept>> = <<w:.4g>>$.
parts:
  - id: verdict
    prompt: A colleague says that $x_<<kept>>$ causes $y$. Is that right?
    answer:
      type: choice
      options:
        - text: 'Yes, and lasso shows it: a cause outlasts a mere proxy.'
          misconception: selected-means-causal
        - text: Yes, but lasso kept it only for being the larger feature.
          correct: not dial
          misconception: selected-means-causal
        - text: No, and lasso kept it only for being the larger feature.
          correct: dial
        - text: 'No, and lasso kept it by chance: units cannot matter.'
          misconception: scaling-never-matters
  - id: change
    prompt: You <<"leave the oven alone, and push the dial's needle" if dial else "turn the oven's temperature">> up by <<push>>. By how much does $y$ change?
    answer:
      type: number
      value: 0 if dial else effect * push
      rtol: 0.005
      atol: 0.001
      traps:
        - value: w * push
          rtol: 0.01
          misconception: selected-means-causal
          feedback: That is the change in the model's prediction.
solution: |
  The larger feature makes the same predictions with a smaller weight, and so pays less penalty. Here
  that is $x_<<kept>>$. <<"Lasso takes the dial and drops the true cause." if dial else "It happens to be the cause, but with a dial in smaller units lasso would have taken the dial.">>

  The change raises the **prediction** by <<w * push:.3g>>, and the loaf by <<0 if dial else effect * push>>.
  It is the description of the oven that tells you so, and not the fit.
---
id: a-stable-shortlist
kind: misconception
topic: regularization
title: Stable selection is still not causation
lesson: regularization#selection
builds_on: [orthonormal-solutions]
minutes: 2
params:
  case: randint(0, 2)
  feature: '["calls to the help line", "number of fire engines sent", "doses of painkiller"][case]'
  outcome: '["cancelled subscriptions", "fire damage", "length of stay in hospital"][case]'
  common: '["a faulty product", "the size of the fire", "the severity of the injury"][case]'
  claim: choice([0, 0, 1, 1, 2, 3])
  said: >-
    ["This model is useful for forecasting cases like these", "Cutting that feature would cut the outcome",
    "The features that lasso dropped are unrelated to the outcome", "Its weight is as large as it would be with no penalty"][claim]
  aim: randint(0, 2)
prompt: |
  A lasso model predicts <<outcome>> from routine records. Refitted on 100 random samples of them, it always keeps the
  feature "<<feature>>", with a positive weight, and it predicts well on held-out rows.
parts:
  - id: verdict
    prompt: '"<<said>>." Has that been shown?'
    answer:
      type: choice
      options:
        - text: Yes, by the good score on rows that the fit never saw.
          correct: claim == 0
        - text: Yes, since lasso keeps the causes and drops all the rest.
          when: claim != 3
          misconception: selected-means-causal
        - text: Yes, since lasso leaves alone the weights that it keeps.
          when: claim == 3
          misconception: lasso-only-selects
        - text: No, since something else may drive feature and outcome.
          when: claim != 2
          correct: claim == 1
        - text: No, since a kept feature may stand in for its near-copy.
          when: claim == 2
          correct: claim == 2
        - text: No, since the penalty also pulls on the weights that stay.
          correct: claim == 3
  - id: evidence
    prompt: |
      Which further study would best show
      <<["what happens if you change that feature", "whether forecasts can do without that feature", "whether the forecasts hold up as time passes"][aim]>>?
    answer:
      type: choice
      options:
        - text: Setting the feature at random for some of the cases.
          correct: aim == 0
        - text: Refitting on the other features, and validating again.
          correct: aim == 1
        - text: Scoring the model on records from a later year.
          correct: aim == 2
        - text: Seeing whether it is the last to go as $\lambda$ grows.
          misconception: selected-means-causal
solution: |
  The held-out score shows that the model forecasts cases like these, and no more. The feature would be
  just as stable if <<common>> drove both it and the outcome. A dropped feature may be a near-copy
  of a kept one, and a kept weight is shrunk.

  Setting a feature at random breaks its link with any common cause, and so shows its effect. A refit
  shows whether forecasts need it, and later records show whether they last.
---
id: eight-refits
kind: diagnosis
topic: regularization
title: Why lasso drops a feature
lesson: regularization#selection
builds_on: [change-of-unit, orthonormal-solutions]
params:
  cause: choice(["copies", "units", "idle"])
  strength: uniform(1, 2)
  fits: paired_refits([strength, 0 if cause == "idle" else 1], 0.9999 if cause == "copies" else 0, 0.02 if cause == "units" else 1, 0.15)
  w: round(fits.lasso, 2)
  plain: round(fits.least_squares, 2)
require:
  - cause != "copies" or (sum(w[:, 0] == 0) >= 2 and sum(w[:, 1] == 0) >= 2 and std(sum(w, axis=1)) < 0.1)
  - cause != "units" or (all(w[:, 1] == 0) and min(plain[:, 1]) > 40)
  - cause != "idle" or (all(w[:, 1] == 0) and max(abs(plain[:, 1])) < 0.13)
prompt: |
  A target is fitted on two features, A and B, in eight independent samples of 100 rows. Each sample
  is fitted by lasso, always with the same $\lambda$, and by least squares with no penalty. The
  features are centred but not rescaled. These are the weights.

  <<table("Lasso A", w[:, 0], "Lasso B", w[:, 1], "Unpenalised A", plain[:, 0], "Unpenalised B", plain[:, 1])>>
parts:
  - id: reading
    prompt: What best explains the zeros?
    answer:
      type: choice
      options:
        - text: A and B are near-copies of each other.
          correct: cause == "copies"
        - text: B is useful, but its values are very small.
          correct: cause == "units"
        - text: B adds next to nothing to a linear fit.
          correct: cause == "idle"
        - text: Lasso has found which feature causes the target.
          misconception: selected-means-causal
  - id: action
    prompt: You want a penalised model that keeps what is useful, and is stable across samples. What do you do?
    answer:
      type: choice
      options:
        - text: Move to an elastic net, which shares out weight.
          correct: cause == "copies"
        - text: Standardise the features, then tune the penalty again.
          correct: cause == "units"
        - text: Keep the lasso fit, which already does that.
          correct: cause == "idle"
        - text: Raise the penalty until the zeros stop changing.
hints:
  - Look at the unpenalised weights of B. Are they steady, and are they far from zero?
  - Add the two lasso weights in each row.
solution: |
  <<"The lasso weight jumps between A and B while their sum stays put, and the unpenalised weights swing in opposite directions. The data fix only the sum: the features are near-copies. An elastic net's L2 part is least when they share equally, which steadies the fit." if cause == "copies" else "">>
  <<"Without a penalty, B's weight is large and steady, so B is useful. It needs so large a weight because its values are tiny, and that makes it too dear for lasso. Standardising lets it compete." if cause == "units" else "">>
  <<"Even without a penalty, B's weight only wavers about zero. Lasso drops it every time and keeps A, which is what you want. That is no proof that B is unrelated to the target, or that A causes it." if cause == "idle" else "">>

  Across the samples, the two lasso weights sum to between <<min(sum(w, axis=1)):.2f>> and
  <<max(sum(w, axis=1)):.2f>>, and B's unpenalised weight runs from <<min(plain[:, 1])>> to <<max(plain[:, 1])>>.
---
id: page-tuning
kind: recall
topic: regularization
title: Choosing λ and α
lesson: regularization#tuning
builds_on: [tuning-in-order]
tags: [blank-page]
prompt: |
  From memory: how do you choose $\lambda$ and $\alpha$ for an elastic net? What do you compare the
  result with, and what do you look at besides the error? Why might you prefer an $\alpha$ below 1?
answer:
  type: rubric
  points:
    - Both are chosen by validation or cross-validation, not on training error or the test set.
    - An unpenalised fit serves as the baseline.
    - Look at how stable the weights and the selected features are across folds or resamples.
    - Lasso may switch between near-copies, where an L2 share spreads the weight.
  model: |
    Search a grid of $\lambda$ and $\alpha$ by cross-validation, with the unpenalised fit as the
    baseline to beat. Among settings with similar error, look at whether the weights hold steady
    across folds. Pure lasso may jump between near-copies of a feature; a lower $\alpha$ makes them
    share. Use the test set once, at the end.
solution: |
  Validation error says how well a setting predicts. Stability says how far to trust its weights.
