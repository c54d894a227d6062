id: one-seed-two-settings
kind: misconception
topic: bagging
title: What a shared seed pairs
lesson: bagging#comparing
builds_on: [ways-to-build-an-ensemble]
params:
  n: choice([100, 200, 500])
  a: randint(6, 9)
  b: randint(2, 4)
  tree: randint(3, 9)
  plan: choice(["mixed", "mixed", "apart", "ahead"])
incidental: [n]
prompt: |
  A program uses <<n>> random numbers to draw a stump's rows, and one for each feature on offer.
  <<"It reads one stream, and draws rows and then features for each stump in turn." if plan == "mixed" else "It reads the rows from one stream and the features from another, for each stump in turn." if plan == "apart" else "It reads one stream, and draws the rows of all the stumps before any features.">>
  It is run twice with the same seeding, offering <<a>> features and then <<b>>. "Both runs have the same bootstraps."
parts:
  - id: offset
    prompt: When the rows of stump number <<tree>> are about to be drawn, how much further along their stream is the first run than the second?
    answer:
      type: integer
      value: (tree - 1) * (a - b) if plan == "mixed" else 0
      unit: numbers
      traps:
        - value: 0
          score: 0
          misconception: same-seed-same-bootstraps
        - value: tree * (a - b)
          feedback: Count only the features that were drawn from this stream before these rows.
  - id: remedy
    prompt: Is the claim true of this program?
    answer:
      type: choice
      options:
        - text: Yes, as a seed fixes the samples whatever else is drawn.
          misconception: same-seed-same-bootstraps
        - text: Yes, as its feature draws cannot shift its row draws.
          correct: plan != "mixed"
          misconception: same-seed-same-bootstraps
        - text: No, and a new generator for the features would mend it.
          correct: plan == "mixed"
        - text: No, and drawing the features first would mend it.
solution: |
  <<"Here rows and features take turns on one stream." if plan == "mixed" else "Here no feature is drawn ahead of a row on the same stream, so the runs stay level and the samples match.">>
  When they take turns, each earlier stump puts the runs $<<a>> - <<b>> = <<a - b>>$ further apart, which makes <<(tree - 1) * (a - b)>>
  after <<tree - 1>> stumps. Only the first sample is then sure to be the same.

  To pair two runs, give the features their own generator, or draw all the samples beforehand. Then repeat the
  comparison over several seeds.
---
id: fingerprints-of-two-runs
kind: diagnosis
topic: bagging
title: Are the bootstraps paired?
lesson: bagging#comparing
builds_on: [one-seed-two-settings]
params:
  cause: choice(["paired", "shared", "unseeded", "reseeded"])
  run: seed_experiment(cause)
  same: run.first == run.second
require:
  - cause != "paired" or len(unique(run.first)) == 6
  - cause != "shared" or (same[0] and sum(same) == 1)
  - cause != "unseeded" or not any(same)
figures:
  sums:
    title: A fingerprint of each tree's sample
    x: Tree
    y: Sum of the row numbers drawn
    series:
      - {type: bars, label: 8 on offer, x: "arange(1, 7)", y: run.first}
      - {type: bars, label: 3 on offer, x: "arange(1, 7)", y: run.second}
prompt: |
  Two runs are meant to differ only in the number of features on offer. For each tree in turn, the code
  draws a bootstrap sample and then the features. As a fingerprint, you log the sum of the row numbers in each sample.

  <<sums>>

  With 8 on offer the sums are <<run.first>>; with 3, <<run.second>>.
