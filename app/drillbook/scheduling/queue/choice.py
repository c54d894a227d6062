"""Which item comes next, and why."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from drillbook.scheduling.days import day_of
from drillbook.scheduling.model import recall as model
from drillbook.scheduling.queue import exam, review_value
from drillbook.scheduling.queue.agenda import Agenda, Goals, OpenRetest
from drillbook.scheduling.queue.lectures import FIRST_SHARE, lectures_at
from drillbook.scheduling.queue.syllabus import Coverage, Syllabus, SyllabusItem
from drillbook.scheduling.records import Card, Records

OVERTIME = 1.25
"""Second chances may take the day to this multiple of its minutes."""
SECOND_CHANCES = 2
"""So often a day, a miss returns before its time when nothing else is left."""
_SEARCH, _LINEUP, _CHOICE = 64, 24, 8
"""Cards ranked in one search, kept from it, and looked at for one that is unlike the last."""
_MIN_GAIN = 0.003
"""The least gain in recall at the exam for which a review is brought forward."""
_ANY_DAY = 10**7
_GOLDEN = (5**0.5 - 1) / 2


class Choice(NamedTuple):
    item: int
    reason: str
    early: bool = False
    """Whether it goes beyond the day's work."""


class Queue:
    """One learner's queue at one moment, without items in `skip`, outside `topic` or shut."""

    def __init__(
        self,
        records: Records,
        syllabus: Syllabus,
        goals: Goals,
        now: float,
        topic: str | None = None,
        skip: Collection[int] = (),
    ) -> None:
        self.records, self.syllabus, self.goals, self.now = records, syllabus, goals, now
        self.topic, self.skip = topic, skip
        self.agenda = records.own(Agenda)
        self.today = day_of(now, goals.zone)
        self.new_day = self.agenda.day != self.today
        self.agenda.turn_to(self.today)
        self.days_to_exam = goals.days_to_exam(self.today)
        self.final_weeks = self.days_to_exam is not None and self.days_to_exam <= exam.FINAL_WEEKS
        self.last_days = self.days_to_exam is not None and self.days_to_exam <= exam.LAST_DAYS
        self.searched = records.own(Coverage).stamp != syllabus.stamp
        """Whether the records hold the results of a search, which are worth saving."""
        self.coverage = syllabus.coverage(records)
        self._barred = self.coverage.aside | syllabus.mask(skip)
        self._open = syllabus.everything if topic is None else syllabus.masks[topic]
        self.lectures = lectures_at(syllabus, now, self.today, goals.exam_day)
        self._open &= ~(self._barred | self.lectures.shut)
        self.unseen = self._open & ~self.coverage.seen
        # A search's results hold for as long as all this stays the same.
        self._circumstances = f"{self.days_to_exam} {topic} {hash(self._open)}"

    def choose(self, *, ahead: bool = False) -> Choice | None:
        """The next of the day's work. Past that, `ahead` gives one as long as any item exists."""
        choice = None if self.goals.paused else self._days_work()
        if choice is None and ahead:
            choice = self._follow_up() or self._reviews() or self._second_chance() or self._beyond()
            return choice and Choice(choice.item, choice.reason, early=True)
        return choice

    def _days_work(self) -> Choice | None:
        budget = 60 * self.goals.minutes
        if self.agenda.seconds >= budget * OVERTIME:
            return None
        choice = None
        if self.committed_seconds() < budget:
            choice = (
                self._follow_up()
                or (self._new(pressed=True) if self.last_days or self._lectures_first() else None)
                or self._reviews()
                or (self._new(pressed=True) if self.agenda.new < self.new_quota() else None)
                or (self._new() if self.agenda.new < self.goals.new_per_day else None)
                or self._for_exam()
                or self._retest(patient=False)
            )
        return choice or self._second_chance()

    def committed_seconds(self) -> float:
        """Today's time so far, and what its misses will take."""
        return self.agenda.seconds + sum([self.seconds_for(item) for item in self.missed()])

    def seconds_for(self, item: int) -> float:
        return self.agenda.seconds_for(self.syllabus.by_id[item].minutes)

    def allowed(self, item: int) -> bool:
        position = self.syllabus.position.get(item)
        return position is not None and bool(self._open >> position & 1)

    def missed(self) -> list[int]:
        """Today's misses that will return in this sitting."""
        return [
            item
            for item, returns, misses in self.agenda.missed
            if (misses <= SECOND_CHANCES or returns <= self.now) and self.allowed(item)
        ]

    def new_quota(self) -> int:
        """The new items that today should bring for a deadline, whatever the daily number."""
        unseen, new = self.unseen, self.agenda.new
        if unseen & self.lectures.past:  # behind the calendar, only the minutes limit them
            return new + (unseen & (self.lectures.past | self.lectures.current)).bit_count()
        quota = self.lectures.quota(unseen, new)
        if self.days_to_exam is None:
            return quota
        return max(quota, exam.new_quota(unseen.bit_count() + new, self.days_to_exam))

    def _lectures_first(self) -> bool:
        in_time = self.agenda.seconds < FIRST_SHARE * 60 * self.goals.minutes
        return in_time and self.agenda.new < self.lectures.quota(self.unseen, self.agenda.new)

    def _follow_up(self) -> Choice | None:
        """What earlier mistakes call for, once its time has come."""
        choice = self._retest(patient=True) or self._prerequisite()
        if choice or not self.agenda.missed:
            return choice
        ripe = (item for item, returns, _ in self.agenda.missed if returns <= self.now)
        return self._again(filter(self.allowed, ripe))

    def _second_chance(self) -> Choice | None:
        """What today's mistakes call for, when there is nothing to put in between."""
        choice = self._retest(patient=False, fresh=True)
        return choice or (self._again(iter(self.missed())) if self.agenda.missed else None)

    def _again(self, items: Iterator[int]) -> Choice | None:
        item = self._unlike(items)
        return None if item is None else Choice(item, "You missed this earlier today.")

    def _unlike(self, items: Iterator[int]) -> int | None:
        return self.syllabus.least_alike(islice(items, _CHOICE), self.agenda.recent)

    def _retest(self, *, patient: bool, fresh: bool = False) -> Choice | None:
        for name, retest in self.agenda.retests.items():
            if retest.due_day > self.today or (fresh and retest.shown_day < self.today):
                continue
            if patient and retest.due_day == self.today and retest.after > self.agenda.answers:
                continue
            if (item := self.retest_item(name, retest)) is not None:
                # Naming the misconception would point at the wrong answer.
                when = "today" if retest.shown_day == self.today else "before"
                return Choice(item, f"This checks an idea that tripped you up {when}.")
        return None

    def retest_item(self, name: str, retest: OpenRetest) -> int | None:
        """Another item that can reveal it; failing that, the same one on a later day."""
        others = (
            question
            for question in self._in_turn(self.syllabus.revealing.get(name, []))
            if question.id != retest.source and self._at_hand(question.id)
        )
        found = list(islice(others, _CHOICE))
        unseen, _ = self.unmet()
        ready = [question for question in found if self.syllabus.ready(question.topic, unseen)]
        if found:
            return self._unlike(question.id for question in ready or found)
        source = self.syllabus.by_id.get(retest.source)
        if source and name in source.misconceptions and retest.shown_day < self.today:
            return source.id if self.allowed(source.id) and not self._unmarked(source.id) else None
        return None

    def _unmarked(self, item: int) -> bool:
        return item in self.agenda.unmarked

    def _at_hand(self, item: int) -> bool:
        """Whether it can be asked out of turn: it waits for no marks, and for no other item."""
        return not self._unmarked(item) and not self._lacks(item, self._to_meet)

    @property
    def _to_meet(self) -> int:
        """The unseen items of any topic, without those that cannot be asked and so hold up none."""
        return self.syllabus.everything & ~(self._barred | self.lectures.shut | self.coverage.seen)

    def _lacks(self, item: int, unseen: int) -> int:
        """Those of `unseen` that must be met before this item is introduced."""
        needed = self.syllabus.foundations.get(item, 0) & unseen
        if not needed or (bit := self.syllabus.mask([item])) & self.coverage.seen:
            return 0
        return needed if bit & self.coverage.skipped else needed & ~self.coverage.skipped

    def _first_step(self, item: int) -> int:
        """The item, or else the first of those that it builds on which can be introduced."""
        while lacking := self._lacks(item, self.unseen):
            item = next(self.syllabus.members(lacking)).id
        return item

    def _in_turn(self, questions: Sequence[SyllabusItem]) -> Iterator[SyllabusItem]:
        """Those allowed, from a start that moves on evenly with each answer."""
        count = len(questions)
        start = int(count * (self.agenda.answers * _GOLDEN % 1))
        turned = (questions[index] for index in chain(range(start, count), range(start)))
        return (question for question in turned if self.allowed(question.id))

    def _prerequisite(self) -> Choice | None:
        """The weakest item under a topic in which one is failed again and again."""
        stuck_on = self.agenda.stuck_on
        if stuck_on is None or stuck_on not in self.syllabus.prerequisites:
            return None
        recalls: dict[int, float] = {}
        for topic in self.syllabus.prerequisites[stuck_on]:
            waiting = self.records.waiting(self.today, _ANY_DAY, _CHOICE, topic)
            recalls |= {q.id: 1 for q in islice(self._in_turn(self.syllabus.in_topic[topic]), 2)}
            recalls |= {item: model.recall(c, self.today) for item, c in waiting if c.days}
        usable = [item for item in recalls if self.allowed(item) and self._at_hand(item)]
        if not usable:
            return None
        title = self.syllabus.topics[stuck_on].title
        reason = f"A question on {title} keeps going wrong, and it builds on this."
        return Choice(min(usable, key=recalls.__getitem__), reason)

    def _new(self, *, pressed: bool = False) -> Choice | None:
        item = self._unlike(self.next_new(pressed=pressed)) if self.unseen else None
        if item is None:
            return None
        title = self.syllabus.topics[self.syllabus.by_id[item].topic].title
        return Choice(item, f"This is new: the next step in {title}.")

    def next_new(self, *, pressed: bool) -> Iterator[int]:
        """The next few of each of the first topics that are ready, taken in turns.

        This week's topics go alone until they are met, and topics that the learner has skipped go
        last. An item gives way to one that it builds on, in whichever topic that is.
        """
        skipped = self.unseen & self.coverage.skipped
        for pool in filter(None, (self.unseen & ~skipped, skipped)):
            masks = [pool & self.syllabus.masks[t] for t in self._next_topics(pool, pressed)]
            if self.topic is not None and masks and self.syllabus.foundations:
                masks = [self._unbound(masks[0]) or (masks[0] if pressed else 0)]
            for queue in [self.syllabus.members(mask) for mask in masks] * 3:
                if question := next(queue, None):
                    yield self._first_step(question.id)
            if any(masks):
                return

    def _unbound(self, items: int) -> int:
        """Those of the chosen topic's items that wait for none in another topic."""
        elsewhere, members = self._to_meet & ~self.unseen, self.syllabus.members(items)
        return self.syllabus.mask(q.id for q in members if not self._lacks(q.id, elsewhere))

    def _next_topics(self, pool: int, pressed: bool) -> list[str]:
        """When `pressed`, half of a prerequisite need only have been met rather than passed."""
        unseen, unpassed = self.unmet()
        topics = self._ready_topics(pool, unpassed)
        if not topics:
            met = self._ready_topics(pool, unseen)
            # With none met either, prerequisites form a loop, or the learner chose the topic, or
            # else one is still shut.
            chosen = self.topic is not None
            unbound = not met and (pressed if chosen else not self.lectures.shut)
            topics = self._ready_topics(pool, 0) if unbound else met if pressed else []
        return topics

    def unmet(self) -> tuple[int, int]:
        """The items not yet seen, and not yet passed, that could hold a later topic back."""
        rest = self.syllabus.everything & ~(self._barred | self.coverage.skipped)
        return rest & ~self.coverage.seen, rest & ~self.coverage.passed

    def _ready_topics(self, pool: int, lacking: int) -> list[str]:
        wanted = pool & self.lectures.current or pool
        ready = (
            topic
            for topic, mask in self.syllabus.masks.items()
            if mask & wanted and self.syllabus.ready(topic, lacking)
        )
        return list(islice(ready, 3))

    def _reviews(self) -> Choice | None:
        return self._from_lineup("due")

    def _for_exam(self) -> Choice | None:
        return self._from_lineup("exam") if self.final_weeks else None

    def _beyond(self) -> Choice | None:
        choice = self._new(pressed=True) or self._from_lineup("early")
        if choice:
            return choice
        syllabus = self.syllabus
        pool = syllabus.questions if self.topic is None else syllabus.in_topic[self.topic]
        unasked = (question for question in self._in_turn(pool) if self._at_hand(question.id))
        item = self._unlike(question.id for question in islice(unasked, 4))
        if item is None:
            ids = (question.id for question in syllabus.members(self._open))
            item = self._unlike(map(self._first_step, ids))
        return None if item is None else Choice(item, "You asked for more practice.")

    def _from_lineup(self, search: str) -> Choice | None:
        agenda, key = self.agenda, f"{search} {self._circumstances}"
        if key in agenda.exhausted:
            return None
        rows = {row[0]: row for row in agenda.lineup} if agenda.lineup_of == key else {}
        item = self._unlike(filter(self.allowed, rows))
        if item is None:
            lineup = self.rank(search, _SEARCH)[:_LINEUP]
            self.searched = True
            if not lineup:
                agenda.exhausted = [*agenda.exhausted[-3:], key]
                return None
            agenda.lineup, agenda.lineup_of = lineup, key
            rows = {row[0]: row for row in lineup}
            item = self._unlike(iter(rows))
        assert item is not None
        return Choice(item, _review_reason(search, *rows[item][1:]))

    def rank(self, search: str, limit: int) -> list[list[int]]:
        """A lineup of cards that are `due`, worth a review for the `exam`, or for `early` work."""
        left_out = len(self.skip) + (self.lectures.shut & self.coverage.seen).bit_count()
        today, limit = self.today, limit + left_out
        due_by = today if search == "due" else _ANY_DAY
        cards = self.records.waiting(today, due_by, limit, self.topic)
        if search == "due" and len(cards) == limit:
            # In a backlog, both the longest overdue and the newly due may be worth most.
            cards += self.records.waiting(today, due_by, limit, self.topic, latest=True)
        found = {item: card for item, card in cards if self.allowed(item)}
        gains = {item: self.gain(card) for item, card in found.items()}
        if search == "exam":
            gains = {item: gain for item, gain in gains.items() if gain >= _MIN_GAIN}
        minutes = {item: max(self.syllabus.by_id[item].minutes, 0.05) for item in gains}
        best = sorted(gains, key=lambda item: -gains[item] / minutes[item])
        return [[item, *self._facts(found[item])] for item in best]

    def gain(self, card: Card) -> float:
        horizon = (self.days_to_exam or 1) if self.final_weeks else review_value.HORIZON
        return review_value.gain(card, self.today, horizon)

    def _facts(self, card: Card) -> tuple[int, int, int]:
        recall = min(round(100 * model.recall(card, self.today)), 99) if card.days else -1
        return self.today - card.last_day, recall, card.due_day - self.today


def _review_reason(search: str, since: int, recall: int, until_due: int) -> str:
    if recall < 0:
        return "Your last answer to this was never marked."
    if until_due <= 0:
        ago = "yesterday" if since == 1 else f"{since} days ago"
        return f"You last answered this {ago}, and your chance of recall is about {recall}%."
    if search == "exam":
        return "Reviewing this now raises your chance of knowing it in the exam."
    when = "tomorrow" if until_due == 1 else f"in {until_due} days"
    return f"You are practising ahead, and this would be due {when}."
