"""An activity is a set of questions and a policy, and a sitting is one learner's go at it.

`policy` and `sittings` serve every kind. A quiz is set in `quizzes`, written in `papers`, and
graded and released in `grading`. An assignment is set in `assignments` and done in `tries`. Both
have `extensions` and `scores`. A revision plan is in `plans`.
"""
