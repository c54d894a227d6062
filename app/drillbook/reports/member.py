"""One member's page, as the staff see it."""

from drillbook.accounts import Caller, access
from drillbook.accounts.classroom import described, find_member, why_not_demote
from drillbook.contracts import classroom as wire
from drillbook.store import Db
from drillbook.store.catalogue import catalogue
from drillbook.store.people import member_by_id
from drillbook.study.progress import gaps_of


def member_report(db: Db, caller: Caller, course_id: str, member_id: int) -> wire.MemberReport:
    access.staff(db, caller, course_id)
    person = find_member(db, course_id, member_id)
    member = member_by_id(db, member_id)
    gaps = gaps_of(db, member, catalogue(db, course_id, member.version), caller.now)
    protected = why_not_demote(db, caller, course_id, person)
    return wire.MemberReport(person=described(person), gaps=gaps, protected=protected)
