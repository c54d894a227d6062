id: rescaled-logits
kind: misconception
topic: logistic-regression
title: A sigmoid does not calibrate
lesson: logistic-regression#calibration
builds_on: [probability-from-weights]
minutes: 2
params:
  k: choice([3, 4, 5])
  p: randint(56, 72) / 100
  shown: round(sigmoid(k * logit(p)), 3)
  divisor: k + choice([-1, 0, 2])
prompt: |
  Model A, $\sigma(z)$, is calibrated. Model B multiplies the same logits by <<k>> and outputs
  $\sigma(<<k>>z)$.
parts:
  - id: share
    prompt: Of the many cases to which B gives <<shown>>, what share are positive?
    answer:
      type: number
      value: sigmoid(logit(shown) / k)
      traps:
        - value: shown
          misconception: sigmoid-means-calibrated
  - id: reason
    prompt: Model C divides B's logits by <<divisor>>, and then applies the sigmoid. Is C calibrated?
    answer:
      type: choice
      options:
        - text: Yes, because its outputs come from a sigmoid.
          misconception: sigmoid-means-calibrated
        - text: Yes, because it ranks the cases in A's order.
          misconception: sigmoid-means-calibrated
        - text: Yes, because its outputs are the same as those of A.
          correct: divisor == k
        - text: No, because its outputs lie too close to 0 and 1.
          correct: divisor < k
        - text: No, because its outputs lie too close to one half.
          correct: divisor > k
solution: |
  B's logit is $\ln(<<shown>>/<<1 - shown:.3f>>) = <<logit(shown):.4g>>$, so A's is
  $<<logit(shown) / k:.4g>>$. A is calibrated, so the share of positives is
  $\sigma(<<logit(shown) / k:.4g>>) = <<sigmoid(logit(shown) / k):.3f>>$, not <<shown>>.

  C's logits are $<<k>>/<<divisor>>$ times A's, so
  <<"it gives exactly A's probabilities" if divisor == k else "it is too confident" if divisor < k else "it is too timid">>.
  All three end in a sigmoid and rank cases alike, so neither fact can tell you which is calibrated.
---
id: read-a-reliability-plot
kind: diagnosis
topic: logistic-regression
title: Checking calibration
lesson: logistic-regression#calibration
builds_on: [rescaled-logits]
params:
  cause: choice(["extreme", "timid", "high", "sound"])
  stretch: uniform(2.5, 3.5) if cause == "extreme" else uniform(0.35, 0.45) if cause == "timid" else 1
  lift: uniform(1, 1.4) if cause == "high" else 0
  bins: calibration_study(4000, stretch, lift)
  excess: bins.predicted - bins.observed
require:
  - len(excess) >= 7
  - cause != "extreme" or (excess[1] < -0.1 and excess[-2] > 0.1)
  - cause != "timid" or (excess[1] > 0.08 and excess[-2] < -0.08)
  - cause != "high" or (min(excess) > 0.02 and max(excess) > 0.2)
  - cause != "sound" or max(abs(excess)) < 0.04
figures:
  diagram:
    title: Predictions against outcomes
    x: Mean predicted probability
    y: Share that were positive
    series:
      - {type: line, label: Equal, x: "[0, 1]", y: "[0, 1]"}
      - {type: points, label: Groups of cases, x: bins.predicted, y: bins.observed}
prompt: |
  A classifier ends in a sigmoid. Its predictions on 4,000 held-out cases are grouped by size, and
  each group is compared with what happened.

  <<diagram>>
parts:
  - id: reading
    prompt: What does the plot show about the predictions?
    answer:
      type: choice
      options:
        - text: They lie too close to 0 and 1.
          correct: cause == "extreme"
        - text: They lie too close to one half.
          correct: cause == "timid"
        - text: They are too high throughout.
          correct: cause == "high"
        - text: They match the outcomes, up to sampling error.
          correct: cause == "sound"
  - id: action
    prompt: You need calibrated probabilities. What do you do to the logits?
    answer:
      type: choice
      options:
        - text: Multiply them by a fitted factor below 1.
          correct: cause == "extreme"
        - text: Multiply them by a fitted factor above 1.
          correct: cause == "timid"
        - text: Subtract a fitted positive constant from them.
          correct: cause == "high"
        - text: Nothing, on the strength of this plot.
          correct: cause == "sound"
        - text: Nothing, since a sigmoid calibrates them.
          misconception: sigmoid-means-calibrated
