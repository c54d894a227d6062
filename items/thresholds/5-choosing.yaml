id: two-other-goals
kind: exercise
topic: thresholds
title: Thresholds for a recall and for a workload
lesson: thresholds#choosing
builds_on: [rates-from-counts]
params:
  s: sort(sample(90, 10) + 5)[::-1] / 100
  y: concat([shuffle([1, 1, 1, 0, 0]), shuffle([1, 1, 0, 0, 0])])
  needed: choice([3, 4])
  goal: choice([0.5, 0.55]) if needed == 3 else choice([0.7, 0.75])
  staff: randint(3, 6)
  hits: nonzero(y)
require:
  - hits[needed - 1] != staff - 1
prompt: |
  A case raises an alert when its score is at least $t$. Choose $t$ from among these validation scores.

  <<table("Score", s, "Label", y)>>
parts:
  - id: reach
    prompt: What is the highest $t$ at which recall is at least <<goal>>?
    answer:
      type: number
      value: s[hits[needed - 1]]
      traps:
        - value: s[hits[needed - 2]]
          feedback: There recall is <<(needed - 1) / 5>>, short of the goal.
  - id: workload
    prompt: |
      Suppose instead that staff can follow up only <<staff>> of these ten cases. What is the recall at
      the lowest $t$ that they can cope with?
    answer:
      type: number
      value: sum(y[:staff]) / 5
hints:
  - Go down the table, keeping count of the alerts and of the positives caught.
solution: |
  There are 5 positives, so a recall of <<goal>> needs <<needed>> of them. Going down the table, that
  count is reached at $t = <<s[hits[needed - 1]]>>$.

  Staff can take the top <<staff>> cases, down to $t = <<s[staff - 1]>>$. Those hold <<sum(y[:staff])>>
  of the 5 positives: recall <<sum(y[:staff]) / 5>>.

  The model is the same in both parts. The goal is what sets the threshold.
---
id: life-of-a-threshold
kind: recall
topic: thresholds
title: From scores to a reported policy
lesson: thresholds#choosing
builds_on: [two-other-goals, compare-four-candidates]
minutes: 2
params:
  goals: >-
    ["to pay as little as possible for errors", "to catch 90% of the positives, with few alerts",
    "to catch the most positives with 50 alerts a day", "to make as few errors as possible, whatever they cost"]
  measures: >-
    ["Pick the candidate with the least total cost", "Pick the highest candidate with enough recall",
    "Pick the lowest candidate within the workload", "Pick the candidate with the best accuracy"]
  drawn: sample(4, 3)
prompt: |
  You have a fitted model, and your goal is <<goals[drawn[0]]>>.<<" A miss costs five times as much as a false alarm." if drawn[0] == 0 or drawn[0] == 3 else "">>
  Put in order the steps that give the model a threshold, and an honest estimate of how that will do.
  Leave out any that do not belong.
answer:
  type: order
  steps:
    - Count the outcomes of each candidate threshold on validation data.
    - <<measures[drawn[0]]>>, and freeze it.
    - Measure it once on the test set.
    - In use, watch for a change in prevalence or calibration.
  decoys:
    - text: <<measures[drawn[1]]>>, and freeze it.
      feedback: That serves another goal.
    - text: <<measures[drawn[2]]>>, and freeze it.
      feedback: That serves another goal.
    - text: Adjust the threshold until the test result is as good as it can be.
      misconception: test-set-can-tune
    - text: Take the point of the ROC curve nearest its corner, which suits any goal.
      misconception: metric-knows-the-costs
solution: |
  The goal defines "best". Here it says: <<measures[drawn[0]]>>. Validation data choose, with some
  sampling error. The test set judges only a frozen choice. A change in prevalence or calibration
  starts the cycle again.
---
id: only-one-number-was-tuned
kind: misconception
topic: thresholds
title: Tuning a threshold is fitting
lesson: thresholds#choosing
builds_on: [life-of-a-threshold]
minutes: 2
params:
  k: randint(2, 6)
  low: choice([10, 20, 30])
  step: choice([8, 16, 32])
  sets: choice([["test", "test"], ["validation", "test"], ["validation", "test"], ["validation", "validation"]])
  fair: sets[0] != sets[1]
require:
  # Otherwise the lower measured cost would pass for the expected one.
  - step / 2^k > 0.01 * low
prompt: |
  A team tries <<k>> thresholds on the <<sets[0]>> set, keeps the cheapest, and reports its cost on the
  <<sets[1]>> set. It says that the figure is honest.

  In a toy version, every threshold has the same true cost, <<low + step / 2>>. On either set, its
  measured cost is <<low>> or <<low + step>> with equal chance, independently of every other measurement.
parts:
  - id: verdict
    prompt: Is the reported figure a fair estimate of future cost?
    answer:
      type: choice
      options:
        - text: Yes, since it is fitting weights that overfits, not picking a threshold.
          misconception: test-set-can-tune
        - text: Yes, since the cases that measured it played no part at all in picking it.
          correct: fair
          misconception: test-set-can-tune
        - text: No, since the choice favours whichever was lucky on the cases reported.
          correct: not fair
        - text: No, since the threshold should have been left at its default of 0.5.
          misconception: threshold-is-always-half
  - id: expected
    prompt: In the toy version, what is the expected value of the reported cost?
    answer:
      type: number
      value: low + step / 2 if fair else low + step / 2^k
      traps:
        - value: low + step / 2
          score: 0
          misconception: test-set-can-tune
        - value: low + step / 2^k
          score: 0
          feedback: That is its expected cost on the set that chose it. The report uses the other set.
