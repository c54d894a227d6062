id: order-more-rows
kind: misconception
topic: bias-variance
title: A gap alone is no diagnosis
lesson: bias-variance#wide-gap
builds_on: [a-pair-of-curves]
minutes: 2
params:
  train: randint(18, 30) / 10
  held: round(train * uniform(1.9, 2.6), 1)
  case: randint(0, 2)
  unseen: round((held if case == 1 else train) + choice([-0.1, 0.1]), 1)
prompt: |
  A model of house prices has RMSE <<train>> on its training rows, from last year. On validation rows,
  from this year, it has <<held>>.
  <<"Nothing else has been measured" if case == 0 else "On many unseen rows from last year, it has ">><<unseen if case else "">>.
  A colleague says: "This is high variance. Let us buy more of last year's records."
parts:
  - id: verdict
    prompt: Does the evidence support that?
    answer:
      type: choice
      options:
        - text: Yes, since a gap this wide has no other cause.
          misconception: gap-is-the-diagnosis
        - text: Yes, since the gap is there within one year too.
          correct: case == 1
          misconception: gap-is-the-diagnosis
        - text: Not yet, since the sets differ in two ways at once.
          correct: case == 0
        - text: No, since it does well on new rows of the old kind.
          correct: case == 2
        - text: Yes, since the gap measures the variance term.
          misconception: curve-shows-the-terms
  - id: check
    prompt: What is the best next step?
    answer:
      type: choice
      options:
        - text: Score the model on unseen rows from last year.
          correct: case == 0
        - text: Add more of last year's rows, or add a penalty.
          correct: case == 1
          misconception: gap-is-the-diagnosis
        - text: Find how this year's rows differ from last year's.
          correct: case == 2
        - text: Make the model richer, to lower its training error.
solution: |
  The two sets differ in two ways: one was fitted, and they come from different years. Unseen rows of
  last year separate these. An error near <<held>> there points to variance. One near <<train>> clears
  the model of it, and leaves the impostors: a shift, an unrepresentative validation set, different
  preprocessing, or a leak.
---
id: behind-a-wide-gap
kind: diagnosis
topic: bias-variance
title: Variance and its four impostors
lesson: bias-variance#wide-gap
builds_on: [order-more-rows]
params:
  cause: choice(["variance", "sample", "shift", "preprocessing", "leak"])
  run: gap_audit(cause)
  base: run.train[-1]
  ratios: "[run.held_out / base, run.reprocessed / base, run.fresh / base, run.validation_without / run.train_without]"
  closes: '[cause != "variance", cause == "preprocessing", cause in ["sample", "preprocessing"], cause == "leak"]'
require:
  - run.validation[-1] > 1.6 * base
  - all(where(closes, ratios < 1.2, ratios > 1.55))
figures:
  curves:
    title: Learning curves
    x: Training rows
    y: RMSE
    series:
      - {type: line, label: Training, x: run.sizes, y: run.train}
      - {type: line, label: Validation, x: run.sizes, y: run.validation}
prompt: |
  A linear model is trained on a table of past records. Its validation set was collected later, and
  prepared by a separate script.

  <<curves>>

  You run some checks on the fit with 100 rows.

  | Measured on | RMSE |
  |---|---|
  | Its training rows | <<base:.2f>> |
  | The validation set | <<run.validation[-1]:.2f>> |
  | Unused rows of the training table | <<run.held_out:.2f>> |
  | The validation set, prepared by the training script | <<run.reprocessed:.2f>> |
  | A random sample of today's cases, prepared by the training script | <<run.fresh:.2f>> |

  One column can be edited after the outcome is known. Refitted without it, the model has RMSE
  <<run.train_without:.2f>> in training and <<run.validation_without:.2f>> in validation.
