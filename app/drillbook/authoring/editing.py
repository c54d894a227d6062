"""Writing a course in the browser or the API. Lessons and `course.yaml` go among the items."""

from collections.abc import Iterable, Mapping

from drillbook.accounts import Caller, access, enrolling
from drillbook.accounts.paging import paged
from drillbook.activities.shut_topics import refusing_clashes
from drillbook.authoring import publishing
from drillbook.authoring.publishing import RIVAL_FILES, Columns, Signature, same_text
from drillbook.content import Course, as_id, is_id, parse_course, parse_item, scaffold
from drillbook.content.cookbook import recipes
from drillbook.content.loading import drafts
from drillbook.content.loading.loader import FILES, only_document, read_text
from drillbook.content.loading.yaml_edits import Keys, with_keys
from drillbook.contracts import authoring as wire
from drillbook.contracts.authoring import COURSE_FILE
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict, Forbidden, InvalidFile, NotFound, Problem, some_of
from drillbook.store import Database, Db, revisions
from drillbook.store.catalogue import touch
from drillbook.store.people import enrolments
from drillbook.store.revisions import LESSON, OUTLINE, Current, lesson_topic
from drillbook.store.tables.courses import course
from drillbook.workers import in_thread, in_worker


def check_may_create(db: Db, caller: Caller) -> None:
    """An instructor can make accounts, so a learner must not become one by making a course."""
    if caller.scope:
        raise Forbidden("A limited token cannot create a course.")
    if not (caller.owner or any(row.role == "instructor" for row in enrolments(db, caller.id))):
        raise Forbidden("Only instructors and the installation's owner may create a course.")


def found_course(db: Db, caller: Caller, course_id: str, title: str) -> None:
    """An empty course, with the caller as its instructor."""
    check_may_create(db, caller)
    if not is_id(course_id):
        raise BadInput("Give the course an id of letters (a to z) and digits, joined by - or _.")
    access.lock_course(db, course_id)
    if db.get(course, id=course_id):
        raise Conflict(f"There is a course with the id {course_id!r} already. Choose another id.")
    enrolling.create_course(db, course_id, title, caller.now, caller.id)
    enrolling.enrol(db, caller.id, course_id, "instructor", caller.now)


def create_course(db: Db, caller: Caller, new: wire.NewCourse) -> wire.CreatedCourse:
    title = " ".join(new.title.split())
    if not title or not title.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise BadInput("Give the course a title, without control characters.")
    course_id = new.id.strip() or as_id(title.lower())
    found_course(db, caller, course_id, title)
    (row,) = db.find(course, id=course_id)
    return wire.CreatedCourse(id=course_id, title=title, join_code=row.join_code)


def list_items(db: Db, caller: Caller, course_id: str, asked: wire.Search) -> wire.Items:
    known = access.taught_course(db, caller, course_id)
    entries = [
        entry
        for entry in known.by_id.values()
        if entry.retired == asked.retired
        and asked.topic in ("", entry.topic)
        and asked.kind in ("", entry.kind)
    ]
    if words := asked.search.casefold().split():
        texts = {n: row.source.casefold() for n, row in revisions.items(db, course_id).items()}
        entries = [entry for entry in entries if all(word in texts[entry.name] for word in words)]
    order = {topic: place for place, topic in enumerate(known.course.topics)}
    entries.sort(key=lambda entry: order.get(entry.topic, len(order)))
    on_page, position = paged(entries, asked.page)
    return wire.Items(
        items=[
            wire.ItemSummary(**e._asdict() | {"id": e.name, "topic_title": known.topic_title(e)})
            for e in on_page
        ],
        topics={name: topic.title for name, topic in known.course.topics.items()},
        collided=collided(db, course_id),
        **position,
    )


def collided(db: Db, course_id: str) -> list[str]:
    files = [row.name for row in revisions.files(db, course_id)]
    return [
        *([COURSE_FILE] if revisions.outline(db, course_id).rival else []),
        *revisions.collided(db, course_id),
        *(f"{FILES}/{n.removeprefix(RIVAL_FILES)}" for n in files if n.startswith(RIVAL_FILES)),
    ]