solution: |
  On the set that chooses, the lowest cost is <<low + step>> only if all <<k>> measurements are, which has
  chance $1/<<2^k>>$. Its expected value is $<<low>> + <<step>>/<<2^k>> = <<low + step / 2^k>>$, against a true
  cost of <<low + step / 2>>.
  <<"But this team reports a fresh measurement, whose expected value is the true cost." if fair else "That flattering figure is what this team reports.">>

  Real thresholds share cases, so their luck is correlated and the effect is smaller, but it has the
  same direction. Choose on validation data, and test once.
---
id: audit-of-many-studies
kind: diagnosis
topic: thresholds
title: Which data chose the threshold
lesson: thresholds#choosing
builds_on: [only-one-number-was-tuned]
params:
  cause: choice(["test", "sound", "changed", "both"])
  peeked: cause in ["test", "both"]
  shifted: cause in ["changed", "both"]
  miss: randint(3, 5)
  run: threshold_trials(30, 0.25, 1.8, miss, 0.7 if shifted else 1.8, 60)
  validation: round(run.held_out if peeked else run.tuning, 1)
  test: round(run.tuning if peeked else run.held_out, 1)
  live: round(run.later, 1)
require:
  - run.tuning < 0.72 * run.held_out
  - shifted or abs(run.later / run.held_out - 1) < 0.1
  - not shifted or run.later > 1.4 * run.held_out
figures:
  costs:
    title: Mean cost at the chosen threshold
    x: Measured on
    y: Cost for 100 cases
    series:
      - type: bars
        label: Mean of 60 studies
        x: '["Validation set", "Test set", "Live cases"]'
        y: "[validation, test, live]"
prompt: |
  A team has run 60 small studies. In each, it split cases at random into a validation set and a
  test set of the same size, picked the cheapest threshold on one of them, and went live. You price
  each study's threshold on all three sets of cases, and average over the studies.

  <<costs>>
parts:
  - id: reading
    prompt: What do the averages say of the thresholds?
    answer:
      type: choice
      options:
        - text: They were picked on the test sets, and live cases are like the rest.
          correct: cause == "test"
        - text: They were picked on the test sets, and live cases are different.
          correct: cause == "both"
        - text: They were picked on validation, and live cases are like the rest.
          correct: cause == "sound"
        - text: They were picked on validation, and live cases are different.
          correct: cause == "changed"
  - id: action
    prompt: The team reports each study's test cost as its forecast of the live cost. What should it do?
    answer:
      type: choice
      options:
        - text: Keep its data, but show the test set only a frozen threshold.
          correct: cause == "test"
        - text: Carry on, as that forecast is about right on average.
          correct: cause == "sound"
        - text: Keep its procedure, but draw both sets from recent live cases.
          correct: cause == "changed"
        - text: Draw both sets from live cases, and stop picking on the test set.
          correct: cause == "both"
        - text: Report the lower of the validation cost and the test cost.
          misconception: test-set-can-tune
hints:
  - The set that picked a threshold flatters it. Which of the two looks cheaper?
  - Compare the live cost with the cost on the set that did not pick.
solution: |
  The two sets are random halves, so over 60 studies they would cost about the same, had neither
  been used to choose. The one that chose looks cheaper: <<min(validation, test)>> against
  <<max(validation, test)>>. Here that is the <<"test" if peeked else "validation">> set.
  <<"So the test cost is no longer an honest forecast, and the untouched set is the one that agrees with live use." if cause == "test" else "">>
  <<"So the test cost is no honest forecast. Nor is that all: live cases cost far more than even the untouched set, so the population differs too." if cause == "both" else "">>
  <<"That is what it is for. The test cost agrees with the live cost, so the procedure is sound." if cause == "sound" else "">>
  <<"That is as it should be. But live cases cost far more than the untouched test set, which tuning cannot explain: the population differs." if cause == "changed" else "">>

  One small study is too noisy to show this reliably. The average of many does.
---
id: page-choosing-a-threshold
kind: recall
topic: thresholds
title: How a threshold is chosen
lesson: thresholds#choosing
builds_on: [life-of-a-threshold]
tags: [blank-page]
prompt: |
  From memory: you have a fitted classifier. How do you get from its scores to a decision rule that
  you can report on? Cover what the rule is for, which data do what, how firm the choice is, and when
  you would revisit it.
answer:
  type: rubric
  points:
    - The threshold serves a stated goal, such as least cost, a recall to reach, or a limit on alerts.
    - Validation data pick it.
    - That choice has sampling error.
    - The test set sees it once, after it is frozen.
    - A change in prevalence or calibration reopens it.
  model: |
    First state the goal: least cost, a recall to reach, or as many alerts as staff can handle. Pick
    the threshold that meets it on validation data, knowing that another sample would give a
    somewhat different one. Freeze it, and measure it once on the test set. Revisit it when the
    prevalence or the calibration changes, or the goal does.
solution: |
  The model gives scores, the policy acts on them, and separate data judge the two together.
