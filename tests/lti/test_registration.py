"""Connecting a platform: by the owner's link, or by hand."""

import json

import pytest

from drillbook.lti import signing
from tests.lti.campus import found
from tests.lti.conftest import _one_key
from tests.lti.fake_platform import CLIENT, DEPLOYMENT, TOOL
from tests.web.browsing import signed_in, text


def by_hand(platform, **changes):
    at = platform.address
    return {
        "name": "Canvas",
        "issuer": at,
        "client_id": CLIENT,
        "deployments": f" other \r\n{DEPLOYMENT}\r\n",
        "login_url": f"{at}/authenticate",
        "token_url": f"{at}/token",
        "keys_url": f"{at}/keys",
    } | changes


def test_a_link_registers_once_and_is_not_spent_by_a_look_or_a_failure(unregistered, platform):
    link = unregistered.one_time_link()
    assert "Paste this address" in text(unregistered.http.get(link))
    platform.trouble["register"] = 400, {}, {}
    failed = unregistered.register(link)
    assert "answered 400" in text(failed) and "the link still works" in text(failed)
    platform.trouble.clear()
    done = unregistered.register(link)
    assert f"frame-ancestors {platform.address}" in done.headers["content-security-policy"]
    assert platform.tool["initiate_login_uri"] == "http://testserver/lti/login"
    assert "has been used" in text(unregistered.register(link))


def test_without_a_live_link_nothing_is_called(school, unregistered, platform):
    replaced, expired = unregistered.one_time_link(), unregistered.one_time_link()
    assert unregistered.register(replaced).status_code == 403
    school.clock.advance(days=7)
    assert unregistered.register(expired).status_code == 403
    guess = unregistered.register("/lti/register?key=a-guess")
    assert "frame-ancestors 'none'" in guess.headers["content-security-policy"]
    assert platform.calls == []


def test_a_platform_cannot_register_under_another_issuer(unregistered, platform):
    claimed = platform._on_configuration() | {"issuer": platform.address[:-1]}
    platform.trouble["configuration"] = 200, claimed, {}
    assert "names an issuer" in text(unregistered.register())
    assert platform.calls == ["configuration"]


def test_registering_again_keeps_the_courses(campus):
    campus.register()
    assert campus.launch("Tess").url.path == "/courses/maths"


def test_a_platform_that_is_given_the_values_by_hand_can_launch(school, unregistered, platform):
    http = signed_in(school, unregistered.tess)
    key = json.loads(found(r'(?s)name="canvas".*?>(.*?)</textarea>', http.get("/platforms/new")))
    platform.tool = {"redirect_uris": [key["target_link_uri"]], TOOL: key}
    assert http.get(key["public_jwk_url"]).json()["keys"]
    assert "is saved" in text(http.post("/platforms/new", data=by_hand(platform)))
    assert unregistered.link().url.path == "/courses/maths"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"token_url": "http://moodle.example/token"}, "must be reached by HTTPS"),
        ({"keys_url": "https://good.example@evil.example/"}, "not a web address"),
        ({"other_origins": "https://a.example;script-src"}, "not a web address"),
        ({}, "has this issuer and client id already"),
        ({"client_id": "2", "keys_url": "https://evil.example/keys"}, "issuer of its own"),
    ],
)
def test_a_bad_registration_is_refused_and_kept(school, unlinked, platform, changes, message):
    form = by_hand(platform, name="As typed", **changes)
    reply = signed_in(school, unlinked.tess).post("/platforms/new", data=form)
    assert message in text(reply) and 'value="As typed"' in reply.text


def test_a_removed_platform_launches_nothing_and_its_people_stay(school, campus, platform):
    campus.arrive("Ada")
    signed_in(school, campus.tess).post("/platforms/1/remove")
    reply = school.http.post("/lti/login", data=platform.login("Ada"))
    assert "No platform is registered" in text(reply) and "owner" in text(reply)
    assert campus.members()["Ada"] == "learner" and campus.catch_up(days=1) == []


def test_only_the_public_key_is_shown_and_the_owner_can_replace_it(school, campus, monkeypatch):
    (first,) = school.http.get("/lti/jwks").json()["keys"]
    assert set(first) == {"kty", "n", "e", "kid", "alg", "use"}
    monkeypatch.setattr(signing, "_new_key", _one_key.__wrapped__)
    signed_in(school, campus.tess).post("/platforms/key")
    campus.choose("practice")
    assert school.http.get("/lti/jwks").json()["keys"][0]["n"] != first["n"]
