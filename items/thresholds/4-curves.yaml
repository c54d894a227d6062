id: axes-of-the-curves
kind: recall
topic: thresholds
title: The axes of ROC and PR
lesson: thresholds#curves
builds_on: [rates-from-counts]
minutes: 2
params:
  tp: randint(12, 40)
  fp: randint(5, 30)
  fn: randint(4, 20)
  tn: randint(60, 150)
  rates: >-
    round([fp / (fp + tn), tp / (tp + fn), tp / (tp + fp), fp / (fp + tp), tn / (tn + fp),
    fn / (tp + fn)], 2)
require:
  - len(unique(rates)) == 6
prompt: |
  One threshold gives $TP = <<tp>>$, $FP = <<fp>>$, $FN = <<fn>>$ and $TN = <<tn>>$. It is a point on the ROC
  curve and a point on the PR curve, as they are usually drawn.

  Match each axis with the point's coordinate on it. A value may be used more than once.
answer:
  type: match
  pairs:
    - {left: "ROC curve, horizontal", right: "<<rates[0]:.2f>>"}
    - {left: "ROC curve, vertical", right: "<<rates[1]:.2f>>"}
    - {left: "PR curve, horizontal", right: "<<rates[1]:.2f>>"}
    - {left: "PR curve, vertical", right: "<<rates[2]:.2f>>"}
  decoys: ["<<rates[3]:.2f>>", "<<rates[4]:.2f>>", "<<rates[5]:.2f>>"]
solution: |
  ROC has the false positive rate across, $<<fp>>/<<fp + tn>>$, and recall up, $<<tp>>/<<tp + fn>>$. PR has
  recall across, and precision up, $<<tp>>/<<tp + fp>>$.

  No axis holds a cost, and only precision depends on how rare the positives are.
---
id: larger-area-lower-cost
kind: misconception
topic: thresholds
title: A curve does not know the costs
lesson: thresholds#curves
builds_on: [axes-of-the-curves, count-the-outcomes]
minutes: 2
params:
  negatives: choice([2000, 4000, 5000])
  miss: choice([2, 3, 5, 20, 30, 50])
  tpr_a: choice([0.9, 0.95])
  fpr_a: choice([0.1, 0.12, 0.15])
  tpr_b: choice([0.55, 0.6, 0.65])
  fpr_b: choice([0.01, 0.02])
  area_a: round((1 + tpr_a - fpr_a) / 2, 3)
  area_b: round((1 + tpr_b - fpr_b) / 2, 3)
  cost_a: round(negatives * fpr_a + miss * 100 * (1 - tpr_a), 0)
  cost_b: round(negatives * fpr_b + miss * 100 * (1 - tpr_b), 0)
require:
  - min(cost_a, cost_b) < 0.9 * max(cost_a, cost_b)
prompt: |
  Two detectors each give a plain yes or no. A day brings 100 positives and <<negatives>> negatives.
  A false alarm costs 1 and a miss costs <<miss>>.

  | Detector | TPR | FPR | Area under ROC |
  |---|---|---|---|
  | A | <<tpr_a>> | <<fpr_a>> | <<area_a>> |
  | B | <<tpr_b>> | <<fpr_b>> | <<area_b>> |
parts:
  - id: verdict
    prompt: Which should you deploy?
    answer:
      type: choice
      options:
        - text: A, because the larger area under ROC means the lower cost.
          misconception: metric-knows-the-costs
        - text: A, because the misses it avoids outweigh its false alarms.
          correct: cost_a < cost_b
        - text: B, because the false alarms it avoids outweigh its misses.
          correct: cost_b < cost_a
        - text: B, because the lower FPR wins when the positives are rare.
          misconception: metric-knows-the-costs
          feedback: With dear enough misses, A would win on the same cases.
  - id: costs
    prompt: Give the expected daily costs of A and B, as a list of two numbers.
    answer:
      type: array
      value: "[cost_a, cost_b]"
      traps:
        - value: "[miss * negatives * fpr_a + 100 * (1 - tpr_a), miss * negatives * fpr_b + 100 * (1 - tpr_b)]"
          misconception: swapped-costs
