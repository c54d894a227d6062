"""What an instructor changes in the class of `scale.py`. Each step times its own requests."""

import asyncio
import time
from datetime import date, timedelta

from benchmarks.big_class import API, COURSE, DAY, WEEKS
from drillbook.contracts.base import moment
from drillbook.exchange.tables.roster import MAX_PEOPLE
from drillbook.store import activities, classroom
from drillbook.store.catalogue import touch
from drillbook.store.tables import platforms
from drillbook.store.tables.activities import activity, extension, section_dates

TEACH = f"/courses/{COURSE}/teach"
_QUEUEING = 10
"""Seconds in which the server puts the scores of a linked course in its outbox."""


def _in(days):
    return moment(time.time() + days * DAY).isoformat()


async def prepare(watch):
    """What some pages need if they are to show anything."""
    goal = {"days": 4, "start": _in(-7 * WEEKS)[:10]}
    await watch.send("PUT", f"{API}/gradebook/practice", json=goal)
    kinds = "assignment", "quiz", "practice"
    categories = [{"name": kind, "weight": 1, "drop_lowest": 2, "kinds": [kind]} for kind in kinds]
    await watch.send("PUT", f"{API}/gradebook/categories", json={"categories": categories})
    await watch.send("PUT", f"{API}/files/{watch.ids['files']}", content="Some notes.")
    plan = await watch.send("POST", f"{API}/plans/weekly/start", who="learner")
    watch.ids["sittings"] = plan.json()["id"]


async def filter_reports(watch, _database):
    section, member = watch.ids["sections"], watch.ids["members"]
    for tail in (
        *(f"gradebook?{query}" for query in ("page=9", f"section={section}", "search=01")),
        *(f"gradebook/log?{query}" for query in ("page=99", f"member={member}")),
        *(f"gradebook.csv?layout={layout}" for layout in ("full", "canvas", "moodle")),
        f"marking?section={section}",
        f"analysis?section={section}",
    ):
        await watch.fetch(f"{TEACH}/{tail}")
    await watch.fetch(f"/courses/{COURSE}/lessons?search=amounts")


async def regrade(watch, _database):
    """The busiest item gets another key."""
    item = f"{API}/items/{watch.ids['items']}"
    old = await watch.read(f"{item}/revisions/1")
    new = old.text.replace("value: a + b", "value: a + b + 1")
    new = new.replace("Seven, correct: true", "Seven").replace("Ten}", "Ten, correct: true}")
    await watch.send("PUT", item, content=new)
    await watch.send("GET", f"{TEACH}/items/{watch.ids['items']}/regrade", "a new key")
    await watch.send("POST", f"{item}/regrade?apply=true")


async def change_assignment(watch, _database):
    """Everyone has done it."""
    one, section = f"{API}/assignments/{watch.ids['assignments']}", watch.ids["sections"]
    old = (await watch.read(f"{one}/results")).json()
    items = [{"item": each["item"], "points": 1} for each in old["assignment"]["items"]]
    new = {"title": "Homework", "opens": old["assignment"]["opens"], "due": _in(1), "items": items}
    await watch.send("PUT", one, "a later due date", json=new)
    items[0]["points"] = 3
    await watch.send("PUT", one, "other points", json=new)
    for who, id in (("member", watch.ids["members"]), ("section", section)):
        await watch.send("PUT", f"{one}/extensions", f"a {who}", json={who: id, "days": 2})
    dates = {"opens": new["opens"], "due": _in(2)}
    await watch.send("PUT", f"{one}/sections/{section}", json=dates)
    await watch.send("POST", f"{one}/questions/{items[0]['item']}/attempt", who="learner")
    await watch.send("DELETE", f"{one}/sections/{section}")
    made = await watch.send("POST", f"{API}/assignments", json=new)
    await watch.send("DELETE", f"{API}/assignments/{made.json()['id']}")


async def mark(watch, _database):
    answer, member = f"{API}/marking/{watch.ids['marking']}", watch.ids["members"]
    await watch.send("PUT", answer, json={"marks": {"answer": [True, False]}})
    await watch.send("PUT", f"{answer}/override", json={"score": 1, "reason": "Fair."})
    await watch.send("DELETE", f"{answer}/override")
    await watch.send("PUT", f"{answer}/comment", json={"text": "Good."})
    cell = f"{API}/gradebook/members/{member}/{watch.ids['assignments']}"
    await watch.send("PATCH", cell, json={"excused": True, "reason": "Ill."})
    await watch.send("PUT", f"{API}/accommodations/{member}", json={"time_factor": 1.5})


async def release_quiz(watch, _database):
    """Everyone has handed in."""
    one = f"{API}/quizzes/{watch.ids['quizzes']}"
    old = (await watch.read(f"{one}/results")).json()
    times = {"title": "Quiz", "opens": old["quiz"]["opens"], "closes": _in(1), "minutes": 20}
    await watch.send("PUT", one, json=times)
    await watch.send("PUT", f"{one}/points", json={"points": {old["items"][0]["item"]: 2}})
    await watch.send("POST", f"{one}/close")
    await watch.send("POST", f"{one}/release")


