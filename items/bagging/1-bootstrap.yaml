id: ways-to-build-an-ensemble
kind: recall
topic: bagging
title: Bagging and its relatives
lesson: bagging#forests
builds_on: [follow-a-row-to-its-leaf]
minutes: 2
params:
  names: '["Bagging", "Subsampling", "Random forest", "Random subspaces", "Random patches"]'
  recipes: >-
    ["Rows drawn with replacement; all features at every split",
    "Fewer rows, drawn without replacement; all features at every split",
    "Rows drawn with replacement; features drawn at each split",
    "All rows; features drawn once for each tree",
    "Rows drawn, and features drawn once for each tree"]
  k: sample(5, 5)
prompt: Each recipe says what the trees of an ensemble are fitted to. Match it to its name.
answer:
  type: match
  pairs:
    - {left: "<<recipes[k[0]]>>", right: "<<names[k[0]]>>"}
    - {left: "<<recipes[k[1]]>>", right: "<<names[k[1]]>>"}
    - {left: "<<recipes[k[2]]>>", right: "<<names[k[2]]>>"}
  decoys: ["<<names[k[3]]>>", "<<names[k[4]]>>"]
solution: |
  <<table("Name", names, "Recipe", recipes)>>

  All five fit their trees independently and then average or vote. They differ in what is drawn, and
  when. Only the forest draws features at each split.
---
id: distinct-rows-in-a-sample
kind: exercise
topic: bagging
title: Distinct rows, with and without replacement
lesson: bagging#bootstrap
params:
  n: randint(4, 14)
  m: randint(3, 14)
  value: n * (1 - (1 - 1 / n)^m)
require:
  - m <= n
prompt: |
  A table has <<n>> rows, and each tree is fitted to <<m>> draws from it.
parts:
  - id: replaced
    prompt: The draws are uniform, **with** replacement. How many distinct rows does a tree get, on average?
    weight: 3
    answer:
      type: number
      value: value
      traps:
        - value: n * (1 - exp(-1))
          misconception: always-63-percent
        - value: n - value
          misconception: in-bag-for-out-of-bag
  - id: unseen
    prompt: The draws are instead made **without** replacement. How many rows does a tree never see?
    answer:
      type: integer
      value: n - m
hints:
  - Find the chance that one given row is missed by every draw.
  - The expected count is the sum, over rows, of the chance of appearing.
solution: |
  One draw misses a given row with chance $<<n - 1>>/<<n>>$, so all <<m>> miss it with chance <<(1 - 1 / n)^m:.4f>>.
  The expected number of distinct rows is $<<n>>(1 - <<(1 - 1 / n)^m:.4f>>) = <<value:.3f>>$.

  Without replacement all <<m>> are distinct, which leaves <<n - m>>. Such subsampling is an alternative to the
  bootstrap, as long as it takes fewer rows than there are: otherwise every tree gets the same data.
---
id: chance-of-being-left-out
kind: derivation
topic: bagging
title: Where 63.2% comes from
lesson: bagging#bootstrap
builds_on: [distinct-rows-in-a-sample]
params:
  j: choice([1, 1, 2, 3])
  k: choice([1, 1, 2])
  rows: '["one given row is never drawn", "neither of two given rows is ever drawn", "none of three given rows is ever drawn"][j - 1]'
prompt: |
  A sample makes $<<k*n:formula>>$ independent, uniform draws, with replacement, from $n$ rows, where $n \ge 4$.
parts:
  - id: finite
    prompt: Write the chance that <<rows>>.
    answer:
      type: expression
      value: (1 - j / n)^(k * n)
      variables: {n: "between(4, 40)"}
      traps:
        - value: 1 - (1 - j / n)^(k * n)
          misconception: in-bag-for-out-of-bag
        - value: exp(-1)
          misconception: always-63-percent
  - id: limit
    prompt: What does that chance tend to as $n$ grows?
    answer:
      type: number
      value: exp(-j * k)
      traps:
        - value: 1 - exp(-j * k)
          misconception: in-bag-for-out-of-bag
        - value: 1
          feedback: Each factor tends to 1, but their number grows just as fast.
  - id: larger
    prompt: What is the limit if the sample makes $cn$ draws instead, for a fixed $c > 0$?
    answer:
      type: expression
      value: exp(-c) if j == 1 else exp(-j * c)
      variables: {c: "between(0.1, 3)"}
hints:
  - How many of the $n$ rows may a single draw hit?
  - For the limit, take the logarithm, and use $\ln(1 - x) \approx -x$ for small $x$.
solution: |
  One draw misses with chance $1 - <<j>>/n$, so all of them do with chance $(1 - <<j>>/n)^{<<k*n:formula>>}$. Its
  logarithm is $<<k*n:formula>>\ln(1 - <<j>>/n)$, which tends to $<<-j * k>>$. So the chance tends to
  $e^{<<-j * k>>} \approx <<exp(-j * k)>>$. With $cn$ draws it tends to $e^{<<-j*c:formula>>}$.

  For one row and $n$ draws the limit is $1/e \approx 0.368$, so a large bootstrap sample holds about 63.2% of the rows.
---
id: counting-a-sample
kind: misconception
topic: bagging
title: The share of rows in one sample
lesson: bagging#bootstrap
builds_on: [distinct-rows-in-a-sample]
params:
  n: randint(3, 6)
  big: choice([100, 200, 500])
  broken: bernoulli(0.4)
  seen: >-
    round(big * choice([0.92, 0.96, 1])) if broken else
    round(big * distinct_fraction(big) + choice([-1.3, -1, 1, 1.3]) * sqrt(0.0972 * big))
incidental: [big, seen]
prompt: |
  A unit test fails: a bootstrap sample of <<big>> rows held <<seen>> distinct ones, and the test insists on
  63.2%, rounded to the nearest row. Its author says: "This count shows that the sampler is broken."
parts:
  - id: verdict
    prompt: Is the author right?
    answer:
      type: choice
      options:
        - text: No, as a sound sampler often strays that far by chance.
          correct: not broken
        - text: Yes, as a sound sampler almost never strays that far.
          correct: broken == 1
          misconception: always-63-percent
        - text: Yes, as a sound sampler always holds just that share.
          misconception: always-63-percent
        - text: No, as the share to test for is really about 36.8%.
          misconception: in-bag-for-out-of-bag
  - id: small
    prompt: What is the expected share of distinct rows in a bootstrap sample of just <<n>> rows?
    answer:
      type: number
      value: distinct_fraction(n)
      traps:
        - value: 1 - exp(-1)
          misconception: always-63-percent
        - value: 1 - distinct_fraction(n)
          misconception: in-bag-for-out-of-bag
solution: |
  At $n = <<big>>$ the count has mean <<big * distinct_fraction(big):.1f>> and a standard deviation of about <<sqrt(0.0972 * big):.1f>>, so
  <<seen>> is <<"far beyond chance. The test is still too strict, as sound samples vary" if broken else "ordinary">>. The mean itself is 63.2% only in the limit: at $n = <<n>>$ it is
  $1 - (<<n - 1>>/<<n>>)^{<<n>>} = <<distinct_fraction(n):.4f>>$.