parts:
  - id: reading
    prompt: What best explains the gap?
    answer:
      type: choice
      options:
        - text: The model has high variance, and fits its own rows' noise.
          correct: cause == "variance"
          misconception: gap-is-the-diagnosis
        - text: The validation set is unlike the population.
          correct: cause == "sample"
        - text: The population has changed since the training records.
          correct: cause == "shift"
        - text: The two sets are preprocessed differently.
          correct: cause == "preprocessing"
        - text: The outcome leaks into the training features.
          correct: cause == "leak"
  - id: action
    prompt: What do you do first?
    answer:
      type: choice
      options:
        - text: Add rows from the same table, or add a penalty.
          correct: cause == "variance"
          misconception: gap-is-the-diagnosis
        - text: Keep the model, and draw a new validation set.
          correct: cause == "sample"
        - text: Retrain on recently collected cases.
          correct: cause == "shift"
        - text: Keep the model, and use one script for both sets.
          correct: cause == "preprocessing"
        - text: Retrain on what is known at prediction time.
          correct: cause == "leak"
hints:
  - Each check changes one thing. Which of them bring the error back near the training error?
  - Start with the unused rows of the training table. Only variance shows a gap there.
solution: |
  Start with the unused rows of the training table, which differ from the training rows only in not
  having been fitted. They give <<run.held_out:.2f>>, against <<base:.2f>> in training.
  <<"The gap is there already, and no other check closes it. This one is variance: more rows, a penalty or fewer features will help." if cause == "variance" else "So the model generalises within its own table, and variance is not the cause.">>

  <<"It does as well on a random sample of today's cases. Only the validation set is hard, whichever script prepares it, so that set is unrepresentative." if cause == "sample" else "">>
  <<"It fails on both sets of newer cases, with either script, and with or without the editable column. The population has moved, and more old rows would not help." if cause == "shift" else "">>
  <<"The very same validation rows are predicted well once the training script prepares them, so the scripts differ." if cause == "preprocessing" else "">>
  <<"Without the editable column the gap closes, and mostly because the training error rises. In the old records that column held the outcome, which it cannot do for new cases." if cause == "leak" else "">>
---
id: behind-a-plateau
kind: diagnosis
topic: bias-variance
title: High, close errors
lesson: bias-variance#high-and-close
builds_on: [a-pair-of-curves, penalties-by-name, first-descent-step]
params:
  cause: choice(["capacity", "penalty", "unfinished", "noise"])
  run: >-
    plateau_audit(randint(1, 2) if cause == "capacity" else 8, uniform(2, 3) if cause == "penalty" else 0.002,
    randint(4, 7) if cause == "unfinished" else 250, uniform(0.6, 0.75) if cause == "noise" else 0.2)
require:
  - run.train[-1] > 0.5 and abs(run.validation[-1] / run.train[-1] - 1) < 0.07
  - (run.gradient_left > 0.5) if cause == "unfinished" else (run.gradient_left < 0.001)
  - (run.penalty_share > 0.15) if cause == "penalty" else (run.penalty_share < 0.01)
  - (abs(run.repeat_spread / run.train[-1] - 1) < 0.05) if cause == "noise" else (run.repeat_spread < 0.4 * run.train[-1])
figures:
  curves:
    title: Learning curves
    x: {label: Training rows, log: true}
    y: RMSE
    series:
      - {type: line, label: Training, x: run.sizes, y: run.train}
      - {type: line, label: Validation, x: run.sizes, y: run.validation}
      - {type: line, label: Goal, x: run.sizes, y: 0.3 * ones(4)}
prompt: |
  A polynomial model with a ridge penalty is trained by gradient descent. The goal is an RMSE of 0.3.

  <<curves>>

  | Check on the largest fit | Result |
  |---|---|
  | Length of the last gradient, as a share of the first | <<100 * run.gradient_left:.1f>>% |
  | The penalty's share of the final objective | <<100 * run.penalty_share:.1f>>% |
  | Standard deviation of labels measured again at the same input | <<run.repeat_spread:.2f>> |
