id: intercept-only-fit
kind: exercise
topic: logistic-regression
title: Maximum likelihood with no features
lesson: logistic-regression#optimum
builds_on: [cross-entropy-in-a-logit]
params:
  n: choice([20, 25, 40, 50, 80])
  k: randint(2, n - 2)
  q: k / n
require:
  - abs(q - 0.5) >= 0.1
prompt: |
  Of <<n>> independent trial users, <<k>> bought the product ($y = 1$). You fit a logistic model
  with an intercept and nothing else, $p = \sigma(b)$, by maximum likelihood.
parts:
  - id: intercept
    prompt: What is the fitted $b$?
    answer:
      type: number
      value: logit(q)
      traps:
        - value: k / (n - k)
          misconception: odds-as-log-odds
        - value: q
          feedback: That is the fitted probability. The question asks for its logit.
  - id: loss
    prompt: What is the mean cross-entropy of this fit, with natural logarithms?
    answer:
      type: number
      value: -(q * log(q) + (1 - q) * log(1 - q))
      traps:
        - value: -log(q)
          misconception: loss-ignores-the-label
        - value: -(k * log(q) + (n - k) * log(1 - q))
          misconception: mean-factor-dropped
hints:
  - The gradient in $b$ is the mean of $p - y$. Where is it zero?
  - Each buyer costs $-\ln p$, and each of the others $-\ln(1-p)$.
solution: |
  The gradient in $b$ is $p - \bar y$, which vanishes at $p = <<k>>/<<n>> = <<q>>$. So
  $b = \ln(<<k>>/<<n - k>>) = <<logit(q):.4g>>$.

  The mean loss is
  $-(<<k>> \ln <<q>> + <<n - k>> \ln <<(n - k) / n>>)/<<n>> = <<-(q * log(q) + (1 - q) * log(1 - q)):.4g>>$.
  This is the baseline that a model with features has to beat.
---
id: two-point-fit
kind: misconception
topic: logistic-regression
title: A convex loss with no minimiser
lesson: logistic-regression#optimum
builds_on: [score-four-forecasts]
minutes: 2
params:
  a: choice([0.5, 1, 1.5, 2])
  third: choice([-0.8, -0.4, -0.2, 0.2, 0.4, 0.8])
  case: choice(["separable", "separable", "overlap", "penalty"])
  x: "[-a, a, third]"
  y: '[0, 1, int((third > 0) != (case == "overlap"))]'
  w: randint(1, 3)
  loss: cross_entropy(y, sigmoid(w * x))
prompt: |
  You fit $p = \sigma(wx)$ to three rows. The objective is the mean cross-entropy, with natural
  logarithms, <<"plus the penalty $0.01w^2$" if case == "penalty" else "and no penalty">>.

  <<table("$x$", x, "$y$", y)>>
parts:
  - id: doubled
    prompt: What is the mean cross-entropy alone at $w = <<w>>$?
    answer:
      type: number
      value: loss
      traps:
        - value: 3 * loss
          misconception: mean-factor-dropped
  - id: verdict
    prompt: A colleague says that some finite $w$ minimises the objective. Is that so?
    answer:
      type: choice
      options:
        - text: Yes, because it is convex, and so has a lowest point somewhere.
          misconception: convex-means-a-minimum
        - text: Yes, because it climbs without limit as $w$ goes either way.
          correct: case != "separable"
        - text: No, because each value of $w$ is beaten by one that is still larger.
          correct: case == "separable"
        - text: No, because it is not convex in $w$ on these rows.
          feedback: It is convex on any data. That does not promise a minimiser.