def templates(db: Db, caller: Caller, course_id: str) -> list[wire.Template]:
    access.instructor(db, caller, course_id)
    return [
        wire.Template(name=each.name, subject=each.subject, title=each.title, shows=each.shows)
        for each in recipes().values()
    ]


def template(db: Db, caller: Caller, course_id: str, name: str) -> str:
    """A sound item, with an id that is free and a topic that the course has."""
    known, id, number = access.taught_course(db, caller, course_id), f"new-{name}", 1
    while id in known.by_name:
        id = f"new-{name}-{(number := number + 1)}"
    return scaffold.template(name, id, next(iter(known.course.topics), None))


def _stored_name(name: str) -> str:
    return OUTLINE if name == COURSE_FILE else name


def _current(db: Db, caller: Caller, course_id: str, name: str) -> Current:
    access.instructor(db, caller, course_id)
    current = revisions.current(db, course_id, _stored_name(name))
    if current is None:
        raise NotFound(f"The course has no item {name!r}.")
    return current


def _topic_title(course: Course, topic: str) -> str:
    if topic not in course.topics:
        raise NotFound(f"The course has no topic {topic!r}.")
    return course.topics[topic].title


def source(db: Db, caller: Caller, course_id: str, name: str) -> wire.Source:
    """A lesson or a `course.yaml` not yet written has revision 0, and a text to start from."""
    known, topic = access.taught_course(db, caller, course_id), lesson_topic(name)
    if topic is not None and revisions.current(db, course_id, name) is None:
        text = scaffold.lesson(_topic_title(known.course, topic))
        return wire.Source(id=name, text=text, revision=0, rival=None, retired=False, revisions=[])
    current = _current(db, caller, course_id, name)
    return wire.Source(
        id=name,
        text=current.source or publishing.outline_text(db, course_id),
        revision=current.revision,
        rival=current.rival,
        retired=bool(current.retired),
        revisions=[
            wire.Revision(**row._asdict(), created=moment(row.created_at))
            for row in revisions.listed(db, current)
        ],
    )


def revision_text(db: Db, caller: Caller, course_id: str, name: str, number: int) -> str:
    text = revisions.text(db, _current(db, caller, course_id, name), number)
    if text is None:
        raise NotFound(f"{name} has no revision {number}.")
    return text


def surroundings(db: Db, caller: Caller, course_id: str) -> drafts.Surroundings:
    known = access.taught_course(db, caller, course_id)
    files = frozenset(row.name for row in revisions.files(db, course_id))
    topics = {entry.name: entry.topic for entry in known.live}
    misconceptions = {entry.name: entry.misconceptions for entry in known.live}
    builds_on = {entry.name: entry.builds_on for entry in known.live}
    sections = {topic: list(lesson.headings) for topic, lesson in known.lessons.items()}
    pointers = [(entry.name, entry.lesson) for entry in known.live if entry.lesson]
    pointers += [(id, m.lesson) for id, m in known.course.misconceptions.items() if m.lesson]
    return drafts.Surroundings(
        known.course, files, topics, misconceptions, builds_on, sections, pointers
    )


async def check(
    database: Database, caller: Caller, course_id: str, name: str, text: str
) -> list[Problem]:
    """Without a name, the text is of an item with any id."""
    around = await database.read(surroundings, caller, course_id)
    if name == COURSE_FILE:
        return await in_worker(drafts.outline_problems, text, around)
    if (topic := lesson_topic(name)) is not None:
        _topic_title(around.course, topic)
        return await in_worker(drafts.lesson_problems, text, topic, around)
    return await in_worker(drafts.item_problems, text, name, around)


def outline_with(text: str, of_course: Keys, of_topics: Mapping[str, Keys]) -> str:
    """A `course.yaml` with these keys set, if it is still sound."""
    edited = with_keys(text, of_course, of_topics)
    try:
        parse_course(edited)
    except InvalidFile as error:  # its line numbers are of a text that the instructor never saw
        raise BadInput(" ".join(problem.message for problem in error.problems)) from None
    return edited


def refuse_errors(problems: Iterable[Problem]) -> list[Problem]:
    """Gives the warnings, or raises InvalidFile with all the problems if one is an error."""
    problems = list(problems)
    if any(problem.severity == "error" for problem in problems):
        raise InvalidFile(problems)
    return problems


