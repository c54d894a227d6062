"""The school and a platform together, with what people do between the two."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

from drillbook.accounts import credentials, delivery
from drillbook.lti import upkeep
from drillbook.server.senders import SENDERS
from drillbook.web.sessions import COOKIE
from tests.classes import make_owner
from tests.lti.fake_platform import INSTRUCTOR, signed
from tests.school import Person
from tests.web.browsing import signed_in

CROSS_SITE = {"Sec-Fetch-Site": "cross-site"}


def found(pattern, reply):
    return unescape(re.search(pattern, reply.text)[1])


class Campus:
    """Tess owns the installation, and teaches the course on both sides."""

    def __init__(self, school, platform, tess):
        self.school, self.platform, self.http = school, platform, school.http
        self.tess = tess
        make_owner(self.tess)
        platform.enrol("Tess", INSTRUCTOR)

    def one_time_link(self, **form):
        reply = signed_in(self.school, self.tess).post("/platforms/link", data=form)
        self.http.cookies.clear()
        return found(r'class="secret">(.*?)<', reply)

    def register(self, link=None, configuration=None, **form):
        address = configuration or f"{self.platform.address}/configuration"
        link = link or self.one_time_link(**form)
        return self.http.get(
            f"{link}&openid_configuration={address}&registration_token=may-register"
        )

    def link(self):
        signed_in(self.school, self.tess)
        here = self.launch("Tess", same_browser=True).url
        self.http.post(f"{here}/account", data={"choice": "connect"})
        return self.http.post(f"{here}/course", data={"course": "maths"})

    def login(self, user, hint=""):
        """Gives the authentication request."""
        form = self.platform.login(user, hint)
        reply = self.http.post("/lti/login", data=form, headers=CROSS_SITE, follow_redirects=False)
        assert reply.headers["location"].startswith(f"{self.platform.address}/authenticate?")
        return dict(parse_qsl(urlsplit(reply.headers["location"]).query))

    def post_token(self, state, token):
        form = {"state": state, "id_token": token}
        return self.http.post("/lti/launch", data=form, headers=CROSS_SITE)

    def launch(self, user, hint="", changes=None, same_browser=False):
        """Gives the page on which it ends. A claim that is changed to None is left out."""
        if not same_browser:
            self.http.cookies.clear()
        asked = self.login(user, hint)
        claims = self.platform.claims(asked) | (changes or {})
        claims = {name: value for name, value in claims.items() if value is not None}
        return self.post_token(asked["state"], signed(claims, self.platform.key))

    def whoever_is_in(self):
        """The browser's account, as a client."""
        run, now = self.school.database.run, self.school.clock()
        caller = run(credentials.identify, self.http.cookies[COOKIE], "session", now)
        return Person(self.school, caller.name, run(credentials.issue, caller.id, "token", now))

    def arrive(self, user, **details):
        self.platform.enrol(user, **details)
        assert self.launch(user).url.path == "/courses/maths"
        return self.whoever_is_in()

    def choose(self, *resources):
        here = self.launch("Tess", "choose").url
        reply = self.http.post(f"{here}/content", data={"resource": list(map(str, resources))})
        assert f'action="{self.platform.address}/chosen"' in reply.text
        self.platform.take_links(found(r'name="JWT" value="(.*?)"', reply))

    def catch_up(self, **wait):
        """What a running server does in the background. Gives the calls that it made."""
        self.school.clock.advance(**wait)
        self.platform.calls.clear()
        service = self.school.app.state.service
        for _ in range(2):  # a line item that is found in the first round is filled in the second
            self.http.portal.call(upkeep.queue_all, service)
            self.http.portal.call(delivery.deliver, service, SENDERS)
        return self.platform.calls

    def status(self, action="", **form):
        """Tess's page, after any action on it."""
        http, address = signed_in(self.school, self.tess), "/courses/maths/teach/platform"
        return http.post(f"{address}/{action}", data=form) if action else http.get(address)

    def members(self):
        return {p.name: None if p.removed else p.role for p in self.tess.members("maths").people}