async def set_quiz(watch, _database):
    new = {"title": "Quiz", "opens": _in(7), "closes": _in(8), "topics": {"topic-0": 20}}
    one = f"{API}/quizzes/{(await watch.send('POST', f'{API}/quizzes', json=new)).json()['id']}"
    member, section = watch.ids["members"], watch.ids["sections"]
    await watch.send("PUT", f"{one}/extra-time/{member}", json={"minutes": 5})
    await watch.send("PUT", f"{one}/extensions", json={"section": section, "days": 1})
    await watch.send("PUT", f"{one}/sections/{section}", json={"opens": _in(7), "closes": _in(9)})
    await watch.send("DELETE", f"{one}/sections/{section}")
    await watch.send("DELETE", one)


async def move_sections(watch, _database):
    made = (await watch.send("POST", f"{API}/sections", json={"name": "New"})).json()["id"]
    await watch.send("PATCH", f"{API}/sections/{made}", json={"name": "Newer"})
    await watch.send("DELETE", f"{API}/sections/{made}")
    *_, last = page = watch.ids["learners"][:50]
    move = {"member": page, "to": watch.ids["sections"]}
    await watch.send("POST", f"{TEACH}/sections/move", "50 people", data=move)
    await watch.send("PATCH", f"{API}/members/{last}", json={"section_id": None})


async def change_term(watch, _database):
    await watch.send("PATCH", f"{API}/calendar", json={"exam": _in(30)[:10]})
    await watch.send("PUT", f"{API}/topics/topic-0/lesson", content="## Sums\n\nAdd $a$ to $b$.")
    term = (await watch.read(f"{API}/term")).json()
    start = date.fromisoformat(term["start"]) + timedelta(weeks=52)
    copy = {"title": "Again", "id": "again", "start": start.isoformat()}
    await watch.send("POST", f"{API}/copy", json=copy)


async def import_roster(watch, _database):
    """As many newcomers as the class has, or as a roster may hold, and then mail for each."""
    rows = range(min(len(watch.ids["learners"]), MAX_PEOPLE))
    roster = "name,email,student number,section\n" + "".join(
        f"Newcomer {n},new{n}@example.org,N{n},Section {n % 10}\n" for n in rows
    )
    await watch.send("POST", f"{TEACH}/class/roster", files={"file": ("roster.csv", roster)})
    for note in (f"{len(rows):,} newcomers", "the same again"):
        await watch.send("POST", f"{API}/roster", note, content=roster)
    await watch.send("POST", f"{API}/invitations")
    await watch.send("POST", f"{API}/invitations/mail")
    await watch.send("GET", f"{TEACH}/mail", "all unsent")


def _link(db, address):
    """Every learner and every column is known to a platform, which has had no score yet."""
    urls = dict.fromkeys(("issuer", "login_url", "token_url", "keys_url"), address)
    id = db.insert(platforms.platform, name="Away", client_id="c", deployments="d", **urls)
    where = {"platform_id": id, "deployment": "d", "context": "c", "title": "There"}
    db.insert(platforms.course_link, course_id=COURSE, due_at=0, **where)
    for person in classroom.learners(db, COURSE):
        known = {"issuer": address, "subject": str(person.id), "role": "learner", "seen_at": 0}
        db.insert(platforms.platform_member, enrolment_id=person.id, **known)
    for each in activities.of_course(db, COURSE, "quiz", "assignment"):
        column = {"column": str(each.id), "url": f"{address}/{each.id}"}
        db.insert(platforms.line_item, course_id=COURSE, **column)
    return id


async def link_platform(watch, database):
    id = await asyncio.to_thread(database.run, _link, f"http://{watch.ids['away']}")
    await watch.send("GET", f"/platforms/{id}")
    await asyncio.sleep(_QUEUEING)
    await watch.send("GET", f"{TEACH}/platform", "scores waiting", repeats=3)
    await watch.send("POST", f"{TEACH}/platform/send", data={"everything": "1"})
    await watch.send("POST", f"{TEACH}/platform/unlink")


async def archive(watch, database):
    """Once nobody is studying. Whatever is still open is ended first, behind the server's back."""
    await asyncio.to_thread(database.run, _end_term)
    for method in ("PUT", "DELETE"):
        await watch.send(method, f"{API}/archived")


def _end_term(db):
    for each in activities.of_course(db, COURSE, "quiz", "assignment"):
        ended = {"state": "released"} if each.kind == "quiz" else {}
        db.update(activity, {"id": each.id}, closes_at=each.opens + 1, **ended)
        db.delete(extension, activity_id=each.id)
        db.delete(section_dates, activity_id=each.id)
    touch(db, COURSE)


STEPS = (
    *(filter_reports, regrade, change_assignment, mark, release_quiz, set_quiz, move_sections),
    *(change_term, import_roster, link_platform),
)