solution: |
  At $w = <<w>>$ the rows give their own labels the probabilities
  <<round(sigmoid(w * x * (2 * y - 1)), 4)>>. The mean of their negative logarithms is <<loss:.4g>>.

  <<"The third row lies on the wrong side for every positive $w$, and its loss grows without limit as $w$ does. For negative $w$, so do the other two. The minimum is therefore finite." if case == "overlap" else "Every positive $w$ classifies all three rows correctly, so the cross-entropy falls towards 0 as $w$ grows, without reaching it.">>
  <<"But the penalty grows without limit, so the objective has a finite minimiser." if case == "penalty" else "">>
  <<"With no penalty, no finite $w$ is best." if case == "separable" else "">>
  Convexity holds either way, and does not decide it.
---
id: four-probe-cases
kind: diagnosis
topic: logistic-regression
title: A wrong case that barely moves
lesson: logistic-regression#gradient
builds_on: [two-slopes-at-one-point, first-descent-step]
params:
  cause: choice(["squared", "slow", "sign", "sound"])
  before: "[-randint(60, 80) / 10, -randint(35, 45) / 10, -randint(5, 15) / 10, randint(20, 30) / 10]"
  rate: 0.001 if cause == "slow" else -0.4 if cause == "sign" else 0.8
  after: round(logistic_descent(diag(ones(4)), ones(4), rate, 20, start=before, loss="brier" if cause == "squared" else "log").weights, 4)
  moved: round(after - before, 4)
require:
  - cause != "squared" or (0 < moved[0] < 0.03 and moved[2] > 0.7)
  - cause != "slow" or (max(moved) < 0.01 and moved[0] > moved[2] > 0)
  - cause != "sign" or max(moved) < 0
  - cause != "sound" or moved[0] > moved[2] > 1
prompt: |
  To test a training loop, you give it four cases, **all with label 1**. Each has a logit of its
  own as its only parameter, and $p = \sigma(z)$. You run 20 steps, which should be enough to make
  clear progress.

  <<table("Logit before", before, "Logit after", after, "Change", moved)>>
parts:
  - id: reading
    prompt: What is the loop doing?
    answer:
      type: choice
      options:
        - text: Descending squared error, at a workable learning rate.
          correct: cause == "squared"
        - text: Descending cross-entropy, at a tiny learning rate.
          correct: cause == "slow"
        - text: Adding the gradient where it should subtract it.
          correct: cause == "sign"
        - text: Descending cross-entropy, at a workable learning rate.
          correct: cause == "sound"
  - id: action
    prompt: The most wrong case should be corrected fastest, and by a useful amount. What do you change?
    answer:
      type: choice
      options:
        - text: The loss, to one whose slope does not fade.
          correct: cause == "squared"
        - text: The learning rate, to a much larger one.
          correct: cause == "slow"
        - text: The sign of the update to the logits.
          correct: cause == "sign"
        - text: Nothing, as that is what happens now.
          correct: cause == "sound"
hints:
  - Every label is 1, so every logit should rise. Check the direction first, then the size.
  - Compare the most wrong case with the one nearest zero. Which loss pulls harder on which?
solution: |
  With $y = 1$, cross-entropy pulls a logit up in proportion to $1-p$, so the most wrong case moves
  most. Squared error pulls in proportion to $2p(1-p)^2$, which is nearly zero when $p$ is.

  Here the most wrong case moved by <<moved[0]>>, and the case nearest the boundary by <<moved[2]>>.
  <<"The loop can move a logit, but not the one that needs it most: that is squared error through a saturated sigmoid. Use cross-entropy." if cause == "squared" else "">>
  <<"The pattern is that of cross-entropy, but every change is tiny. Raise the learning rate." if cause == "slow" else "">>
  <<"Every logit moved away from its label, so the update has the wrong sign." if cause == "sign" else "">>
  <<"That is cross-entropy working as it should." if cause == "sound" else "">>
