"""The scheduler as learners meet it: through the API, on the database."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest

from drillbook.attempts import folding, schedule
from drillbook.errors import NotFound
from drillbook.scheduling import day_of, repair
from drillbook.store import Db
from drillbook.store.catalogue import catalogue
from drillbook.store.people import members
from drillbook.store.tables.attempts import review
from drillbook.study import queue
from tests.school import ESSAY, SUM, right, terms


def more_sums(school, count):
    names = [f"sum-{number}" for number in range(count)]
    school.write({f"z{name}.yaml": SUM.replace("id: sum", f"id: {name}") for name in names})


def trapped(attempt):
    a, b = terms(attempt)
    return {"answer": str(a * b)}


def wrong(attempt):
    return {"answer": "0"}


def study(person, respond=right):
    asked = []
    while attempt := person.next("maths"):
        asked.append(attempt)
        person.answer(attempt.id, respond(attempt))
    return asked


def in_course(school, use_case, *args):
    def run(db):
        member = members(db, "maths")[0]
        return use_case(db, member, catalogue(db, "maths", member.version), *args)

    return school.database.run(run)


def test_over_sixty_days_right_answers_spread_out_and_misses_return_soon(school, clock):
    more_sums(school, 1)
    ada, days, prompts = school.person("ada"), {"sum": [], "sum-0": []}, []
    for day in range(60):
        while attempt := ada.next("maths"):
            miss = attempt.item == "sum-0" and len(days["sum-0"]) == 2
            ada.answer(attempt.id, wrong(attempt) if miss else right(attempt))
            days[attempt.item].append(day)
            prompts.append(attempt.prompt)
        clock.advance(days=1)
    gaps = [later - earlier for earlier, later in pairwise(days["sum"])]
    assert len(gaps) >= 2 and all(2 * one <= other for one, other in pairwise(gaps))
    missed, again, following = days["sum-0"][2:5]
    assert again == missed and 1 <= following - missed <= 4
    assert len(set(prompts)) == len(prompts)


def test_in_berlin_both_reviews_count_for_the_24th_of_october(school, clock):
    ada, dues = school.person("ada"), []
    ada.set_zone("Europe/Berlin")
    for day in (24, 25):
        clock.now = datetime(2026, 10, day, 2, 30, tzinfo=UTC).timestamp()
        attempt = ada.next("maths", ahead=True)
        dues.append(ada.answer(attempt.id, right(attempt)).due)
    (active,) = ada.activity("maths").days
    assert (active.day, active.answers) == (date(2026, 10, 24), 2)
    # 04:00 in winter time.
    assert dues[0] == dues[1] and dues[0].astimezone(UTC).hour == 3


def test_gaps_follow_a_misconception_from_its_answer_until_it_is_cleared(school, clock):
    more_sums(school, 2)
    ada = school.person("ada")
    first = ada.next("maths")
    ada.answer(first.id, trapped(first))
    gaps = ada.gaps("maths")
    (found,), (topic,) = gaps.misconceptions, gaps.topics
    assert (found.id, found.cleared, found.passes) == ("multiplies", False, 0)
    assert [(shown.attempt, shown.item) for shown in found.shown_by] == [(first.id, "sum")]
    assert [retest.item for retest in gaps.retest] == ["sum"]
    assert (topic.items, topic.seen) == (3, 1) and 0 < topic.recall < 0.85
    assert ada.today("maths").misconceptions == [found]

    assert all("ultipl" not in attempt.reason for attempt in study(ada))
    assert ada.gaps("maths").misconceptions[0].passes == 1
    clock.advance(days=1)
    assert study(ada)[0].item != "sum"
    (found,) = ada.gaps("maths").misconceptions
    assert found.cleared and found.times_shown == 1 and not ada.today("maths").misconceptions


def test_today_foretells_the_days_work(school, clock):
    more_sums(school, 5)
    ada = school.person("ada")
    before = ada.today("maths")
    assert (before.new, before.reviews, before.done, before.next_due) == (6, 0, False, None)
    assert before.minutes > 0 and len(study(ada)) == 6
    after = ada.today("maths")
    assert (after.done, after.answered, after.minutes) == (True, 6, 0)
    coming = ada.coming("maths")
    assert sum(day.reviews for day in coming) == 6
    assert after.next_due == next(day.day for day in coming if day.reviews)
    clock.advance(days=30)
    ada.change_study_settings("maths", daily_minutes=1, exam_date=before.day + timedelta(days=100))
    late = ada.today("maths")
    assert late.reviews + late.postponed == 6 and late.postponed > 0 and late.days_to_exam == 70


def test_today_says_when_the_minutes_cannot_cover_the_course_and_how_many_would(school, clock):
    more_sums(school, 39)
    ada = school.person("ada")
    assert ada.today("maths").minutes_needed is None
    exam = ada.today("maths").day + timedelta(days=10)
    ada.change_study_settings("maths", daily_minutes=5, exam_date=exam)
    today = ada.today("maths")
    # Forty items of three minutes take 12 minutes a day, before any review or miss.
    assert today.unseen == 40 and 18 <= today.minutes_needed <= 48


def test_in_the_last_days_no_review_is_promised_that_new_items_would_displace(school, clock):
    more_sums(school, 39)
    ada = school.person("ada")
    exam = ada.today("maths").day + timedelta(days=4)
    ada.change_study_settings("maths", daily_minutes=3, exam_date=exam)
    attempt = ada.next("maths")
    clock.advance(minutes=3)
    after_exam = exam + timedelta(days=1)
    assert ada.answer(attempt.id, right(attempt)).due.date() == after_exam
    assert ada.today("maths").next_due == after_exam
    assert [day.day for day in ada.coming("maths") if day.reviews] == [after_exam]


def test_after_twelve_times_i_dont_know_a_right_answer_is_unlikely(school, clock):
    more_sums(school, 11)
    ada = school.person("ada")
    for _ in range(12):
        ada.give_up(ada.next("maths").id)
        asyncio.run(folding.fold_due(school.database))  # as a server does between requests
    (topic,) = ada.gaps("maths").topics
    assert topic.seen == 12 and topic.recall < 0.3


def test_giving_up_on_all_that_was_known_a_month_ago_makes_a_right_answer_unlikely(school, clock):
    more_sums(school, 11)
    ada = school.person("ada")
    for _ in range(12):
        attempt = ada.next("maths")
        ada.answer(attempt.id, right(attempt))
    clock.advance(days=30)
    for _ in range(12):
        ada.give_up(ada.next("maths", ahead=True).id)
    (topic,) = ada.gaps("maths").topics
    assert topic.seen == 12 and topic.recall < 0.3


def test_a_question_left_open_overnight_counts_as_a_usual_one(school, clock):
    ada = school.person("ada")
    attempt = ada.next("maths")
    clock.advance(days=1)
    ada.answer(attempt.id, right(attempt))
    assert ada.today("maths").minutes_spent == ada.activity("maths").days[0].minutes == 3


def test_activity_counts_days_and_no_time_for_a_page_left_open(school, clock):
    ada = school.person("ada")
    for days in (0, 2, 1):
        clock.advance(days=days)
        attempt = ada.next("maths", ahead=True)
        clock.advance(minutes=120)
        ada.give_up(attempt.id)
    activity = ada.activity("maths")
    assert activity.streak == 2 and [(d.answers, d.correct) for d in activity.days] == [(1, 0)] * 3
    assert all(day.minutes < 20 for day in activity.days)
    assert len(ada.activity("maths", days=2).days) == 2


def test_an_item_put_aside_stays_away_until_it_is_brought_back(school, clock):
    more_sums(school, 1)
    ada = school.person("ada")
    study(ada)
    clock.advance(days=30)
    unwanted = ada.next("maths").item
    ada.put_aside("maths", unwanted)
    assert unwanted not in [attempt.item for attempt in study(ada)]
    assert [item.item for item in ada.gaps("maths").aside] == [unwanted]
    assert ada.coming("maths")[0].reviews == 0
    ada.bring_back("maths", unwanted)
    assert ada.next("maths").item == unwanted
    with pytest.raises(NotFound):
        ada.put_aside("maths", "unknown")


def test_items_added_or_retired_keep_their_place_in_the_schedule(school, clock):
    more_sums(school, 1)
    ada = school.person("ada")
    study(ada)
    school.write({"a.yaml": SUM.replace("id: sum", "id: first"), "zsum-0.yaml": None})
    assert [attempt.item for attempt in study(ada)] == ["first"]
    clock.advance(days=30)
    assert sorted(attempt.item for attempt in study(ada)) == ["first", "sum"]


def test_unmarked_text_rests_until_tomorrow_without_a_grade(school, clock):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    ada = school.person("ada")
    assert len(study(ada, lambda _: {"answer": "Joining."})) == 1
    assert ada.gaps("maths").topics[0].seen == 0
    clock.advance(days=1)
    assert ada.today("maths").reviews == 1 and "never marked" in ada.next("maths").reason


def test_an_item_failed_again_and_again_is_flagged_until_it_is_passed(school, clock):
    ada, teacher = school.person("ada"), school.person("teacher", "instructor")

    def is_flagged():
        return "failed-again-and-again" in teacher.item_analysis("maths", "sum").figures.flags

    for flagged in (False, True):
        study(ada, wrong)
        assert is_flagged() == flagged
        clock.advance(days=1)
    study(ada)
    assert not is_flagged()


@pytest.mark.parametrize("short", [0, 150])
def test_a_repair_mends_the_card_and_the_misconception_that_a_wrong_key_caused(
    school, clock, monkeypatch, short
):
    monkeypatch.setattr(repair, "SHORT_HISTORY", short)
    ada = school.person("ada")
    attempt = ada.next("maths")
    ada.answer(attempt.id, trapped(attempt))
    (row,) = school.database.run(Db.find, review)
    school.database.run(Db.update, review, {"id": row.id}, score=1.0, shown="")
    due = in_course(school, schedule.repair, [row.item_id])[row.item_id]
    # FSRS gives a first pass two days, which a short history gets in full.
    assert day_of(due, "UTC") - row.day in ((2,) if short else (1, 2))
    assert ada.next("maths") is None and ada.today("maths").misconceptions == []

    school.database.run(Db.update, review, {"id": row.id}, score=0.0, shown="multiplies")
    assert in_course(school, schedule.repair, [row.item_id]) == {row.item_id: clock.now + 600}
    assert len(ada.today("maths").misconceptions) == 1

    school.database.run(Db.delete, review, id=row.id)
    assert in_course(school, schedule.repair, [row.item_id]) == {}
    assert "is new" in ada.next("maths").reason


def test_a_late_result_does_not_undo_later_practice(school, clock):
    ada = school.person("ada")
    (attempt,) = study(ada)
    (row,) = school.database.run(Db.find, review)
    old = schedule.ReviewRow(*row[1:])._replace(at=row.at - 3 * 86_400, day=row.day - 3, score=0.0)
    assert in_course(school, schedule.record, old) == ada.attempt(attempt.id).result.due.timestamp()


def test_the_weakest_are_the_missed_then_the_unseen_then_those_passed_today(school, clock):
    more_sums(school, 2)
    ada = school.person("ada")
    for respond in (right, wrong):
        attempt = ada.next("maths")
        ada.answer(attempt.id, respond(attempt))

    def weakest(db, member, course):
        ids = queue.weakest(db, member, course, clock.now, list(course.by_id))
        return [course.by_id[id].name for id in ids]

    assert in_course(school, weakest) == ["sum-0", "sum-1", "sum"]
