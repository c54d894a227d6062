"""Single sign-on, against a real OpenID provider on loopback."""

import re
import time
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from oidc_provider_mock import run_server_in_thread
from pydantic import ValidationError

from drillbook.accounts import links
from drillbook.settings import Settings
from tests.school import COURSE
from tests.web.browsing import signed_in, text

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

PEOPLE = {
    "ada": {"name": "Ada <b>Lovelace", "email": "Ada@uni.example", "email_verified": True},
    "impostor": {"name": "Ada <b>Lovelace", "email": "ada@uni.example", "email_verified": False},
    "guest": {"name": "Guest", "email": "guest@notuni.example", "email_verified": True},
}
ROSTER = b"name,email\nAda Lovelace,ada@uni.example\n"


@pytest.fixture(scope="module")
def issuer():
    with run_server_in_thread(require_nonce=True) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        for subject, claims in PEOPLE.items():
            httpx.put(f"{address}/users/{subject}", json=claims).raise_for_status()
        yield address


@pytest.fixture
def configure(school, issuer):
    def configure(**more):
        client = {"oidc_client_id": "drillbook", "oidc_client_secret": "the client's secret"}
        school.configure(**{"rate_limit": 0, "oidc_issuer": issuer} | client | more)

    school.clock.now = time.time()
    configure()
    return configure


def way_back(http, subject, start="/sign-on"):
    """Goes to the provider as a browser would, and gives the address that it sends one back to."""
    reply = http.get(start, follow_redirects=False)
    assert reply.is_redirect, text(reply)
    there = reply.headers["location"]
    assert parse_qs(urlsplit(there).query)["code_challenge_method"] == ["S256"]
    reply = httpx.post(there, data={"sub": subject})
    assert reply.is_redirect, text(reply)
    return reply.headers["location"]


def sign_on(http, subject, start="/sign-on"):
    return http.get(way_back(http, subject, start))


def profile(http):
    return http.get("/settings/data").json()["profile"]


def test_a_newcomer_gets_an_account_and_keeps_it(school, configure):
    http, code = school.http, school.person("Tess", "instructor").members("maths").join_code
    assert "Sign in with single sign-on" in text(http.get("/sign-in"))
    assert sign_on(http, "ada", f"/sign-on?next=/join?code={code}").url.path == "/join"
    http.post("/join", data={"code": code})
    http.post("/sign-out")
    sign_on(http, "ada")
    assert (profile(http)["name"], len(profile(http)["courses"])) == ("Ada <b>Lovelace", 1)


def test_only_a_verified_address_claims_an_unused_account(school, configure):
    http = school.http
    school.person("Tess", "instructor").raw("POST", "/courses/maths/roster", content=ROSTER)
    sign_on(http, "impostor")
    assert profile(http)["courses"] == []
    http.post("/sign-out")
    sign_on(http, "ada")
    assert [own["name"] for own in profile(http)["courses"]] == ["Ada Lovelace"]


def test_an_account_in_use_is_joined_only_by_its_holder(school, configure):
    holder = school.person("Ada")
    holder.raw("PATCH", "/me", json={"email": "guest@notuni.example"})
    http = signed_in(school, holder)
    forged = http.get("/sign-on?connect=true", headers={"Sec-Fetch-Site": "cross-site"})
    assert forged.status_code == 403
    sign_on(http, "ada", "/sign-on?connect=true")
    for subject, name in (("guest", "Guest"), ("ada", "Ada")):
        http.cookies.clear()
        sign_on(http, subject)
        assert profile(http)["name"] == name


def test_the_way_back_works_once_and_only_in_the_browser_that_set_out(school, configure):
    http = school.http
    back = way_back(http, "ada")
    cookies = dict(http.cookies)
    http.cookies.clear()
    assert "began in another browser" in text(http.get(back))
    header = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
    assert http.get(back, headers=header, follow_redirects=False).status_code == 303
    http.cookies.clear()
    replayed = http.get(back, headers=header)
    assert (replayed.status_code, "drillbook_session" in http.cookies) == (502, False)
    assert "operator" in text(replayed)
    assert "client's secret" not in text(replayed)


def test_a_code_from_another_sign_in_is_refused(school, configure):
    mine, theirs = way_back(school.http, "ada"), way_back(school.http, "guest")
    code = parse_qs(urlsplit(theirs).query)["code"][0]
    reply = school.http.get(re.sub(r"code=[^&]+", f"code={code}", mine))
    assert (reply.status_code, "drillbook_session" in school.http.cookies) == (502, False)


@pytest.mark.parametrize(("subject", "status"), [("ada", 200), ("guest", 403), ("impostor", 403)])
def test_domains_admit_only_their_verified_addresses(school, configure, subject, status):
    configure(oidc_domains="@Uni.example, other.example")
    assert sign_on(school.http, subject).status_code == status


def test_without_passwords_every_link_works_by_single_sign_on(school, configure):
    http, bo = school.http, school.person("Bo")
    bo.change_password("", "a good password")
    configure(passwords=False)
    assert "password" not in text(http.get("/sign-in")).lower()
    typed = {"name": "Bo", "password": "a good password"}
    assert http.post("/sign-in", data=typed).status_code == 403
    assert http.post("/join", data=typed | {"code": "any"}).status_code == 403

    first = school.database.run(links.for_first_account, school.clock())
    assert http.post(f"/welcome/{first}", data=typed).status_code == 403
    sign_on(http, "ada", f"/sign-on?link={first}")
    assert profile(http)["owner"]

    http.cookies.clear()
    reset = school.database.run(links.for_password, bo.caller.id, school.clock())
    sign_on(http, "guest", f"/sign-on?link={reset}")
    assert profile(http)["name"] == "Bo"
    assert http.get(f"/welcome/{reset}").status_code == 404


def test_a_provider_that_is_not_what_was_configured_gives_a_page(school, configure, issuer):
    configure(oidc_issuer=f"{issuer}/elsewhere")
    reply = school.http.get("/sign-on")
    assert (reply.status_code, "its configuration" in text(reply)) == (502, True)


@pytest.mark.parametrize(
    "settings",
    [{"passwords": False}, {"oidc_issuer": "https://id.example"}, {"smtp_url": "smtp://localhost"}],
)
def test_settings_that_could_not_work_are_refused(settings):
    with pytest.raises(ValidationError, match="DRILLBOOK_"):
        Settings(**settings)


@pytest.mark.parametrize(("browsers", "zone"), [("Asia/Tokyo",) * 2, ("Mars", "Europe/Oslo")])
def test_a_newcomer_gets_the_browsers_zone_or_else_the_courses(school, configure, browsers, zone):
    school.write({"course.yaml": COURSE + "zone: Europe/Oslo\n"})
    school.person("Tess", "instructor").raw("POST", "/courses/maths/roster", content=ROSTER)
    for offered in (browsers, "America/Lima"):
        school.http.cookies.clear()
        sign_on(school.http, "ada", f"/sign-on?zone={offered}")
        assert profile(school.http)["zone"] == zone
