from tests.access.routes_study import api
from tests.access.walk import INSTRUCTOR, MEMBERS, Route


def prepare(school, people):
    return {}


ROUTES = [
    *(
        api("GET", "/courses/{course}/" + report, MEMBERS)
        for report in ("today", "gaps", "coming", "activity")
    ),
    api("GET", "/courses/{course}/calendar", INSTRUCTOR),
    Route(
        "PATCH",
        "/api/v1/courses/{course}/calendar",
        INSTRUCTOR,
        {"json": {}},
        "/api/v1/courses/maths/calendar",
    ),
    *(
        Route(
            method,
            "/courses/{course_id}/teach/calendar",
            INSTRUCTOR,
            fill="/courses/maths/teach/calendar",
        )
        for method in ("GET", "POST")
    ),
    api("PUT", "/courses/{course}/aside/{item}", MEMBERS, item="sum"),
    api("DELETE", "/courses/{course}/aside/{item}", MEMBERS, item="sum"),
]