---
id: read-a-training-run
kind: diagnosis
topic: logistic-regression
title: Weights that grow, jump or settle
lesson: logistic-regression#optimum
builds_on: [first-descent-step, two-point-fit]
params:
  cause: choice(["separable", "rate", "slow", "settled"])
  rows: logistic_data(30, [uniform(0.8, 1.5), uniform(-1.5, -0.8)])
  y: where(rows.X @ [1, -1] > 0, 1, 0) if cause == "separable" else rows.y
  run: logistic_descent(rows.X, y, 40 if cause == "rate" else 0.004 if cause == "slow" else 2, 180, every=9)
  rises: sum(run.losses[1:] - run.losses[:-1] > 0.02)
  growth: run.norms[-1] / run.norms[10]
require:
  - cause != "separable" or (growth > 1.2 and run.losses[-1] < 0.09 and rises == 0)
  - cause != "rate" or rises >= 6
  - cause != "slow" or (growth > 1.8 and run.losses[-1] > 0.6)
  - cause != "settled" or (abs(growth - 1) < 0.003 and run.losses[-1] > 0.3 and rises == 0)
figures:
  loss:
    title: Training loss
    x: Step
    y: Mean cross-entropy
    series:
      - {type: line, label: Loss, x: run.steps, y: run.losses}
  length:
    title: Length of the weight vector
    x: Step
    y: Length
    series:
      - {type: line, label: Length, x: run.steps, y: run.norms}
prompt: |
  A logistic regression is trained by full-batch gradient descent, with a constant learning rate
  and no penalty.

  <<loss>>

  <<length>>
parts:
  - id: reading
    prompt: Which reading fits both plots best?
    answer:
      type: choice
      options:
        - text: A boundary separates the training classes, so no finite weights are best.
          correct: cause == "separable"
        - text: The steps are too long, so each one overshoots the minimum.
          correct: cause == "rate"
        - text: The steps are too short, so the run has hardly left its starting point.
          correct: cause == "slow"
        - text: The classes overlap, and the run has found the best weights.
          correct: cause == "settled"
        - text: The run is caught near a local minimum, short of the global one.
          feedback: Cross-entropy is convex in the weights, so it has no such minimum.
  - id: action
    prompt: You want weights that further training would leave as they are. What do you do next?
    answer:
      type: choice
      options:
        - text: Add an L2 penalty on the weights, and run it again.
          correct: cause == "separable"
        - text: Lower the learning rate, and run it again.
          correct: cause == "rate"
        - text: Raise the learning rate, and run it again.
          correct: cause == "slow"
        - text: Keep the weights that the run ended with.
          correct: cause == "settled"
        - text: Run on, as every convex loss has a minimum.
          misconception: convex-means-a-minimum
hints:
  - Does the loss ever rise? If not, how far has it come from its start at $\ln 2 \approx 0.69$?
  - Look at the last steps. Is the length still growing, and is the loss near zero?
solution: |
  Between steps 90 and 180 the length of the weights went from <<run.norms[10]:.3g>> to
  <<run.norms[-1]:.3g>>, and the loss ended at <<run.losses[-1]:.3g>>.
  <<"The loss heads for zero while the weights keep growing: the data are separable, and scaling up the weights always helps. A penalty makes some finite length the best." if cause == "separable" else "">>
  <<"The loss goes up as well as down. With a small enough step, full-batch descent on this loss never goes up, so the learning rate is too large." if cause == "rate" else "">>
  <<"The loss has barely left $\ln 2$, and both curves are nearly straight: the steps are too short to tell yet where the run is heading. Raise the learning rate." if cause == "slow" else "">>
  <<"Both curves are flat, and the loss is well above zero. The classes overlap, and since the loss is convex, this resting point is the global minimum." if cause == "settled" else "">>
---
id: page-logistic-optimum
kind: recall
topic: logistic-regression
title: The shape of the loss
lesson: logistic-regression#optimum
builds_on: [two-point-fit]
tags: [blank-page]
prompt: |
  From memory: what shape has cross-entropy as a function of the weights, and what does that
  promise? When does training have no best answer, what do you see then, and what cures it?
