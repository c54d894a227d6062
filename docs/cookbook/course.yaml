# Each item shows one feature, and says which in its first line. The editor offers them as
# templates for any course, so they name no misconception, file, lesson or other item.
id: cookbook
title: The cookbook
topics:
  algebra: {title: Algebra}
  calculus: {title: Calculus}
  linear-algebra: {title: Linear algebra}
  statistics: {title: Statistics}
  physics: {title: Physics}
  chemistry: {title: Chemistry}
