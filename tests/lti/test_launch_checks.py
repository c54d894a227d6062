"""A launch lets in only the person whom the registered platform has just vouched for."""

import asyncio
import hmac
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from drillbook.accounts import outbound
from drillbook.web.sessions import COOKIE
from tests.lti.fake_platform import CLIENT, HANG, LINKING, LTI, MEMBERSHIP, encoded, signed
from tests.web.browsing import signed_in, text


@pytest.fixture
def campus(campus, platform):
    platform.enrol("Ada")
    campus.http.cookies.clear()
    return campus


def assert_refused(campus, reply, why):
    assert reply.status_code in (403, 404) and why in text(reply), text(reply)
    assert COOKIE not in campus.http.cookies


def test_each_claim_is_checked(campus):
    now = int(campus.school.clock())
    admin = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#"
    for changes, why in [
        ({"iss": "https://other.example"}, "issuer is not"),
        ({"aud": "another client"}, "audience"),
        ({"aud": [CLIENT, "another client"]}, "audience"),
        ({"azp": "another client"}, "audience"),
        ({"nonce": "another"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"exp": now - 61}, "expired"),
        ({"exp": None}, "when it expires"),
        ({"iat": now - 3000, "exp": now + 3000}, "expired"),
        ({"iat": now + 120, "exp": now + 180}, "clocks differ"),
        ({"sub": None}, "who you are"),
        (
            {f"{LTI}deployment_id": "deployment"},
            "'deployment' is not registered. Drillbook's owner",
        ),
        ({f"{LTI}version": "1.1"}, "version"),
        ({f"{LTI}message_type": "LtiSubmissionReviewRequest"}, "message_type"),
        ({f"{LTI}resource_link": None}, "no resource link"),
        ({f"{LTI}context": None}, "belongs to no course"),
        ({f"{LTI}context": {"id": "another course"}}, "has not been set up"),
        ({f"{LTI}roles": [f"{admin}Instructor", f"{MEMBERSHIP}#Mentor"]}, "no learner"),
    ]:
        assert_refused(campus, campus.launch("Ada", changes=changes), why)
    assert "Ada" not in campus.members()
    allowed = {"aud": [CLIENT, "another client"], "azp": CLIENT, "iat": now + 30}
    assert campus.launch("Ada", changes=allowed).url.path == "/courses/maths"


def test_the_signature_and_its_algorithm_are_checked(campus, platform):
    asked = campus.login("Ada")
    claims = platform.claims(asked)
    unsigned, shared = (f"{encoded({'alg': alg})}.{encoded(claims)}" for alg in ("none", "HS256"))
    public = platform._on_keys()["keys"][1]["n"].encode()
    head, _, signature = signed(claims, "first").split(".")
    for token, why in [
        (signed(claims, "second", kid="first"), "none of the issuer's published keys"),
        (f"{head}.{encoded(claims | {'sub': 'Tess'})}.{signature}", "published keys"),
        (f"{unsigned}.", "algorithm"),
        (f"{shared}.{encoded(hmac.digest(public, shared.encode(), 'sha256'))}", "algorithm"),
        (f"{encoded([1])}.e30.", "not a signed token"),
        ("", "not a signed token"),
    ]:
        assert_refused(campus, campus.post_token(asked["state"], token), why)


def test_a_launch_cannot_be_replayed(campus, platform):
    asked = campus.login("Ada")
    cookies, token = dict(campus.http.cookies), signed(platform.claims(asked), "first")
    arrived = campus.post_token(asked["state"], token)
    assert arrived.url.path == "/courses/maths"
    campus.http.cookies = cookies
    assert_refused(campus, campus.post_token(asked["state"], token), "used already")
    assert_refused(campus, campus.http.get(arrived.history[1].url), "is over")


def test_a_launch_serves_only_the_browser_and_the_state_that_asked_for_it(campus, platform):
    asked, other = campus.login("Ada"), campus.login("Ada")
    token = signed(platform.claims(asked), "first")
    assert_refused(campus, campus.post_token(other["state"], token), "nonce")
    assert_refused(campus, campus.post_token("made up", token), "state")
    campus.http.cookies.clear()
    assert_refused(campus, campus.post_token(asked["state"], token), "another browser")


def test_the_platforms_own_refusal_is_explained(campus):
    reply = campus.http.post("/lti/launch", data={"error": "login_required"})
    assert_refused(campus, reply, "(login_required). Sign in there")


def test_a_new_key_is_fetched_but_strangers_cause_no_flood(campus, platform):
    platform.key = "second"
    campus.school.clock.advance(seconds=10)
    platform.calls.clear()
    assert campus.launch("Ada").url.path == "/courses/maths"
    platform.key = "first"
    for _ in range(3):
        assert_refused(campus, campus.launch("Ada"), "published keys")
    assert platform.calls == ["keys"]


def test_known_keys_serve_for_a_while_if_the_platform_hangs(campus, platform, monkeypatch):
    monkeypatch.setattr(outbound, "TIMEOUT", 0.05)
    platform.trouble["keys"] = HANG
    campus.school.clock.advance(minutes=61)
    assert campus.launch("Ada").url.path == "/courses/maths"
    campus.school.clock.advance(days=1)
    assert_refused(campus, campus.launch("Ada"), "did not answer within")


def test_links_are_chosen_by_instructors_and_go_only_to_the_platform(campus, platform):
    assert_refused(campus, campus.launch("Ada", "choose"), "Only the course's instructors")
    elsewhere = {
        "deep_link_return_url": "https://evil.example",
        "accept_types": ["ltiResourceLink"],
    }
    reply = campus.launch("Tess", "choose", {f"{LINKING}deep_linking_settings": elsewhere})
    assert_refused(campus, reply, "https://evil.example is not among the registered addresses")


def test_only_registered_platforms_may_frame_a_page(school, unregistered, platform):
    def ancestors(**headers):
        reply = signed_in(school, unregistered.tess).get("/courses/maths", headers=headers)
        return reply.headers["content-security-policy"].partition("frame-ancestors ")[2]

    in_a_frame = {"Sec-Fetch-Dest": "iframe"}
    assert ancestors(**in_a_frame) == "'none'"
    unregistered.register()
    assert (ancestors(**in_a_frame), ancestors()) == (platform.address, "'none'")


def test_300_learners_get_in_at_once_from_one_address(school, campus, platform):
    school.configure()  # the usual limits, and no key fetched yet
    platform.calls.clear()
    transport = httpx.ASGITransport(school.app)

    async def launch(name):
        platform.enrol(name, name="Alex Smith")
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as http:
            sent = await http.post("/lti/login", data=platform.login(name))
            asked = dict(parse_qsl(urlsplit(sent.headers["location"]).query))
            form = {"state": asked["state"], "id_token": signed(platform.claims(asked), "first")}
            accepted = await http.post("/lti/launch", data=form)
            arrived = await http.get(accepted.headers["location"])
            return arrived.headers["location"], http.cookies[COOKIE]

    async def all_at_once():
        return await asyncio.gather(*(launch(f"learner-{number}") for number in range(300)))

    places, sessions = zip(*school.http.portal.call(all_at_once), strict=True)
    assert set(places) == {"/courses/maths"} and len(set(sessions)) == 300
    assert campus.tess.members("maths").total == 301 and platform.calls == ["keys"]