answer:
  type: rubric
  points:
    - It is convex in the weights, so any local minimum is global.
    - On separable data, with no penalty, it has no finite minimiser.
    - The weights then keep growing while the loss creeps towards zero.
    - A penalty on the weights, such as L2, restores a finite minimiser.
  model: |
    The loss is convex, so there is no bad local minimum. But if a boundary separates the training
    classes, scaling up the weights makes every prediction more confident and lowers the loss. The
    weights grow without end and the loss tends to zero. An L2 penalty grows with the weights, so
    some finite size becomes the best.
solution: |
  Keep two claims apart: convexity rules out bad minima, and does not promise that a minimum exists.
---
id: page-two-losses
kind: recall
topic: logistic-regression
title: Cross-entropy beside the Brier score
lesson: logistic-regression#gradient
builds_on: [two-slopes-at-one-point, squared-error-on-labels]
tags: [blank-page]
prompt: |
  From memory: compare cross-entropy with squared error for a model $p = \sigma(z)$. Give each one's
  derivative in a logit, say what they have in common, and say why one is easier to train on.
answer:
  type: rubric
  points:
    - Mean cross-entropy has the derivative $(p-y)/n$, or $p-y$ for one case.
    - Mean squared error, the Brier score, has the derivative $2(p-y)p(1-p)/n$, or that without the $n$ for one case.
    - Both are proper rules, least in expectation at the true probability.
    - The Brier gradient fades where the sigmoid saturates, even on a wrong prediction.
    - Cross-entropy is convex in the weights, and the Brier score through a sigmoid is not.
  model: |
    The derivatives are $(p-y)/n$ and $2(p-y)p(1-p)/n$. Both losses are proper, so either can judge
    probabilities. In training, the factor $p(1-p)$ leaves squared error almost no slope at a
    confident mistake, and that loss is not convex in the weights. Cross-entropy is convex, and
    pulls hardest on the worst mistakes.
solution: |
  Both are sound as scores. They differ in how they behave under optimisation.
---
id: logistic-facts-and-grounds
kind: recall
topic: logistic-regression
title: What follows from what
lesson: logistic-regression#optimum
builds_on: [two-point-fit, brier-in-a-logit]
minutes: 2
params:
  facts: >-
    ["The output is a sigmoid of the score.", "The log likelihood is a sum over the cases.",
    "No local minimum is worse than another.", "With no penalty, the weights may grow without end.",
    "A confident mistake barely moves under squared error.",
    "The expected loss is least at the true probability.",
    "The log likelihood has the same maximiser as the likelihood."]
  grounds: >-
    ["The log odds are assumed linear.", "The labels are independent given the features.",
    "The loss is convex in the weights.", "The training classes can be separable.",
    "The sigmoid is nearly flat at its ends.", "The loss is a proper rule.",
    "The logarithm is increasing."]
  asked: sample(7, 5)
prompt: |
  Match each fact about logistic regression with the reason for it.
answer:
  type: match
  pairs:
    - {left: "<<facts[asked[0]]>>", right: "<<grounds[asked[0]]>>"}
    - {left: "<<facts[asked[1]]>>", right: "<<grounds[asked[1]]>>"}
    - {left: "<<facts[asked[2]]>>", right: "<<grounds[asked[2]]>>"}
    - {left: "<<facts[asked[3]]>>", right: "<<grounds[asked[3]]>>"}
  decoys:
    - <<grounds[asked[4]]>>
    - The two classes are equally common.
    - The features are normally distributed.
solution: |
  - <<facts[asked[0]]>> *<<grounds[asked[0]]>>*
  - <<facts[asked[1]]>> *<<grounds[asked[1]]>>*
  - <<facts[asked[2]]>> *<<grounds[asked[2]]>>*
  - <<facts[asked[3]]>> *<<grounds[asked[3]]>>*

  The model needs neither balanced classes nor normal features.
