"""The class at a glance: its topics, its misconceptions, and who has stopped coming."""

from collections import Counter, defaultdict

from drillbook.accounts import Caller, access, sections
from drillbook.accounts.classroom import described
from drillbook.accounts.paging import ClassFilter, named, paged
from drillbook.activities import marking, quizzes
from drillbook.contracts import insight as wire
from drillbook.reports import sample
from drillbook.reports.sample import Survey
from drillbook.stats import AnswerColumns
from drillbook.store import Db, activities, classroom
from drillbook.store.catalogue import Catalogue
from drillbook.store.people import member_by_id
from drillbook.study.progress import open_misconceptions

ABSENT_AFTER = 7 * 86_400
_LISTED = 6
_ABSENT_LISTED = 200


def overview(db: Db, caller: Caller, course_id: str, section: int | None = None) -> wire.Overview:
    course = access.staffed_course(db, caller, course_id)
    learners, since = sections.learners(db, course_id, section), caller.now - ABSENT_AFTER
    taken = sample.take(db, learners)
    findings = sample.findings(db, course_id, section, taken, course.live)
    flagged = [item for item in findings if item.flags]
    absent = [person for person in learners if (person.answered_at or person.joined_at) < since]
    absent.sort(key=lambda person: -(person.answered_at or 0))
    held = [quizzes.described(q, caller.now) for q in activities.of_course(db, course_id, "quiz")]
    graded, own = _by_topic(course, taken.graded), _by_topic(course, taken.self_marked)
    return wire.Overview(
        learners=len(learners),
        active=sum((person.answered_at or 0) >= since for person in learners),
        basis=taken.basis,
        topics=[
            wire.TopicScores(id=id, title=topic.title, graded=graded[id], self_marked=own[id])
            for id, topic in course.course.topics.items()
        ],
        misconceptions=_misconceptions(db, course, taken),
        this_week=_recent_misconceptions(db, course, taken, since),
        flagged=len(flagged),
        first_flagged=[item.figures(course) for item in flagged[:_LISTED]],
        absent=len(absent),
        first_absent=list(map(described, absent[:_ABSENT_LISTED])),
        unmarked=len(marking.unmarked(db, course_id, section)),
        to_release=[quiz for quiz in held if quiz.state in ("closed", "releasing")],
    )


def _by_topic(course: Catalogue, answers: AnswerColumns) -> dict[str, wire.Tally]:
    found = defaultdict(list)
    for item, total in sample.totals(answers).items():
        found[course.by_id[item].topic].append(total)
    return {topic: sample.tally(found[topic]) for topic in course.course.topics}


def _misconceptions(db: Db, course: Catalogue, taken: Survey) -> list[wire.CommonMisconception]:
    holders = Counter(
        name
        for person in taken.learners
        for name in open_misconceptions(db, member_by_id(db, person.id))
    )
    found = [
        wire.CommonMisconception(
            id=id,
            title=known.title,
            correction=known.correction,
            learners=holders[id],
            answers=taken.misconceptions[id],
        )
        for id, known in course.course.misconceptions.items()
        if holders[id]
    ]
    return sorted(found, key=lambda common: (-common.learners, -common.answers))[:_LISTED]


def _recent_misconceptions(
    db: Db, course: Catalogue, taken: Survey, since: float
) -> list[wire.RecentMisconception]:
    by_learner = [classroom.misconceptions_since(db, person.id, since) for person in taken.learners]
    answers = Counter(name for names in by_learner for name in names)
    learners = Counter(name for names in by_learner for name in set(names))
    found = [
        wire.RecentMisconception(
            id=id,
            title=known.title,
            correction=known.correction,
            learners=learners[id],
            answers=answers[id],
        )
        for id, known in course.course.misconceptions.items()
        if answers[id]
    ]
    return sorted(found, key=lambda recent: (-recent.learners, -recent.answers))[:_LISTED]


def learners_by_topic(
    db: Db, caller: Caller, course_id: str, shown: ClassFilter
) -> wire.LearnersByTopic:
    course = access.staffed_course(db, caller, course_id)
    people = sections.learners(db, course_id, shown.section)
    on_page, position = paged(named(people, shown.search), shown.page)
    learners = []
    for person in on_page:
        tallies: dict[str, dict[str, wire.Tally]] = defaultdict(dict)
        for row in classroom.by_topic(db, person.id):
            kind = "self_marked" if row.self_marked else "graded"
            tallies[row.topic][kind] = wire.Tally(answers=row.answers, score=row.score)
        learners.append(wire.LearnerScores(person=described(person), topics=tallies))
    topics = {id: topic.title for id, topic in course.course.topics.items()}
    return wire.LearnersByTopic(topics=topics, learners=learners, **position)
