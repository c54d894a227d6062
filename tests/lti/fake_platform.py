"""A learning platform on loopback. It holds Drillbook to the specifications, and can misbehave.

Its tokens are made and checked without the library that Drillbook uses.
"""

import base64
import json
import secrets
import sys
import threading
from collections import defaultdict
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.hashes import SHA256

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/"
NAMES = "https://purl.imsglobal.org/spec/lti-nrps/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, INSTRUCTOR = [f"{MEMBERSHIP}#Learner"], [f"{MEMBERSHIP}#Instructor"]
ASSISTANT = [*INSTRUCTOR, f"{MEMBERSHIP}/Instructor#TeachingAssistant"]
CLIENT, DEPLOYMENT, PAGE = "client-1", "deployment-1", 2
HANG = "hang"


@cache
def private_key(name):
    return rsa.generate_private_key(65537, 2048)


def encoded(value):
    if isinstance(value, int):
        value = value.to_bytes((value.bit_length() + 7) // 8)
    raw = value if isinstance(value, bytes) else json.dumps(value).encode()
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def signed(claims, key, **header):
    head = f"{encoded({'alg': 'RS256', 'kid': key} | header)}.{encoded(claims)}"
    return f"{head}.{encoded(private_key(key).sign(head.encode(), padding.PKCS1v15(), SHA256()))}"


def posting(address, fields):
    inputs = (f'<input type="hidden" name="{k}" value="{escape(v)}">' for k, v in fields.items())
    form = f'<form method="post" action="{address}">{"".join(inputs)}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        status, content, headers = self.server.platform.answer(self, body)
        is_page = isinstance(content, str)
        raw = (content if is_page else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(raw)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        if not isinstance(sys.exception(), ConnectionError):  # Drillbook gave up waiting
            self.platform.faults.append(sys.exception())


class Platform:
    """It has one course. `tool_keys` fetches Drillbook's key set."""

    def __init__(self, clock, tool_keys):
        self.clock, self.tool_keys, self.key = clock, tool_keys, "first"
        self.people, self.links, self.columns, self.tokens = {}, [], [], {}
        self.tool, self.faults, self.calls = None, [], []
        self.scores = defaultdict(list)
        """Every accepted score, by the column's label and the user."""
        self.trouble = {}
        """By the last step of a path: `HANG`, or the reply to give."""
        self._closing = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.platform = self
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def enrol(self, user, roles=LEARNER, **details):
        email = f"{user.lower()}@example.edu"
        self.people[user] = {"name": user, "email": email, "roles": roles} | details

    def marks(self, label):
        """A column of the gradebook."""
        latest = {user: sent[-1] for (at, user), sent in self.scores.items() if at == label}
        return {
            user: (score["scoreGiven"], score["scoreMaximum"])
            for user, score in latest.items()
            if "scoreGiven" in score
        }

    def login(self, user, hint=""):
        """`hint` is the title of a link, or `choose`."""
        return {
            "iss": self.address,
            "client_id": CLIENT,
            "login_hint": user,
            "lti_message_hint": hint,
            "target_link_uri": self.tool[TOOL]["target_link_uri"],
        }

    def claims(self, asked):
        """What to answer to this authentication request."""
        fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
        assert asked.items() >= (fixed | {"prompt": "none", "client_id": CLIENT}).items()
        assert asked["redirect_uri"] in self.tool["redirect_uris"]
        person, hint = dict(self.people[asked["login_hint"]]), asked.get("lti_message_hint")
        link = next((link for link in self.links if link["title"] == hint), {})
        claims = {
            "iss": self.address,
            "aud": CLIENT,
            "sub": asked["login_hint"],
            "nonce": asked["nonce"],
            "iat": int(self.clock()),
            "exp": int(self.clock()) + 60,
            f"{LTI}version": "1.3.0",
            f"{LTI}deployment_id": DEPLOYMENT,
            f"{LTI}roles": person.pop("roles"),
            f"{LTI}context": {"id": "course-1", "title": "Sums 101"},
            f"{LTI}custom": link.get("custom", {}),
            f"{NAMES}claim/namesroleservice": {"context_memberships_url": self._at("members")},
            f"{GRADES}claim/endpoint": {
                "lineitems": self._at("columns"),
                "lineitem": link.get("column"),
            },
        } | person
        if hint != "choose":
            kind = "LtiResourceLinkRequest"
            return claims | {f"{LTI}message_type": kind, f"{LTI}resource_link": {"id": "link-1"}}
        settings = {
            "deep_link_return_url": self._at("chosen"),
            "accept_types": ["ltiResourceLink"],
            "accept_multiple": True,
            "data": "to be returned",
        }
        kind = {f"{LTI}message_type": "LtiDeepLinkingRequest"}
        return claims | kind | {f"{LINKING}deep_linking_settings": settings}

    def verified(self, token):
        head, _, signature = token.rpartition(".")
        header, claims = (json.loads(decoded(part)) for part in head.split("."))
        (key,) = (key for key in self.tool_keys()["keys"] if key["kid"] == header["kid"])
        numbers = rsa.RSAPublicNumbers(*(int.from_bytes(decoded(key[name])) for name in "en"))
        try:
            numbers.public_key().verify(
                decoded(signature), head.encode(), padding.PKCS1v15(), SHA256()
            )
        except InvalidSignature:
            raise AssertionError("Drillbook's signature is wrong") from None
        assert claims["iat"] <= self.clock() < claims["exp"] and claims["iss"] == CLIENT
        return claims

    def take_links(self, token):
        claims = self.verified(token)
        assert claims["aud"] == self.address and claims[f"{LINKING}data"] == "to be returned"
        assert claims[f"{LTI}message_type"] == "LtiDeepLinkingResponse"
        assert claims[f"{LTI}deployment_id"] == DEPLOYMENT
        for item in claims[f"{LINKING}content_items"]:
            column = self.add_column(item["lineItem"])["id"] if "lineItem" in item else None
            self.links.append(item | {"column": column})

    def add_column(self, column):
        assert column["label"] and column["scoreMaximum"] > 0
        self.columns.append(column | {"id": self._at(f"columns/{secrets.token_hex(4)}?type=1")})
        return self.columns[-1]

    def _at(self, path):
        return f"{self.address}/{path}"

    def answer(self, request, body):
        parts = urlsplit(request.path)
        name = parts.path.rpartition("/")[2]
        self.calls.append(name)
        if self.trouble.get(name) == HANG:
            self._closing.wait()
        if name in self.trouble:
            return (500, {}, {}) if self.trouble[name] == HANG else self.trouble[name]
        scope = {
            "members": f"{NAMES}scope/contextmembership.readonly",
            "columns": f"{GRADES}scope/lineitem",
            "scores": f"{GRADES}scope/score",
        }.get(name)
        if scope and self.tokens.get(request.headers["Authorization"]) != scope:
            return 401, {}, {}
        if not hasattr(self, f"_on_{name}"):
            return 404, {}, {}
        reply = getattr(self, f"_on_{name}")(request, dict(parse_qsl(parts.query)), body)
        return reply if isinstance(reply, tuple) else (200, reply, {})

    def _on_configuration(self, *_):
        return {
            "issuer": self.address,
            "authorization_endpoint": self._at("authenticate"),
            "registration_endpoint": self._at("register"),
            "token_endpoint": self._at("token"),
            "jwks_uri": self._at("keys"),
        }

    def _on_register(self, request, query, body):
        assert request.headers["Authorization"] == "Bearer may-register"
        self.tool = json.loads(body)
        assert self.tool["token_endpoint_auth_method"] == "private_key_jwt"
        return {"client_id": CLIENT, TOOL: {"deployment_id": DEPLOYMENT}}

    def _on_keys(self, *_):
        public = private_key(self.key).public_key().public_numbers()
        key = {"kty": "RSA", "kid": self.key, "n": encoded(public.n), "e": encoded(public.e)}
        return {"keys": [{"kty": "of the future"}, key]}

    def _on_course(self, request, query, body):
        return f'<iframe src="/start?{urlsplit(request.path).query}" width="600" height="600">'

    def _on_start(self, request, query, body):
        return posting(self.tool["initiate_login_uri"], self.login(**query))

    def _on_authenticate(self, request, query, body):
        token = signed(self.claims(query), self.key)
        return posting(query["redirect_uri"], {"id_token": token, "state": query["state"]})

    def _on_chosen(self, request, query, body):
        self.take_links(dict(parse_qsl(body))["JWT"])
        return "<p>The links are added.</p>"

    def _on_token(self, request, query, body):
        form = dict(parse_qsl(body))
        claims = self.verified(form["client_assertion"])
        assert form["grant_type"] == "client_credentials"
        assert (claims["sub"], claims["aud"]) == (CLIENT, self._at("token")) and claims["jti"]
        if form["scope"] not in self.tool["scope"].split():
            return 400, {"error": "invalid_scope"}, {}
        token = secrets.token_hex(8)
        self.tokens[f"Bearer {token}"] = form["scope"]
        return {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def _paged(self, name, query, entries):
        start = int(query.get("from", 0))
        link = {"Link": f'<{self._at(name)}?from={start + PAGE}>; rel="next"'}
        return entries[start : start + PAGE], link if entries[start + PAGE :] else {}

    def _on_members(self, request, query, body):
        assert request.headers["Accept"].endswith("lti-nrps.v2.membershipcontainer+json")
        listed = [person | {"user_id": user} for user, person in self.people.items()]
        page, headers = self._paged("members", query, listed)
        return 200, {"members": page}, headers

    def _on_columns(self, request, query, body):
        if request.command == "POST":
            assert request.headers["Content-Type"] == "application/vnd.ims.lis.v2.lineitem+json"
            return 201, self.add_column(json.loads(body)), {}
        return 200, *self._paged("columns", query, self.columns)

    def _on_scores(self, request, query, body):
        assert request.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        id, score = self.address + request.path.replace("/scores", ""), json.loads(body)
        column = next((column for column in self.columns if column["id"] == id), None)
        if column is None or score["userId"] not in self.people:
            return 404 if column is None else 422, {}, {}
        score["second"] = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        earlier = self.scores[column["label"], score["userId"]]
        if earlier and earlier[-1]["second"] >= score["second"]:
            return 409, {}, {}
        earlier.append(score)
        return {}
