"""What the log, the metrics, cookies and forwarded headers may give away."""

import logging
import re
from collections import Counter
from contextlib import closing

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from drillbook.server.logs import RedactingFormatter
from drillbook.store import Db, open_database
from drillbook.store.tables.courses import course
from tests.operating.crowd import NEXT, connect, contents, enrol
from tests.school import right
from tests.servers import command, server

PASSWORD, ANSWER = "correct horse", "86753098675309"
METRICS = "sixteen or more letters"
FORWARDED = {"X-Forwarded-For": "192.0.2.1, 198.51.100.7", "X-Forwarded-Proto": "https"}


def test_the_log_holds_no_secret_even_when_things_fail(each_url, items, tmp_path):
    (token,) = enrol(each_url, 1)
    with (
        (tmp_path / "log").open("w") as log,
        server(each_url, items, log) as running,
        connect(running.url, token) as api,
        httpx.Client(base_url=running.url) as browser,
    ):
        link = command(each_url, "user", "reset", "learner 0").stdout.strip().rpartition("/")[2]
        browser.post(f"/welcome/{link}", data={"password": PASSWORD})
        session = browser.cookies["drillbook_session"]
        # The reset has ended the first token.
        page = browser.post("/settings/tokens", data={"label": "new"}).text
        token = re.search(r"\b[0-9a-f]{48}\b", page)[0]
        api.headers["Authorization"] = f"Bearer {token}"
        browser.post("/sign-in", data={"name": PASSWORD, "password": PASSWORD})
        broken = {"Content-Type": "multipart/form-data; boundary=a"}
        browser.post("/sign-in", content=PASSWORD, headers=broken)
        route = f"/attempts/{api.post(NEXT).json()['attempt']['id']}/answer"
        assert api.post(route, json={"response": ANSWER}).status_code == 422
        # A fault in whose message the database quotes the answer.
        with closing(open_database(each_url)) as database, database.engine.begin() as connection:
            connection.exec_driver_sql(
                "ALTER TABLE answer ADD CHECK (score > 1)"
                if each_url.startswith("postgres")
                else f"CREATE TRIGGER fault AFTER INSERT ON answer "
                f"BEGIN SELECT RAISE(ABORT, '{ANSWER}'); END"
            )
        failed = api.post(route, json={"responses": {"answer": ANSWER}})
        assert (failed.status_code, ANSWER in failed.text) == (500, False)
        assert api.get("/me").status_code == 200
    logged = (tmp_path / "log").read_text()
    assert re.search(r"answering\.py.*(IntegrityError|CheckViolation)\n", logged, re.DOTALL)
    assert not [secret for secret in (token, link, session, PASSWORD, ANSWER) if secret in logged]


def test_a_traceback_names_every_error_and_quotes_none():
    try:
        try:
            float(PASSWORD)
        except ValueError as cause:
            raise ExceptionGroup(ANSWER, [KeyError(ANSWER)]) from cause
    except ExceptionGroup as error:
        failure = (ExceptionGroup, error, error.__traceback__)
    record = logging.LogRecord("", 40, "", 0, "Never retrieved\nfuture: %s", (ANSWER,), failure)
    lines = RedactingFormatter().format(record).splitlines()
    assert [line for line in lines if not line.startswith((" ", "Traceback"))] == [
        "Never retrieved",
        "ValueError",
        "KeyError",
        "ExceptionGroup",
    ]


@pytest.mark.parametrize(
    ("proxies", "address", "secure"),
    [
        ("", "127.0.0.1", False),
        ("10.0.0.0/8", "127.0.0.1", False),
        ("10.0.0.0/8, 127.0.0.1", "198.51.100.7", True),
    ],
)
def test_forwarded_headers_are_believed_only_from_a_listed_proxy(
    sqlite_url, items, monkeypatch, proxies, address, secure
):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # uvicorn's own setting has no say
    with server(sqlite_url, items, TRUSTED_PROXIES=proxies) as running:
        form = {"code": contents(sqlite_url)["course"][0].join_code, "name": "Ada"}
        reply = httpx.post(
            f"{running.url}/join", data=form | {"password": PASSWORD}, headers=FORWARDED
        )
    assert ("Secure" in reply.headers["Set-Cookie"]) == secure
    assert [row.key for row in contents(sqlite_url)["throttle"]] == [f"address {address}"]


def test_a_misspelt_proxy_is_an_error(sqlite_url):
    done = command(sqlite_url, "serve", "--port", "0", TRUSTED_PROXIES="10.0.0.1;10.0.0.2")
    assert (done.returncode, "DRILLBOOK_TRUSTED_PROXIES" in done.stderr) == (1, True)


def join(school, browser, name):
    code = school.database.run(Db.get, course, id="maths").join_code
    form = {"code": code, "name": name, "password": PASSWORD}
    return browser.post("/join", data=form, follow_redirects=False)


def test_a_public_https_address_makes_cookies_secure(school):
    school.configure(public_url="https://drill.example")
    attributes = join(school, school.http, "Ada").headers["Set-Cookie"].split("; ")
    assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(attributes)


def test_metrics_are_off_until_they_have_a_token_and_then_need_it(school):
    tess = school.person("tess", "instructor")
    assert school.http.get("/metrics").status_code == 404
    school.configure(metrics_token=METRICS)
    for sent in ("", "Bearer ", f"Bearer {tess.token}", f"Bearer {METRICS}s", "Bearer é".encode()):
        assert school.http.get("/metrics", headers={"Authorization": sent}).status_code == 401


def test_metrics_count_requests_by_route_and_never_by_path(school):
    def scrape():
        text = school.http.get("/metrics", headers={"Authorization": f"Bearer {METRICS}"}).text
        counts = Counter()
        for family in text_string_to_metric_families(text):
            for sample in family.samples:
                if sample.name == "drillbook_request_seconds_count":
                    counts[sample.labels["route"], sample.labels["status"]] += sample.value
        return text, counts

    school.configure(metrics_token=METRICS)
    ada, (_, before) = school.person("ada"), scrape()
    for _ in range(3):
        attempt = ada.next("maths", ahead=True)
        ada.answer(attempt.id, right(attempt))
    for path in (f"/welcome/{ANSWER}", f"/no/page/{ANSWER}", "/api/v1/me"):
        school.http.get(path)
    text, after = scrape()
    assert after - before == {
        ("/metrics", "200"): 1,
        ("/api/v1/courses/{course}/next", "200"): 3,
        ("/api/v1/attempts/{id}/answer", "200"): 3,
        ("/welcome/{secret}", "404"): 1,
        ("other", "404"): 1,
        ("/api/v1/me", "401"): 1,
    }
    assert ANSWER not in text