parts:
  - id: reading
    prompt: How is the randomness most likely set up?
    answer:
      type: choice
      options:
        - text: The runs share a seed, and rows have their own generator.
          correct: cause == "paired"
        - text: The runs share a seed, and one generator serves all draws.
          correct: cause == "shared"
        - text: The runs start their row draws from different seeds.
          correct: cause == "unseeded"
        - text: The same seed is set again at the start of every tree.
          correct: cause == "reseeded"
  - id: remedy
    prompt: What does a fair comparison of two bagged ensembles need now?
    answer:
      type: choice
      options:
        - text: Keep this set-up, and repeat it over several seeds.
          correct: cause == "paired"
        - text: Make the two runs' samples match, then repeat over seeds.
          correct: cause == "shared" or cause == "unseeded"
        - text: Let the samples vary between trees, then repeat over seeds.
          correct: cause == "reseeded"
        - text: Give one generator the same seed in both runs, and no more.
          misconception: same-seed-same-bootstraps
hints:
  - Compare the runs at the first tree, then at the later ones. Then compare the trees within one run.
solution: |
  The fingerprints agree for <<sum(same)>> of the 6 trees.
  <<"They differ from tree to tree and agree between runs, which is what pairing means. Nothing in the draws needs changing." if cause == "paired" else "">>
  <<"The first sample is drawn before any features, so it matches. Drawing 8 features then uses up more of the stream than drawing 3, and every later sample differs." if cause == "shared" else "">>
  <<"Even the first samples differ, before any features were drawn, so the runs did not start from the same state." if cause == "unseeded" else "">>
  <<"But they also agree from tree to tree: every tree has the same sample, so nothing is being bagged." if cause == "reseeded" else "">>

  Pair the row draws, give the features their own generator, and repeat: one pair of runs is still one sample.
---
id: two-settings-over-four-seeds
kind: exercise
topic: bagging
title: A paired comparison
lesson: bagging#comparing
params:
  a: randint(160, 185, size=4)
  d: randint(-4, 5, size=4)
  se: std(d, ddof=1) / 2
  ca: randint(85, 95) / 100
  cb: randint(18, 30) / 100
  shift: choice([0, 0, 5, -6])
  gap: mean(d) + shift
require:
  - se > 0.5 and gap != 0
  - abs(gap) < 1.5 * se or abs(gap) > 4 * se
incidental: [a, ca, cb]
prompt: |
  Two forest settings are compared four times. Each repeat has fresh data, and within it both settings get
  the same bootstraps and the same 200 test rows. The trees of A have a mean correlation of <<ca>>, those of B <<cb>>.

  <<table("Repeat", arange(1, 5), "A: rows right", a, "B: rows right", a + d + shift)>>
parts:
  - id: difference
    prompt: What is the mean of B − A, in rows?
    answer:
      type: number
      value: gap
  - id: error
    prompt: What is its standard error? Use the sample standard deviation, with divisor $n - 1$.
    answer:
      type: number
      value: se
      traps:
        - value: sqrt(var(a, ddof=1) + var(a + d, ddof=1)) / 2
          feedback: That treats the two columns as independent. They are paired, so take differences first.
        - value: 2 * se
          feedback: That is the spread of one difference. Divide by the root of the number of repeats.
  - id: verdict
    prompt: With four repeats, a 95% interval reaches about 3.2 standard errors each way. What can you say?
    answer:
      type: choice
      shuffle: false
      options:
        - text: The evidence favours A.
          correct: difference < -3.2 * error
        - text: The evidence favours B.
          correct: difference > 3.2 * error
          misconception: lower-correlation-is-better
        - text: These runs do not separate them.
          correct: abs(difference) <= 3.2 * error
hints:
  - Subtract within each repeat. What the two settings share then cancels.
solution: |
  The differences are <<d + shift>>, with mean <<gap>> and standard deviation <<2 * se:.3f>>. The standard error is
  that over $\sqrt 4$: <<se:.3f>>. The interval, from <<gap - 3.2 * se:.1f>> to <<gap + 3.2 * se:.1f>>,
  <<"includes 0, so these runs do not separate the settings" if abs(gap) < 3.2 * se else ("lies above 0, in favour of B" if gap > 0 else "lies below 0, in favour of A")>>.
  The correlations decide nothing: only the held-out results do.
