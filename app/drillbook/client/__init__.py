"""A typed client for the HTTP API. It imports nothing of the server."""

from drillbook.client.account import Account
from drillbook.client.assignments import Assignments
from drillbook.client.authoring import Authoring
from drillbook.client.calendar import Calendars
from drillbook.client.classroom import Classroom
from drillbook.client.extensions import Extensions
from drillbook.client.gradebook import Gradebooks
from drillbook.client.grading import Grading
from drillbook.client.lessons import Learning
from drillbook.client.mail import Mail
from drillbook.client.progress import Progress
from drillbook.client.quizzes import Quizzes
from drillbook.client.studying import Studying
from drillbook.client.terms import CourseTerms


class Client(
    Account,
    Assignments,
    Authoring,
    Calendars,
    Classroom,
    Extensions,
    Gradebooks,
    Grading,
    Learning,
    Mail,
    Progress,
    Quizzes,
    Studying,
    CourseTerms,
):
    """`Client(url, token)`. A refusal raises the matching error from `drillbook.errors`."""


__all__ = ["Client"]
