"""Mail, through the outbox, to a real SMTP server on loopback."""

import asyncio
import email
import email.policy
import re
import socket

import pytest
from aiosmtpd.controller import Controller

from drillbook.accounts.delivery import deliver
from drillbook.errors import Conflict, Forbidden, NotFound
from drillbook.mail import reminders
from drillbook.server.senders import SENDERS
from tests.school import COURSE, right
from tests.web.browsing import text

PASSWORD = "a long enough password"


class Post:
    def __init__(self, school):
        self.school, self.letters, self.replies = school, [], []

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return "550 No such user" if address.startswith("nobody") else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        assert envelope.rcpt_tos == [letter["To"]]
        self.letters.append(letter)
        return self.replies.pop() if self.replies else "250 OK"

    def collect(self):
        """What two servers send now."""

        async def serve():
            await reminders.queue_all(self.school.app.state.service)
            await deliver(self.school.app.state.service, SENDERS)

        async def both():
            await asyncio.gather(serve(), serve())

        self.letters = []
        self.school.http.portal.call(both)
        return self.letters


@pytest.fixture
def post(school):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    controller = Controller(Post(school), "127.0.0.1", port, server_hostname="localhost")
    controller.start()
    address = f"smtp+plain://127.0.0.1:{port}"
    school.configure(rate_limit=0, smtp_url=address, public_url="http://testserver")
    yield controller.handler
    controller.stop()


def link_in(letter, word="welcome"):
    return re.search(rf"http://testserver/{word}/\w+", letter.get_content())[0]


def with_address(school, name, address):
    person = school.person(name)
    person.change_password("", PASSWORD)
    person.raw("PATCH", "/me", json={"email": address})
    return person


@pytest.fixture
def ada(school, post):
    """Her address is confirmed."""
    person = with_address(school, "Ada", "ada@uni.example")
    with pytest.raises(Forbidden):
        person.confirm_address("a guess")
    person.confirm_address(PASSWORD)
    link = link_in(*post.collect(), "confirm-address")
    school.http.get(link)
    assert not person.mail_settings().confirmed
    school.http.post(link)
    return person


def invite(school, roster):
    tess = school.person("Tess", "instructor")
    tess.raw("POST", "/courses/maths/roster", content=f"name,email\n{roster}".encode())
    tess.mail_invitations("maths")
    return tess


def test_without_a_mail_server_nothing_is_offered(school):
    assert "/forgot" not in school.http.get("/sign-in").text
    with pytest.raises(NotFound, match="sends no mail"):
        school.person("Ada").mail_settings()


def test_a_roster_is_invited_and_titles_stay_text(school, post):
    title = "Größe =?utf-8?q?=0ABcc:_x@y.example?= <b>"
    school.write({"course.yaml": COURSE.replace("Small sums", f'"{title}\\nBcc: z@y.example"')})
    tess = invite(school, "Zoë <i>,zoe@uni.example\nNo Address,\nGone,nobody@uni.example\n")
    (letter,) = post.collect()
    assert letter["Subject"] == f"Your invitation to {title} Bcc: z@y.example"
    assert (letter["To"], letter["Bcc"]) == ("zoe@uni.example", None)
    assert "Hello Zoë <i>," in letter.get_content()
    status = tess.mailed_invitations("maths")
    assert (status.sent, status.without_address) == (1, ["No Address"])
    assert [(unsent.name, unsent.failed) for unsent in status.unsent] == [("Gone", True)]

    tess.mail_invitations("maths")
    assert post.collect() == []
    school.http.post(link_in(letter), data={"password": PASSWORD})
    assert "zoe@uni.example is confirmed" in text(school.http.get("/settings/mail"))


def test_a_letter_is_tried_again_with_the_same_id_and_both_links_work(school, post):
    invite(school, "Zoë,zoe@uni.example\n")
    post.replies = ["451 Try later"]
    (first,) = post.collect()
    school.clock.advance(minutes=1)
    (second,) = post.collect()
    assert first["Message-ID"] == second["Message-ID"]
    assert [school.http.get(link_in(each)).status_code for each in (first, second)] == [200, 200]


def test_a_server_that_offers_no_encryption_gets_nothing_unless_that_was_chosen(school, post):
    plain = school.app.state.service.settings.smtp_url
    school.configure(smtp_url=plain.replace("+plain", ""), public_url="http://testserver")
    tess = invite(school, "Zoë,zoe@uni.example\n")
    assert post.collect() == []
    assert "DRILLBOOK_SMTP_URL" in tess.mailed_invitations("maths").unsent[0].reason


def test_a_forgotten_password_tells_nothing_and_goes_only_to_a_confirmed_address(school, post, ada):
    with_address(school, "Bo", "bo@uni.example")
    names = ["ADA@uni.example", "ada", "Bo", "bo@uni.example", "Nobody", ""]
    assert len({school.http.post("/forgot", data={"name": name}).text for name in names}) == 1
    (letter,) = post.collect()
    assert letter["To"] == "ada@uni.example"
    school.clock.advance(minutes=61)
    assert school.http.get(link_in(letter)).status_code == 404
    school.http.post("/forgot", data={"name": "Ada"})
    school.http.post(link_in(*post.collect()), data={"password": "another password"})
    assert "is confirmed" in text(school.http.get("/settings/mail"))


def test_a_changed_address_or_an_instructors_reset_ends_the_confirmation(school, post, ada):
    ada.raw("PATCH", "/me", json={"email": "thief@elsewhere.example"})
    assert not ada.mail_settings().confirmed
    ada.raw("PATCH", "/me", json={"email": "ada@uni.example"})
    tess = school.person("Tess", "instructor")
    (member,) = [person.id for person in tess.members("maths").people if person.name == "Ada"]
    school.http.post(tess.reset_link("maths", member), data={"password": "another password"})
    school.http.post("/forgot", data={"name": "Ada"})
    assert post.collect() == []


def test_a_reminder_comes_once_at_the_learners_hour_when_work_is_due(school, post, ada):
    with pytest.raises(Conflict):
        school.person("Bo").set_reminder(9)
    ada.set_zone("Asia/Tokyo")  # where it is 19:00
    ada.set_reminder(20)
    attempt = ada.next("maths")
    ada.answer(attempt.id, right(attempt))
    school.clock.advance(minutes=60)
    assert post.collect() == []
    school.clock.advance(days=40, minutes=-1)
    assert post.collect() == []
    school.clock.advance(minutes=1)
    (letter,) = post.collect()
    assert "Small sums\n- Reviews today: 1" in letter.get_content()
    school.clock.advance(minutes=30)
    assert post.collect() == []

    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    stop = letter["List-Unsubscribe"].strip(" <>")
    school.http.get(stop)
    assert ada.mail_settings().reminder_hour == 20
    school.http.post(stop, data={"List-Unsubscribe": "One-Click"})
    school.clock.advance(days=1)
    assert post.collect() == []