solution: |
  A has <<negatives * fpr_a:.0f>> false alarms and <<100 * (1 - tpr_a):.0f>> misses, which cost
  <<cost_a:.0f>>. B has <<negatives * fpr_b:.0f>> and <<100 * (1 - tpr_b):.0f>>, which cost <<cost_b:.0f>>.

  The area knows neither the costs nor the sizes of the classes. A is the cheaper one exactly when
  a miss costs more than <<negatives * (fpr_a - fpr_b) / (100 * (tpr_a - tpr_b)):.3g>>.
---
id: limits-of-an-roc-curve
kind: recall
topic: thresholds
title: What each kind of evidence shows
lesson: thresholds#curves
builds_on: [axes-of-the-curves, alerts-in-a-day]
minutes: 2
params:
  holds: bernoulli(0.5, size=5)
  times: choice([5, 10, 20])
require:
  - 0 < sum(holds) < 5
prompt: |
  You are choosing a threshold for a detector of rare faults. Which statements hold? Choose all
  that apply.
answer:
  type: choice
  multiple: true
  options:
    - text: With <<times>> times as many negatives of the same kind, the ROC curve would <<"stay about the same" if holds[0] else "sink towards the diagonal">>.
      correct: holds[0] == 1
    - text: With <<times>> times as many negatives of the same kind, the PR curve would <<"sink" if holds[1] else "stay about the same">>.
      correct: holds[1] == 1
      misconception: base-rate-ignored
    - text: The share of alerts that are false can be read from the <<"PR" if holds[2] else "ROC">> curve alone.
      correct: holds[2] == 1
      misconception: base-rate-ignored
    - text: If misses became <<times>> times as dear, the PR curve would <<"stay as it is" if holds[3] else "move to reflect that">>.
      correct: holds[3] == 1
      misconception: metric-knows-the-costs
    - text: Another validation sample could change <<"which threshold looks cheapest" if holds[4] else "the costs measured, but not which threshold looks cheapest">>.
      correct: holds[4] == 1
solution: |
  ROC's rates are computed within each class, so they ignore the prevalence. Precision does not, which
  makes PR and raw counts more telling when positives are rare. Neither curve knows the costs, and
  any threshold picked from a sample has sampling error.
---
id: pilot-and-rollout
kind: diagnosis
topic: thresholds
title: A flood of false alerts
lesson: thresholds#curves
builds_on: [axes-of-the-curves, alerts-in-a-day]
params:
  cause: choice(["rare", "ranking", "drift", "volume"])
  pilot: screening_study(4000, 0.3, 2.6, 0)
  live: screening_study(20000, 0.02 if cause == "rare" else 0.3, 0.9 if cause == "ranking" else 2.6, 1.2 if cause == "drift" else 0)
require:
  - cause == "volume" or live.precision < pilot.precision - 0.2
  - cause != "volume" or abs(live.precision - pilot.precision) < 0.012
  - cause == "ranking" or abs(live.area - pilot.area) < 0.012
  - cause != "ranking" or live.area < pilot.area - 0.15
  - cause in ["ranking", "drift"] or (abs(live.at_fpr - pilot.at_fpr) < 0.015 and abs(live.at_tpr - pilot.at_tpr) < 0.04)
  - cause != "drift" or live.at_fpr > 3 * pilot.at_fpr
figures:
  roc:
    title: ROC curves, and where the threshold sits on each
    x: False positive rate
    y: True positive rate
    series:
      - {type: line, label: Pilot, x: pilot.fpr, y: pilot.tpr}
      - {type: line, label: Rollout, x: live.fpr, y: live.tpr}
      - {type: points, label: Pilot threshold, x: "[pilot.at_fpr]", y: "[pilot.at_tpr]"}
      - {type: points, label: Rollout threshold, x: "[live.at_fpr]", y: "[live.at_tpr]"}
