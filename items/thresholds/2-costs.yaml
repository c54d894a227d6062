id: cost-threshold
kind: exercise
topic: thresholds
title: The threshold that two costs imply
lesson: thresholds#costs
builds_on: [name-the-outcome, rescaled-logits]
params:
  fp: randint(2, 12)
  fn: randint(2, 40)
require:
  - fp != fn
prompt: |
  Stopping a sound batch for inspection (a false alarm) costs <<fp>>. Shipping a faulty batch (a
  miss) costs <<fn>>. Right decisions cost nothing. A calibrated model gives the probability that a
  batch is faulty.

  From which probability upward should you stop a batch, to minimise expected cost?
answer:
  type: number
  value: cost_threshold(fp, fn)
  traps:
    - value: fn / (fp + fn)
      misconception: swapped-costs
    - value: 0.5
      misconception: threshold-is-always-half
    - value: fp / fn
      feedback: That is the threshold on the odds $p/(1-p)$. Turn it into a probability.
hints:
  - Write the expected cost of stopping, and of shipping, a batch whose probability is $p$.
  - Stopping costs something only if the batch is sound, which has probability $1-p$.
solution: |
  Stopping has the expected cost $<<fp>>(1-p)$, and shipping $<<fn>>p$. Stop when
  $<<fp>>(1-p) \le <<fn>>p$, that is from $p = <<fp>>/<<fp + fn>> = <<fp / (fp + fn):.4g>>$.
---
id: break-even-probability
kind: derivation
topic: thresholds
title: The cost threshold
lesson: thresholds#costs
builds_on: [cost-threshold]
params:
  model: choice(["plain", "fee", "reward", "partial"])
  k: randint(2, 5)
  extra: >-
    "Right decisions cost nothing." if model == "plain" else
    join(["On top of that, acting always costs a fee of ", k, ". Waiting on a negative costs nothing."], "") if model == "fee" else
    join(["Acting on a positive earns a reward of ", k, ". Waiting on a negative costs nothing."], "") if model == "reward" else
    join(["Acting on a positive still costs $b/", k, "$. Waiting on a negative costs nothing."], "")
  added: >-
    "" if model == "plain" else join([" + ", k], "") if model == "fee" else
    join([" - ", k, "p"], "") if model == "reward" else join([" + bp/", k], "")
prompt: |
  A case is positive with calibrated probability $p$. Acting on a negative (a false alarm) costs $a$,
  and waiting on a positive (a miss) costs $b$. <<extra>>

  Write an equation that says acting and waiting have the same expected cost. Then solve it for $p$,
  one equation to a line, ending with $p$ alone on the left.
answer:
  type: steps
  solve_for: p
  value: >-
    a / (a + b) if model == "plain" else (a + k) / (a + b) if model == "fee" else
    a / (a + b + k) if model == "reward" else k * a / (k * a + (k - 1) * b)
  variables: {p: real, a: positive, b: positive}
  traps:
    - value: >-
        b / (a + b) if model == "plain" else (b + k) / (a + b) if model == "fee" else
        b / (a + b + k) if model == "reward" else k * b / (k * b + (k - 1) * a)
      misconception: swapped-costs
    - value: 1 / 2
      misconception: threshold-is-always-half
hints:
  - For each decision, weight its cost on a positive by $p$, and its cost on a negative by $1-p$.
  - Waiting has the expected cost $bp$. Once you have the equation, gather the terms in $p$.
solution: |
  Set the expected cost of acting equal to that of waiting:

  $$a(1-p)<<added>> = bp.$$

  Gather the terms in $p$ and divide:

  $$p = <<a/(a+b) if model == "plain" else (a+k)/(a+b) if model == "fee" else a/(a+b+k) if model == "reward" else k*a/(k*a+(k-1)*b):formula>>.$$

  Above this point acting is cheaper. Exactly at it the two tie, and our convention is to act.
---
id: decide-five-cases
kind: exercise
topic: thresholds
title: Decisions and their expected cost
lesson: thresholds#costs
builds_on: [cost-threshold]
params:
  share: choice([2, 4, 5, 6, 12, 15, 16])
  unit: choice([1, 2, 5])
  fp: share * unit
  fn: (20 - share) * unit
  t: share / 20
  p: shuffle(concat([[share], sample(19, 4) + 1])) / 20
  act: where(p >= t, 1, 0)
  costs: round(where(act == 1, fp * (1 - p), fn * p), 2)