hints:
  - A point below the diagonal is a prediction that was too high. Look at the two ends separately.
solution: |
  Cases given about <<bins.predicted[1]:.2f>> were positive at the rate <<bins.observed[1]:.2f>>, and
  those given about <<bins.predicted[-2]:.2f>> at the rate <<bins.observed[-2]:.2f>>.
  <<"Outcomes are less extreme than predictions at both ends, so the logits need shrinking." if cause == "extreme" else "">>
  <<"Outcomes are more extreme than predictions at both ends, so the logits need stretching." if cause == "timid" else "">>
  <<"Every group is over-predicted, as when positives were commoner in training than they are here. Lower the intercept." if cause == "high" else "">>
  <<"Every group is near the diagonal. That, and not the sigmoid, is the evidence of calibration." if cause == "sound" else "">>

  Stretching or shifting the logits leaves the ranking as it was, so no measure of ranking can show
  a fault of this kind. Fit any correction on data that the final test does not use.
---
id: choice-of-training-loss
kind: misconception
topic: logistic-regression
title: Why cross-entropy
lesson: logistic-regression#mistakes
builds_on: [brier-in-a-logit, two-point-fit, rescaled-logits]
minutes: 2
tags: [quiz]
params:
  asked: randint(0, 2)
  holds: bernoulli(0.5, size=5)
require:
  - 0 < sum(holds) < 5
prompt: |
  Logistic regression is nearly always trained on cross-entropy, and seldom on squared error.
parts:
  - id: origin
    prompt: >-
      <<["Where does cross-entropy come from?", "Where does the model's sigmoid come from?",
      "What makes squared error, through a sigmoid, slow to correct a bad mistake?"][asked]>>
    answer:
      type: choice
      options:
        - text: The likelihood of independent labels.
          correct: asked == 0
        - text: The assumption that the log odds are linear.
          correct: asked == 1
        - text: The factor $p(1-p)$ in a derivative.
          correct: asked == 2
        - text: The need to stay between 0 and 1.
          misconception: sigmoid-for-its-range
        - text: The fact that squared error is not proper.
          misconception: squared-error-is-meaningless
  - id: gains
    prompt: For a model $p = \sigma(w \cdot x)$, which of these hold? Choose all that apply.
    answer:
      type: choice
      multiple: true
      options:
        - text: <<"Cross-entropy" if holds[0] else "Squared error">> is convex in the weights on any data.
          correct: holds[0] == 1
        - text: The slope of <<"squared error" if holds[1] else "cross-entropy">> in a logit fades on a confident mistake.
          correct: holds[1] == 1
          misconception: sigmoid-slope-misplaced
        - text: Expected squared error is least at <<"the true probability" if holds[2] else "the likelier label">>.
          correct: holds[2] == 1
          misconception: squared-error-is-meaningless
        - text: On separable data, cross-entropy has a finite minimiser <<"with an L2" if holds[3] else "without a">> penalty.
          correct: holds[3] == 1
          misconception: convex-means-a-minimum
        - text: Calibration on new cases is shown by <<"their outcomes" if holds[4] else "the model's sigmoid">>.
          correct: holds[4] == 1
          misconception: sigmoid-means-calibrated
solution: |
  Linear log odds give the sigmoid. Mean cross-entropy is minus the log likelihood of independent
  yes/no outcomes, divided by $n$. It is convex in the weights, and its slope in a logit, $(p-y)/n$, is
  largest where the model is most wrong.

  Squared error is a proper rule too. But through a sigmoid it is not convex, and the factor $p(1-p)$
  takes away its slope on confident mistakes. On separable data a finite minimiser takes a penalty,
  and only outcomes can show calibration.
