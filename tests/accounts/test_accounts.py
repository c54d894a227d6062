import asyncio
from datetime import date

import pytest

from drillbook.accounts import credentials, enrolling, links, operator, passwords, people
from drillbook.accounts.names import Details
from drillbook.errors import BadInput, Conflict, Forbidden, NotFound, NotSignedIn, Throttled
from drillbook.store import Db
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, credential

PASSWORD = "correct horse"


def who(school, session):
    return school.database.run(credentials.identify, session, "session", school.clock())


def sign_in(school, name, password=PASSWORD, address="a"):
    return asyncio.run(passwords.sign_in(school.database, name, password, address, school.clock()))


def redeem(school, secret, name="", password=PASSWORD):
    return asyncio.run(
        links.redeem(school.database, secret, name, password, "Asia/Tokyo", school.clock())
    )


def code(school, id="maths"):
    return school.database.run(Db.get, course, id=id).join_code


def register(school, name, typed):
    return asyncio.run(
        enrolling.register(
            school.database, typed, Details(name), "", PASSWORD, "Nowhere", "a", school.clock()
        )
    )


def test_the_first_link_makes_the_owner_once(school, clock):
    older, secret = (school.database.run(links.for_first_account, clock()) for _ in range(2))
    profile = school.database.run(people.profile, who(school, redeem(school, secret, "Ada")))
    assert (profile.owner, profile.zone) == (True, "Asia/Tokyo")
    assert [(c.course, c.role) for c in profile.courses] == [("maths", "instructor")]
    for spent in (secret, older):
        with pytest.raises(NotFound):
            redeem(school, spent, "Eve")
    assert school.database.run(links.for_first_account, clock()) is None


def test_a_reset_link_sets_the_password_and_ends_old_sessions(school, clock):
    old = register(school, "Ada", code(school))
    secret = school.database.run(operator.reset, "ada", clock())
    with pytest.raises(BadInput):
        redeem(school, secret, password="short")
    redeem(school, secret, password="another one")
    assert who(school, sign_in(school, " ADA ", "another one")).name == "Ada"
    with pytest.raises(NotSignedIn):
        who(school, old)
    with pytest.raises(NotSignedIn):
        sign_in(school, "Ada")


def test_links_and_sessions_expire(school, clock):
    session = register(school, "Ada", code(school))
    secret = school.database.run(operator.reset, "Ada", clock())
    clock.advance(days=31)
    with pytest.raises(NotFound):
        redeem(school, secret)
    with pytest.raises(NotSignedIn):
        who(school, session)


def test_no_secret_is_stored_as_it_is(school):
    token, session = school.person("bob").token, register(school, "Ada", code(school))
    stored = str([school.database.run(Db.find, table) for table in (account, credential)])
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (token, session, PASSWORD))


def test_a_session_is_no_token(school):
    session = register(school, "Ada", code(school))
    reply = school.http.get("/api/v1/me", headers={"Authorization": f"Bearer {session}"})
    assert reply.status_code == 401


def test_guessing_is_throttled_without_locking_out_other_places(school, clock):
    register(school, "Ada", code(school))
    for _ in range(10):
        with pytest.raises(NotSignedIn):
            sign_in(school, "Ada", "a wrong one")
    with pytest.raises(Throttled):
        sign_in(school, "Ada")
    assert who(school, sign_in(school, "Ada", address="b")).name == "Ada"
    clock.advance(minutes=15)
    assert who(school, sign_in(school, "Ada")).name == "Ada"


def test_right_passwords_are_never_throttled(school):
    register(school, "Ada", code(school))
    assert len({sign_in(school, "Ada") for _ in range(12)}) == 12


def test_a_code_is_read_as_people_type_it_and_never_demotes(school):
    typed = f" {code(school)[:5].lower()}-{code(school)[5:]} "
    assert school.person("tess", "instructor").join(typed).role == "instructor"
    assert who(school, register(school, "Ada", typed)).zone == "UTC"
    with pytest.raises(Conflict):
        register(school, "ａｄａ", typed)
    with pytest.raises(NotFound):
        register(school, "Bob", "WRONG")


def test_a_revoked_token_stops_working(school):
    ada = school.person("ada")
    made = ada.create_token("laptop")
    headers = {"Authorization": f"Bearer {made.token}"}
    assert school.http.get("/api/v1/me", headers=headers).json()["name"] == "ada"
    with pytest.raises(NotFound):
        school.person("bob").revoke_token(made.id)
    ada.revoke_token(made.id)
    assert school.http.get("/api/v1/me", headers=headers).status_code == 401
    assert [token.label for token in ada.tokens()] == ["command line"]


def test_settings_change_one_at_a_time(school):
    ada = school.person("ada")
    ada.change_study_settings("maths", daily_minutes=45, exam_date=date(2026, 6, 1))
    ada.change_study_settings("maths", paused=True)
    settings = ada.set_zone("Europe/Berlin").courses[0].settings
    assert (settings.daily_minutes, settings.exam_date, settings.paused) == (
        45,
        date(2026, 6, 1),
        True,
    )
    with pytest.raises(BadInput, match="not a time zone"):
        ada.set_zone("../etc/passwd")


def test_the_holder_changes_their_sign_in_name_and_email(school):
    ada, _ = school.person("Ada"), school.person("Bo")
    ada.change_password("", PASSWORD)
    with pytest.raises(Conflict):
        ada.change_profile(username="BO")
    profile = ada.change_profile(username="ap7", email="ada@example.org")
    assert (profile.name, profile.email) == ("Ada", "ada@example.org")
    assert who(school, sign_in(school, "ap7")).name == "Ada"


def test_changing_the_password_and_deleting_the_account_need_the_password(school):
    ada = school.person("ada")
    ada.change_password("", PASSWORD)
    with pytest.raises(Forbidden):
        ada.change_password("", "something else")
    with pytest.raises(Forbidden):
        ada.delete_account("a wrong one")
    ada.delete_account(PASSWORD)
    assert school.database.run(Db.find, credential) == []


def test_a_class_is_not_left_without_an_instructor(school):
    tess = school.person("tess", "instructor")
    school.person("ada")
    with pytest.raises(Conflict, match="no instructor"):
        tess.delete_account()


def test_requests_past_the_rate_limit_wait_for_the_next_minute(school, clock):
    school.configure(rate_limit=3)
    ada, bob = school.person("ada"), school.person("bob")
    replies = [ada.raw("GET", "/me") for _ in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
    assert bob.profile().name == "bob"
    clock.advance(seconds=int(replies[-1].headers["Retry-After"]))
    assert ada.profile().name == "ada"