require:
  - len(unique(p)) == 5 and sum(act) < 5
  - any((p >= 0.5) != (p > t))
  - any((p >= 1 - t - 1e-9) != (p >= 0.5))
  - any((p >= 0.5) != (p >= t))
  - any((p >= 1 - t - 1e-9) != (p > t))
prompt: |
  A false alarm costs <<fp>>, a miss costs <<fn>>, and right decisions cost nothing. Five cases have
  these calibrated probabilities of being positive: <<p>>.

  Take the decision with the lower expected cost for each case. If the two tie, act.
parts:
  - id: decisions
    prompt: List the five decisions in order, with 1 for act and 0 for wait.
    answer:
      type: array
      value: act
      traps:
        - value: where(p >= 0.5, 1, 0)
          misconception: threshold-is-always-half
        - value: where(p >= 1 - t - 1e-9, 1, 0)
          misconception: swapped-costs
        - value: where(p > t, 1, 0)
          misconception: tie-does-not-act
  - id: total
    prompt: What is the total expected cost of those decisions?
    answer:
      type: number
      value: sum(decisions * fp * (1 - p) + (1 - decisions) * fn * p)
hints:
  - Acting on a case has the expected cost $C_{fp}(1-p)$. Waiting has $C_{fn}\,p$.
solution: |
  The threshold is $<<fp>>/(<<fp>> + <<fn>>) = <<t>>$, and the case exactly at it acts.

  <<table("$p$", p, "Cost of acting", round(fp * (1 - p), 2), "Cost of waiting", round(fn * p, 2), "Decision", act)>>

  The lower costs add up to <<sum(costs):.5g>>.
---
id: threshold-on-the-logit
kind: derivation
topic: thresholds
title: The cost rule in log odds
lesson: thresholds#costs
builds_on: [break-even-probability, solve-the-log-odds]
params:
  w: choice([1, 2, 3, 4])
  c: choice([-3, -2, -1, 0, 1, 2])
prompt: |
  A calibrated logistic model gives $p = \sigma(<<w*z + c:formula>>)$ to a case with the score $z$. A false
  alarm costs $a$, a miss costs $b$, and right decisions cost nothing. The rule with the least expected
  cost is to act from some score upward.

  Derive that score in terms of $a$ and $b$. Start by setting the two expected costs equal, write one
  equation to a line, and end with $z$ alone on the left.
answer:
  type: steps
  solve_for: z
  value: (log(a / b) - c) / w
  variables: {z: real, a: positive, b: positive}
  define: {p: sigmoid(w * z + c)}
  traps:
    - value: (log(b / a) - c) / w
      misconception: swapped-costs
    - value: (a / b - c) / w
      misconception: odds-as-log-odds
    - value: -c / w
      misconception: threshold-is-always-half
    - value: (a / (a + b) - c) / w
      feedback: That uses the threshold on $p$ as if it were a logit.
hints:
  - Rearrange the equation until the odds $p/(1-p)$ stand alone.
  - The logarithm of the odds is $<<w*z + c:formula>>$.
solution: |
  The costs tie when $a(1-p) = bp$, that is when $\frac{p}{1-p} = \frac{a}{b}$. Taking logarithms gives
  $<<w*z + c:formula>> = \ln(a/b)$, so

  $$z = <<(log(a/b) - c)/w:formula>>.$$

  Only the ratio of the costs matters, and changing it needs no retraining.
---
id: screening-for-a-rare-fault
kind: misconception
topic: thresholds
title: Equal costs at low prevalence
lesson: thresholds#one-half
builds_on: [cost-threshold]
minutes: 2
params:
  percent: choice([1, 2, 4, 5])
  cost: choice([10, 20, 50, 100, 200])
  p: choice([3, 4, 5, 6, 7, 8, 11, 12, 13, 14]) / 20
prompt: |
  Only <<percent>>% of the pumps at a plant are faulty. A model is calibrated for this plant. Replacing
  a sound pump wastes <<cost>>, and leaving a faulty one also costs <<cost>>. Right decisions cost
  nothing. The model gives one pump <<p>>, far above the average.
