"""A small course with a lesson, for the tests of lessons, examples and order."""

from tests import school

SUM = school.SUM.replace("<<a>> + <<b>>", "the sum of <<a>> and <<b>>")

COURSE = """\
id: maths
title: Small sums
topics:
  sums: {title: Sums, lesson: lessons/sums.md}
  products: {title: Products, prerequisites: [sums]}
misconceptions:
  multiplies: {title: Multiplied, correction: A sum adds its terms., lesson: "sums#mistakes"}
plans:
  weekly:
    phases:
      - {title: Practice, minutes: 5, choose: [{items: [sum]}]}
      - {title: More, minutes: 5, choose: [{topics: [products]}]}
      - {title: Gaps, minutes: 5, classify: [The method, A slip], choose: [{missed: true}]}
"""

LESSON = """\
---
params:
  n: arange(1, 6)
  drawn: randint(100, 999)
figures:
  totals: {title: Running totals, x: Terms, y: Total, series: [{x: n, y: cumsum(n)}]}
---
# Adding up

A sum joins amounts, such as <<drawn>>.

## Carrying the tens

The first five numbers make $1 + 2 + 3 + 4 + 5 = <<sum(n)>>$. See [the slips](#mistakes).

<<totals>>

## Gauß's trick

Pair the ends, as the naïve way is slow:

$$\\sum_{i=1}^{n} i = \\frac{n(n+1)}{2} = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + \\dots + n$$

## Mistakes that people make {#mistakes}

Some multiply instead, or forget the carrying.
"""

FILES = {
    "course.yaml": COURSE,
    "lessons/sums.md": LESSON,
    "sum.yaml": SUM + "lesson: sums#carrying-the-tens\n",
}


def sum_item(id, topic="sums", builds_on=()):
    return SUM.replace("id: sum", f"id: {id}").replace("topic: sums", f"topic: {topic}") + (
        f"builds_on: [{', '.join(builds_on)}]\n"
    )
