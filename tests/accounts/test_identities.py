"""Whose account an outside identity gets."""

import pytest

from drillbook.accounts import identities
from drillbook.accounts.identities import ExternalIdentity, tidied
from drillbook.errors import Conflict, Forbidden, NotFound
from drillbook.store import Db
from drillbook.store.people import enrolments
from drillbook.store.tables.people import account, enrolment

ROSTER = "name,email\nAda Lovelace,Ada@example.org\n"


def ada(subject="1", verified=True, email="ada@example.org", issuer="https://id.example"):
    return ExternalIdentity(issuer, subject, tidied("Ada Lovelace", email), verified)


def sign_in(school, who, invitation=""):
    return school.database.run(identities.sign_in, who, school.clock(), invitation)


def courses_of(school, account_id):
    return {row.course_id for row in school.database.run(enrolments, account_id)}


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


@pytest.fixture
def invitation(tess):
    return tess.enrol("maths", ROSTER)[0].link.rpartition("/")[2]


def test_an_identity_is_its_issuer_and_subject(school):
    first = sign_in(school, ada())
    assert sign_in(school, ada(email="other@example.org")) == first
    assert sign_in(school, ada(subject="2")) != first
    assert sign_in(school, ada(issuer="https://other.example")) != first


def test_a_verified_address_claims_the_account_of_every_roster(school, tess, invitation):
    tess.create_course("Art", "art")
    tess.enrol("art", ROSTER)
    assert courses_of(school, sign_in(school, ada())) == {"maths", "art"}
    assert school.http.get(f"/welcome/{invitation}").status_code == 404


def test_a_name_or_an_unverified_address_claims_nothing(school, invitation):
    assert not courses_of(school, sign_in(school, ada(verified=False)))


def test_an_invitation_claims_its_account_once(school, invitation):
    assert courses_of(school, sign_in(school, ada(email=""), invitation)) == {"maths"}
    with pytest.raises(NotFound):
        sign_in(school, ada(subject="2"), invitation)


def test_an_account_in_use_is_joined_only_by_its_holder(school):
    holder = school.person("Ada Lovelace").caller
    school.database.run(Db.update, account, {"id": holder.id}, email="ada@example.org")
    assert sign_in(school, ada(subject="stranger")) != holder.id
    school.database.run(identities.connect, holder, ada())
    assert sign_in(school, ada()) == holder.id
    with pytest.raises(Conflict):
        school.database.run(identities.connect, holder, ada(subject="stranger"))


def test_an_instructor_cannot_make_a_way_in_beside_an_identity(school, tess, invitation):
    member = school.database.run(Db.get, enrolment, account_id=sign_in(school, ada()))
    with pytest.raises(Forbidden):
        tess.reset_link("maths", member.id)


def test_details_that_cannot_be_stored_do_not_keep_anyone_out():
    assert tidied("A\nB\0" + "c" * 200, "no address") == ("A B " + "c" * 96, "", "")
    assert tidied("", "a@example.org").name == "a@example.org"