parts:
  - id: reading
    prompt: What keeps the error high?
    answer:
      type: choice
      options:
        - text: The model family is too simple.
          correct: cause == "capacity"
        - text: The penalty is too strong.
          correct: cause == "penalty"
        - text: The optimisation is unfinished.
          correct: cause == "unfinished"
        - text: The labels are too noisy.
          correct: cause == "noise"
        - text: The training set is too small.
          misconception: data-removes-bias
  - id: action
    prompt: What is most likely to bring the goal within reach?
    answer:
      type: choice
      options:
        - text: A higher polynomial degree.
          correct: cause == "capacity"
        - text: A much smaller $\lambda$.
          correct: cause == "penalty"
        - text: Many more steps of descent.
          correct: cause == "unfinished"
        - text: More exact measurements of the target.
          correct: cause == "noise"
        - text: Ten times as many rows of the same kind.
          misconception: data-removes-bias
hints:
  - Has the gradient vanished? Is the penalty negligible? Is the scatter of repeated labels far below the error?
solution: |
  The errors are high and close, <<run.train[-1]:.2f>> and <<run.validation[-1]:.2f>>, so more rows have little
  left to give. Four different causes draw curves like these, and the checks tell them apart.

  <<"The gradient has vanished, the penalty is negligible, and the noise is far below the error. What remains is the family itself: use a richer model or better features." if cause == "capacity" else "">>
  <<"The descent has converged and the noise is low, but the penalty makes up a good part of the objective. It is holding the weights back, so weaken it first." if cause == "penalty" else "">>
  <<"Most of the gradient is still there, so the weights are nowhere near their optimum. Train longer before judging the model." if cause == "unfinished" else "">>
  <<"Repeated labels scatter as much as the model errs, so it is already at the noise floor. No model of these inputs can do much better: it takes better labels, or features that explain the scatter." if cause == "noise" else "">>
---
id: page-wide-gap
kind: recall
topic: bias-variance
title: Reading a wide gap
lesson: bias-variance#wide-gap
builds_on: [behind-a-wide-gap]
tags: [blank-page]
prompt: |
  From memory: training error is low, and validation error is much higher. What is the usual
  suspect, and what are its remedies? What else looks the same?
answer:
  type: rubric
  points:
    - The usual suspect is variance.
    - Its remedies are more data, more regularization and less capacity.
    - The validation set may be unlike the population.
    - The distribution may have shifted.
    - Preprocessing may differ between the two sets.
    - There may be a leak.
  model: |
    A wide gap points to variance, which more data, more regularization or less capacity will reduce.
    Four impostors give the same picture: an unrepresentative validation set, a shifted distribution,
    preprocessing that differs between the sets, and a leak that flatters the training rows. Unused rows
    from the training source help to tell them apart: only variance shows the gap there too.
solution: |
  The gap says that the two sets behave differently. Why they do is a second question.
---
id: page-high-and-close
kind: recall
topic: bias-variance
title: Reading high, close errors
lesson: bias-variance#high-and-close
builds_on: [behind-a-plateau]
tags: [blank-page]
prompt: |
  From memory: training and validation errors are close, and both too high. List the possible causes,
  with a remedy where there is one. What will more rows do?
answer:
  type: rubric
  points:
    - Too little capacity or signal calls for a richer model or better features.
    - Too much penalty calls for a weaker one.
    - Unfinished optimisation calls for longer training.
    - Noisy labels set a floor that no model gets under, and call for better measurement.
    - More rows give little. They cut what variance is left, but cannot remove the family's bias.
  model: |
    The model cannot fit even its own rows. It may lack capacity or informative features, be penalised
    too hard, or have stopped training early; enrich it, weaken the penalty, or train longer. Or the
    labels are so noisy that this is the floor, until they are measured better. More rows remove what
    little variance is left, but leave the bias of the family.
solution: |
  "High" needs a yardstick. Without some idea of the noise, a poor model and a hard problem look alike.