prompt: |
  A detector went from a pilot to a full rollout, on five times as many cases, with the same model
  and the same threshold. Staff now complain of false alerts.

  | | Area under ROC | TPR | FPR | Precision |
  |---|---|---|---|---|
  | Pilot | <<pilot.area:.2f>> | <<pilot.at_tpr:.2f>> | <<pilot.at_fpr:.2f>> | <<pilot.precision:.2f>> |
  | Rollout | <<live.area:.2f>> | <<live.at_tpr:.2f>> | <<live.at_fpr:.2f>> | <<live.precision:.2f>> |

  <<roc>>
parts:
  - id: reading
    prompt: What is the main cause?
    answer:
      type: choice
      options:
        - text: Positives are much rarer than in the pilot.
          correct: cause == "rare"
        - text: The scores separate the classes less well.
          correct: cause == "ranking"
        - text: The scores of both classes have moved upward.
          correct: cause == "drift"
        - text: There are more cases, and the rates are as before.
          correct: cause == "volume"
        - text: Chance, as the ROC curve alone fixes precision.
          misconception: base-rate-ignored
  - id: action
    prompt: What is the least that would give both the pilot's precision and its recall?
    answer:
      type: choice
      options:
        - text: A new threshold alone, chosen on recent validation data.
          correct: cause == "drift"
        - text: Mending the model, so that it ranks as it did in the pilot.
          correct: cause == "ranking"
        - text: A model that ranks far better than this one ever did.
          correct: cause == "rare"
        - text: A lower threshold, to catch more of the positives.
        - text: No change, as both are within sampling error of it now.
          correct: cause == "volume"
hints:
  - Ask in turn whether the curve moved, whether the point moved along it, and whether precision moved.
  - If TPR and FPR are unchanged, only one other thing enters precision.
solution: |
  Precision depends on TPR, FPR and prevalence, and an ROC curve shows only the first two.
  <<"The curve and the point on it are unchanged, so what fell is the prevalence. A higher threshold would buy precision only by giving up recall: having both takes a far lower FPR at the same TPR. Judge such a detector by its PR curve and raw counts." if cause == "rare" else "">>
  <<"Here the curve, the point on it and the precision are all as they were. Five times the cases bring five times the false alerts, and five times the true ones." if cause == "volume" else "">>
  <<"The whole curve has dropped, so the ranking itself is worse. A threshold only moves along the curve, and cannot restore the old point: the model or its inputs need mending." if cause == "ranking" else "">>
  <<"The curve is unchanged, but the same threshold now sits much further along it: the scores have drifted upward. The old point is still on the curve, and a higher threshold returns to it." if cause == "drift" else "">>

  For each true alert, there were <<1 / pilot.precision - 1:.2f>> false ones in the pilot, and there are
  now <<1 / live.precision - 1:.2f>>.
---
id: page-two-curves
kind: recall
topic: thresholds
title: ROC and PR curves
lesson: thresholds#curves
builds_on: [limits-of-an-roc-curve]
tags: [blank-page]
prompt: |
  From memory: what is on each axis of an ROC curve and of a PR curve? What can neither tell you?
  Which would you look at when positives are rare, and why?
answer:
  type: rubric
  points:
    - ROC plots the true positive rate against the false positive rate, as the threshold varies.
    - PR plots precision against recall.
    - Neither knows the costs, so neither picks a threshold.
    - With rare positives, a small FPR can still mean that most alerts are false.
    - The PR curve and the raw counts show that, and the ROC curve does not.
  model: |
    ROC has $FP/(FP+TN)$ across and $TP/(TP+FN)$ up. PR has recall across and $TP/(TP+FP)$ up. Each
    point is one threshold, and neither curve knows what the errors cost. When positives are rare, a
    small share of the many negatives can outnumber the true alerts. ROC's rates are within classes
    and hide this; precision and raw counts show it.
solution: |
  Ask of each rate what it is a share of. Only precision mixes the two classes, so only it feels
  the prevalence.