async def publish(
    database: Database,
    caller: Caller,
    course_id: str,
    name: str,
    content: str | bytes,
    base: int | None = None,
) -> wire.Published:
    """`base` is the revision that was edited, or 0 for a new item. It must still be current.

    Without a name, the item has the id that its text gives.
    """
    await database.peek(access.instructor, caller, course_id)
    text = read_text(content, f"{name}.yaml")
    warnings = refuse_errors(await check(database, caller, course_id, name, text))
    # Kept as loading a file would give it, so that an export comes back as the same text.
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    if name != COURSE_FILE and not name.startswith(LESSON):
        text = only_document(text, name).text
        item = await in_thread(parse_item, text)
        if item.id == COURSE_FILE:
            raise BadInput(f"{COURSE_FILE} is the name of the course's own file. Choose another.")
        name = item.id
    done = await _save(database, caller, course_id, name, text, base, chosen=False)
    return done.model_copy(update={"warnings": warnings})


async def restore(
    database: Database,
    caller: Caller,
    course_id: str,
    name: str,
    number: int,
    base: int | None = None,
) -> wire.Published:
    """Publishes an earlier text again. This also settles a collision."""
    text = await database.peek(revision_text, caller, course_id, name, number)
    current = await database.peek(_current, caller, course_id, name)
    warnings = []
    if number != current.revision:
        warnings = refuse_errors(await check(database, caller, course_id, name, text))
    done = await _save(database, caller, course_id, name, text, base, chosen=True)
    return done.model_copy(update={"warnings": warnings})


async def _save(
    database: Database,
    caller: Caller,
    course_id: str,
    name: str,
    text: str,
    base: int | None,
    *,
    chosen: bool,
) -> wire.Published:
    stored_name = _stored_name(name)
    columns = await in_thread(publishing.columns_of, stored_name, text)

    def save(db: Db) -> tuple[bool, Current]:
        access.instructor(db, caller, course_id)
        with refusing_clashes(db, course_id, caller.now):
            changed = _store(db, caller, course_id, stored_name, text, columns, base)
        current = _current(db, caller, course_id, name)
        if chosen:
            revisions.update(db, current, rival=None)
        return changed, current

    changed, current = await database.write(save)
    return wire.Published(
        id=name,
        revision=current.revision,
        changed=changed,
        retired=bool(current.retired),
        earlier_attempts=await database.read(revisions.earlier_attempts, current),
    )


def _store(
    db: Db, caller: Caller, course_id: str, name: str, text: str, columns: Columns, base: int | None
) -> bool:
    """Stores the text as a revision, unless it is unchanged. Says whether it did."""
    current = revisions.current(db, course_id, name)
    by = Signature("browser", caller.id, caller.now)
    if current is None:
        if other := revisions.spelling(db, course_id, name):
            raise Conflict(f"The course has an item {other!r}. Ids must differ in more than case.")
        position = publishing.next_position(db, course_id)
        publishing.add_item(db, course_id, name, text, by, position=position, **columns)
    elif same_text(current.source, text):
        return False
    elif base in (None, current.revision):
        publishing.revise(db, current, text, by, columns)
    elif base == 0 and is_id(name):
        raise Conflict(f"The course has an item {name!r} already. Give this one another id.")
    else:
        raise Conflict(
            f"{current.label} has changed since you began: it is now at revision "
            f"{current.revision}. Your text was not published."
        )
    touch(db, course_id)
    return True


def retire(db: Db, caller: Caller, course_id: str, name: str, retired: bool) -> None:
    """A retired item is asked no more. Its answers and revisions are kept."""
    current = _current(db, caller, course_id, name)
    if current.name == OUTLINE:
        raise BadInput("Only an item or a lesson can be retired.")
    plans = access.taught_course(db, caller, course_id).course.plans.values()
    if retired and (
        naming := [
            plan.title
            for plan in plans
            if name
            in [item for phase in plan.phases for rule in phase.choose for item in rule.items]
        ]
    ):
        raise Conflict(
            f"The revision plan {some_of(naming)} asks for {name}. Take it out of the plan in "
            f"{COURSE_FILE} first."
        )
    revisions.update(db, current, retired=retired)
    touch(db, course_id)
