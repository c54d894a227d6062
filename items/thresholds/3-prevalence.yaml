id: alerts-in-a-day
kind: exercise
topic: thresholds
title: False alerts and precision from three rates
lesson: thresholds#prevalence
builds_on: [rates-from-counts]
params:
  cases: choice([100000, 200000, 500000])
  per_thousand: choice([1, 2, 4, 5, 10, 20])
  tpr: choice([0.8, 0.85, 0.9, 0.95])
  fpr: choice([0.01, 0.02, 0.03, 0.05])
  positives: cases * per_thousand // 1000
  a: alert_counts(cases, per_thousand / 1000, tpr, fpr)
prompt: |
  A bank screens <<cases>> payments a day, of which <<per_thousand / 10>>% are fraud. At its threshold,
  the detector has a true positive rate of <<tpr>> and a false positive rate of <<fpr>>.
parts:
  - id: false_alerts
    prompt: Exactly how many false alerts are expected in a day?
    answer:
      type: integer
      value: int(round(a.fp, 0))
      traps:
        - value: int(round(cases * fpr, 0))
          misconception: rate-denominators-mixed
          feedback: The false positive rate applies to the honest payments only.
  - id: precision
    prompt: What is the precision?
    answer:
      type: number
      value: a.tp / (a.tp + false_alerts)
      traps:
        - value: tpr / (tpr + fpr)
          misconception: base-rate-ignored
        - value: tpr
          misconception: rate-denominators-mixed
hints:
  - Split the payments into fraud and honest ones, and apply each rate to its own group.
solution: |
  There are <<positives>> frauds and <<cases - positives>> honest payments. The true alerts number
  $<<tpr>> \cdot <<positives>> = <<a.tp:.0f>>$, and the false ones
  $<<fpr>> \cdot <<cases - positives>> = <<a.fp:.0f>>$.

  Precision is $<<a.tp:.0f>>/<<a.tp + a.fp:.0f>> = <<a.precision:.4g>>$. The same two rates
  would give precision <<tpr / (tpr + fpr):.3f>> if the classes were balanced.
---
id: precision-from-rates
kind: derivation
topic: thresholds
title: Precision from prevalence, TPR and FPR
lesson: thresholds#prevalence
builds_on: [alerts-in-a-day]
params:
  misses: bernoulli(0.4)
  clears: bernoulli(0.4)
  twice: bernoulli(0.3)
  tpr: 'join(["(1-r)" if misses else "r", "^2" if twice else ""], "")'
  fpr: 'join(["(1-f)" if clears else "f", "^2" if twice else ""], "")'
prompt: |
  Of $N$ cases, a share $q$ is positive. A detector <<"misses" if misses else "flags">> a share $r$ of the
  positives, and <<"clears" if clears else "flags">> a share $f$ of the negatives.
  <<"Each case is put through it twice, with results that are independent given the label, and raises an alert only if it is flagged both times." if twice else "Each case that it flags raises an alert.">>

  Derive the precision of the alerts in terms of $q$, $r$ and $f$. First write the expected counts, as
  `TP = …` and `FP = …`. Then write the precision in terms of `TP` and `FP`, and last in $q$, $r$ and $f$.
answer:
  type: steps
  form: any
  value: >-
    q * (((1 - r)^2 if twice else 1 - r) if misses else (r^2 if twice else r)) /
    (q * (((1 - r)^2 if twice else 1 - r) if misses else (r^2 if twice else r))
    + (1 - q) * (((1 - f)^2 if twice else 1 - f) if clears else (f^2 if twice else f)))
  variables: {q: probability, r: probability, f: probability, N: count}
  traps:
    - value: >-
        (1 - r if misses else r)^(1 + twice) /
        ((1 - r if misses else r)^(1 + twice) + (1 - f if clears else f)^(1 + twice))
      misconception: base-rate-ignored
    - value: >-
        q * (1 - r if misses else r)^(1 + twice) /
        (q * (1 - r if misses else r)^(1 + twice) + (1 - f if clears else f)^(1 + twice))
      misconception: rate-denominators-mixed
      feedback: The false positive rate applies to the negatives only.
hints:
  - There are $Nq$ positives and $N(1-q)$ negatives. What share of each group raises an alert?
  - Precision is $TP/(TP+FP)$, and $N$ cancels.
solution: |
  There are $TP = Nq<<tpr>>$ true alerts and $FP = N(1-q)<<fpr>>$ false ones, so precision is

  $$\frac{Nq<<tpr>>}{Nq<<tpr>> + N(1-q)<<fpr>>}$$

  $$= \frac{q<<tpr>>}{q<<tpr>> + (1-q)<<fpr>>}.$$

  With the detector's rates held fixed, precision goes to zero as $q$ does.
---
id: probability-in-a-new-clinic
kind: exercise
topic: thresholds
title: A change of prevalence
lesson: thresholds#new-prevalence
builds_on: [effect-of-a-weight, rescaled-logits]
params:
  before: choice([0.2, 0.25, 0.4, 0.5])
  now: choice([0.02, 0.04, 0.05, 0.1])
  p: choice([0.5, 0.6, 0.7, 0.75, 0.8, 0.9])
  factor: now / (1 - now) / (before / (1 - before))
  odds: p / (1 - p) * factor