parts:
  - id: verdict
    prompt: What should you do with this pump, and why?
    answer:
      type: choice
      options:
        - text: Replace it, as uneven classes put the threshold near <<percent / 100>>.
          misconception: half-needs-balance
        - text: Replace it, as it is more likely to be faulty than to be sound.
          correct: p > 0.5
        - text: Leave it, as it is more likely to be sound than to be faulty.
          correct: p < 0.5
        - text: Leave it, as uneven classes put the threshold up at about <<1 - percent / 100>>.
          misconception: half-needs-balance
  - id: difference
    prompt: What is the expected cost of replacing it, minus the expected cost of leaving it?
    answer:
      type: number
      value: cost * (1 - 2 * p)
      traps:
        - value: cost * (1 - 2 * percent / 100)
          feedback: That is for a pump picked at random. Use this pump's own probability.
solution: |
  Replacing it costs $<<cost>> \cdot <<1 - p:.2g>> = <<cost * (1 - p):.4g>>$ in expectation, and leaving it
  $<<cost>> \cdot <<p>> = <<cost * p:.4g>>$. The difference is <<cost * (1 - 2 * p):.4g>>, so
  <<"replace" if p > 0.5 else "leave">> it.

  With equal costs the threshold is 0.5. The <<percent>>% is already inside the model's <<p>>, and moving
  the threshold for it would count it twice.
---
id: formula-meets-a-ranker
kind: misconception
topic: thresholds
title: The cost formula needs calibration
lesson: thresholds#raw-scores
builds_on: [cost-threshold]
minutes: 2
params:
  costs: choice([[1, 3], [1, 4], [2, 3], [3, 2]])
  fp: costs[0]
  fn: costs[1]
  t: fp / (fp + fn)
  levels: "[0.1, 0.3, 0.5, 0.7, 0.9]"
  proposed: sum(levels < t)
  first: proposed if bernoulli(0.2) else randint(1, 4)
  rates: >-
    levels if first == proposed else round(where(arange(5) < first, t * (arange(5) + 1) / 5,
    t + (arange(5) - first + 1) * choice([0.04, 0.06, 0.08])), 2)
prompt: |
  A vendor's model outputs one of five scores. On a large sample from your own population, each score
  has this share of positives:

  <<table("Score", levels, "Share positive", rates)>>

  A false alarm costs <<fp>> and a miss costs <<fn>>. A colleague proposes to act on every score of at
  least $<<fp>>/(<<fp>> + <<fn>>) = <<t>>$.
parts:
  - id: verdict
    prompt: Does that give the least expected cost?
    answer:
      type: choice
      options:
        - text: Yes, because the formula holds for scores that lie between 0 and 1.
          misconception: cost-formula-on-raw-scores
        - text: Yes, because these scores are the real chances of a positive.
          correct: first == proposed
          misconception: cost-formula-on-raw-scores
        - text: No, because it acts on scores whose real chance is too low to repay it.
          correct: first > proposed
        - text: No, because it waits on scores whose real chance calls for action.
          correct: first < proposed
        - text: No, because the cost of a miss belongs in the formula's numerator.
          misconception: swapped-costs
  - id: lowest
    prompt: What is the lowest of the five scores on which acting is cheaper than waiting?
    answer:
      type: number
      value: levels[first]
      traps:
        - value: levels[proposed]
          score: 0
          misconception: cost-formula-on-raw-scores
solution: |
  The formula's <<t>> is a threshold on the real chance of a positive. The table shows that the scores
  <<"are that chance, so the proposal is right" if first == proposed else "are not that chance">>. The share
  first passes <<t>> at the score <<levels[first]>>, where it is <<rates[first]:.2f>>.

  At the score below, acting costs <<fp * (1 - rates[first - 1]):.2f>> a case and waiting only
  <<fn * rates[first - 1]:.2f>>.
---
id: compare-four-candidates
kind: exercise
topic: thresholds
title: The cheapest candidate threshold
lesson: thresholds#raw-scores
builds_on: [count-the-outcomes]
params:
  s: sort(sample(19, 10) + 1)[::-1] / 20
  y: bernoulli(0.15 + 0.6 * s, size=10)
  ts: "[0.2, 0.4, 0.6, 0.8]"
  miss: randint(2, 5)
  c: confusion(s, y, ts, 1, miss)
  strict: confusion(s, y, [0.21, 0.41, 0.61, 0.81], 1, miss)
require:
  - 3 <= sum(y) <= 6
  - sum(c.cost == min(c.cost)) == 1
  - any(c.cost != strict.cost)
prompt: |
  These validation scores need not be calibrated. A case raises an alert when its score is at least
  $t$. A false alarm costs 1 and a miss costs <<miss>>.

  <<table("Score", s, "Label", y)>>

  The candidates for $t$ are 0.2, 0.4, 0.6 and 0.8.
