from tests.access.walk import ANYONE, INSTRUCTOR, NOBODY, SIGNED_IN, Route


def prepare(school, people):
    """Nothing is sent, as no server empties this outbox."""
    school.configure(rate_limit=0, smtp_url="smtp://127.0.0.1:1", public_url="http://testserver")
    return {"course_id": "maths", "secret": "a-guess"}


ROUTES = [
    Route("GET", "/sign-on", NOBODY),
    Route("GET", "/sign-on/callback", NOBODY),
    Route("GET", "/forgot", ANYONE),
    Route("POST", "/forgot", ANYONE),
    Route("GET", "/settings/mail", SIGNED_IN),
    Route("POST", "/settings/mail", SIGNED_IN),
    Route("GET", "/confirm-address/{secret}", NOBODY),
    Route("POST", "/confirm-address/{secret}", NOBODY),
    Route("GET", "/unsubscribe/{secret}", ANYONE),
    Route("POST", "/unsubscribe/{secret}", NOBODY),
    Route("GET", "/courses/{course_id}/teach/mail", INSTRUCTOR),
    Route("POST", "/courses/{course_id}/teach/mail", INSTRUCTOR),
    Route("GET", "/api/v1/me/mail", SIGNED_IN),
    Route("PUT", "/api/v1/me/mail", SIGNED_IN, {"json": {"reminder_hour": None}}),
    Route("POST", "/api/v1/me/mail/confirmation", SIGNED_IN, {"json": {}}),
    Route("GET", "/api/v1/courses/{course}/invitations/mail", INSTRUCTOR),
    Route("POST", "/api/v1/courses/{course}/invitations/mail", INSTRUCTOR),
]