prompt: |
  A model is calibrated for a hospital where the prevalence of a disease is <<before>>. It moves to
  a clinic where the prevalence is <<now>>. Within each class, the features are distributed as before.

  The model gives a patient at the clinic <<p>>. What is this patient's probability of disease?
answer:
  type: number
  value: odds / (1 + odds)
  traps:
    - value: p
      misconception: base-rate-ignored
      feedback: That figure has the hospital's prevalence built into it.
    - value: odds
      misconception: odds-as-probability
      feedback: Those are the patient's odds at the clinic, rightly corrected. One step remains.
    - value: p * now / before
      misconception: odds-as-probability
      feedback: The correction multiplies the odds, by the ratio of the prior odds.
hints:
  - Posterior odds are prior odds times a likelihood ratio. Which of the two has changed?
  - Divide the model's odds by the old prior odds, and multiply by the new.
solution: |
  The model's odds, <<p / (1 - p):.4g>>, are the hospital's prior odds, <<before / (1 - before):.4g>>,
  times a likelihood ratio of <<p / (1 - p) / (before / (1 - before)):.4g>>. That ratio still holds.
  With the clinic's prior odds of <<now / (1 - now):.4g>>, the odds become <<odds:.4g>>, so the
  probability is <<odds / (1 + odds):.4g>>.

  The cost formula needs this probability. That is why a change in priors reopens the threshold on
  the model's own output, even when the costs stay the same.
---
id: conditions-for-one-half
kind: misconception
topic: thresholds
title: When 0.5 is right
lesson: thresholds#one-half
builds_on: [screening-for-a-rare-fault, probability-in-a-new-clinic]
minutes: 2
tags: [quiz]
params:
  percent: choice([1, 2, 5, 10])
  equal: bernoulli(0.55)
  calibrated: bernoulli(0.55)
  fp: choice([10, 20, 40])
  fn: fp if equal else choice([5, 80, 200])
  acting: bernoulli(0.5)
prompt: |
  A team acts whenever its model's output $p$ is at least 0.5. It wants the least expected cost. A false
  alarm costs $C_{fp} = <<fp>>$, a miss costs $C_{fn} = <<fn>>$, and right decisions cost nothing.

  In use, <<percent>>% of the cases are positive. The model ends in a sigmoid, and is calibrated on
  <<"a random sample of the cases met in use" if calibrated else "a sample chosen to hold equally many cases of each class">>.
parts:
  - id: conditions
    prompt: Do these facts guarantee that 0.5 is right?
    answer:
      type: choice
      options:
        - text: Yes. The costs and the calibration are both as they must be.
          correct: equal == 1 and calibrated == 1
        - text: No. The calibration will do, but the costs will not.
          correct: equal == 0 and calibrated == 1
        - text: No. The costs will do, but the calibration will not.
          correct: equal == 1 and calibrated == 0
        - text: No. Neither the costs nor the calibration will do.
          correct: equal == 0 and calibrated == 0
        - text: No. It takes classes that are equally common in use.
          misconception: half-needs-balance
        - text: Yes. It is right for the output of any sigmoid.
          misconception: threshold-is-always-half
  - id: reason
    prompt: A case's real chance of being positive is $q$. What is the expected cost of <<"acting" if acting else "waiting">>?
    answer:
      type: choice
      options:
        - {text: '$C_{fp}(1-q)$', correct: acting == 1}
        - {text: '$C_{fn}\,q$', correct: acting == 0}
        - {text: '$C_{fn}(1-q)$', misconception: swapped-costs}
        - {text: '$C_{fp}\,q$', misconception: swapped-costs}
solution: |
  Acting has the expected cost $C_{fp}(1-q)$ and waiting $C_{fn}\,q$. These cross at 0.5 if the costs are
  equal, and here they <<"are" if equal else "are not">>.

  The rule also needs $p$ to be that real chance.
  <<"It is: the model is calibrated for the cases met in use, so the prevalence is already inside it." if calibrated else "It is not: a model calibrated on balanced classes gives too much where positives are rare.">>
  Balance among the cases met in use is no condition.
---
id: page-cost-rule
kind: recall
topic: thresholds
title: The cost rule
lesson: thresholds#costs
builds_on: [break-even-probability, conditions-for-one-half]
tags: [blank-page]
prompt: |
  From memory: derive the threshold with the least expected cost, given the costs of the two
  errors. What must be true of the score? When is the answer 0.5, and what part does class balance play?
answer:
  type: rubric
  points:
    - Acting has the expected cost $C_{fp}(1-p)$, and waiting $C_{fn}\,p$.
    - Act when $p \ge C_{fp}/(C_{fp}+C_{fn})$.
    - The score must be a probability calibrated for the cases met in use.
    - Equal costs give 0.5.
    - Balance is not needed, since the prevalence is already inside $p$.
  model: |
    Act when $C_{fp}(1-p) \le C_{fn}\,p$, that is when $p \ge C_{fp}/(C_{fp}+C_{fn})$. These are
    expected costs only if $p$ is calibrated for deployment. Equal costs then give 0.5 at any
    prevalence, because the prior is already part of $p$.
solution: |
  The costs set the threshold, and the prevalence belongs inside the probability.