parts:
  - id: costs
    prompt: List the total cost at each candidate, in that order.
    answer:
      type: array
      value: c.cost
      traps:
        - value: miss * c.fp + c.fn
          misconception: swapped-costs
        - value: strict.cost
          misconception: tie-does-not-act
  - id: pick
    prompt: Which candidate do you choose?
    answer:
      type: number
      value: ts[argmin(costs)]
hints:
  - At each candidate, count the zeros at or above it, and the ones below it.
solution: |
  <<table("$t$", ts, "FP", c.fp, "FN", c.fn, "Cost", c.cost)>>

  The cheapest is <<ts[argmin(c.cost)]>>. With scores that may be uncalibrated, counting takes the
  place of the cost formula. Ten cases make this a noisy choice, and the cost that it shows here tends to be optimistic.
---
id: two-policies-one-accuracy
kind: diagnosis
topic: thresholds
title: Equal accuracy at different cost
lesson: thresholds#raw-scores
builds_on: [count-the-outcomes, rates-from-counts]
params:
  dear: choice(["miss", "alarm"])
  price: randint(5, 12)
  fp_cost: price if dear == "alarm" else 1
  fn_cost: price if dear == "miss" else 1
  cases: scored_cases(100, 0.5, 1.5)
  ts: shuffle([randint(20, 30) / 100, randint(70, 80) / 100])
  c: confusion(cases.scores, cases.y, ts, fp_cost, fn_cost)
  cheaper: argmin(c.cost)
  reporting: bernoulli(0.4)
require:
  - c.fp[0] + c.fn[0] == c.fp[1] + c.fn[1]
  - max(c.cost) > 2 * min(c.cost)
figures:
  errors:
    title: Errors on the same 100 cases
    x: Kind of error
    y: Cases
    series:
      - {type: bars, label: Site A, x: '["False alarms", "Misses"]', y: "[c.fp[0], c.fn[0]]"}
      - {type: bars, label: Site B, x: '["False alarms", "Misses"]', y: "[c.fp[1], c.fn[1]]"}
prompt: |
  Two sites use the same fitted model, each with a threshold of its own. On the same 100 cases,
  both have accuracy <<c.accuracy[0]>>. A false alarm costs <<fp_cost>> and a
  miss costs <<fn_cost>>.

  <<errors>>
parts:
  - id: reading
    prompt: How do their costs compare, and why?
    answer:
      type: choice
      shuffle: false
      options:
        - text: A pays far more, because its threshold is too high.
          correct: cheaper == 1 and dear == "miss"
        - text: A pays far more, because its threshold is too low.
          correct: cheaper == 1 and dear == "alarm"
        - text: B pays far more, because its threshold is too high.
          correct: cheaper == 0 and dear == "miss"
        - text: B pays far more, because its threshold is too low.
          correct: cheaper == 0 and dear == "alarm"
        - text: They pay about the same, because they err equally often.
          misconception: metric-knows-the-costs
  - id: action
    prompt: >-
      The sites will agree on one threshold. Which figure should they use to
      <<"forecast how it will do, once it is chosen" if reporting else "choose it">>?
    answer:
      type: choice
      options:
        - text: The total cost on the validation set.
          correct: reporting == 0
          misconception: test-set-can-tune
        - text: The total cost on the final test set.
          correct: reporting == 1
          misconception: test-set-can-tune
        - text: The accuracy on the validation set.
          misconception: metric-knows-the-costs
        - text: The accuracy on the final test set.
          misconception: metric-knows-the-costs
hints:
  - Price each site's two bars. Which kind of error does the dearer site mostly make?
  - Many misses mean that too few cases raise alerts.
solution: |
  | Site | Threshold | False alarms | Misses | Cost |
  |---|---|---|---|---|
  | A | <<ts[0]>> | <<c.fp[0]>> | <<c.fn[0]>> | <<c.cost[0]:.0f>> |
  | B | <<ts[1]>> | <<c.fp[1]>> | <<c.fn[1]>> | <<c.cost[1]:.0f>> |

  A higher threshold trades false alarms for misses. Accuracy counts the two alike, and so hides
  that site <<"A" if cheaper == 1 else "B">> makes mostly the dear kind of error. Choose by cost, on
  validation data, and forecast by the cost on the test set.
