"""The caller's own account."""

from fastapi import Request
from fastapi.responses import StreamingResponse
from fastapi.security.utils import get_authorization_scheme_param

from drillbook.accounts import credentials, enrolling, links, passwords, people
from drillbook.api.routing import Bearer, Id, Store, api_router
from drillbook.attempts import account_deletion
from drillbook.contracts import accounts as wire
from drillbook.contracts.study import PersonalData
from drillbook.study.personal_data import export

router = api_router("Account")


@router.get("/me")
async def profile(caller: Bearer, database: Store) -> wire.Profile:
    """Who you are, and your courses."""
    return await database.peek(people.profile, caller)


@router.patch("/me")
async def change_profile(caller: Bearer, database: Store, body: wire.ProfileChange) -> wire.Profile:
    """Changes your sign-in name, your email, or the time zone in which your days are counted."""
    return await database.write(people.change_profile, caller, body)


@router.put("/me/password", status_code=204)
async def change_password(
    request: Request, caller: Bearer, database: Store, body: wire.PasswordChange
) -> None:
    """Sets your password, signs you out of every browser, and revokes your other tokens."""
    _, token = get_authorization_scheme_param(request.headers["authorization"])
    await passwords.change(database, caller, body, token)


@router.get("/me/data", response_model=PersonalData)
async def personal_data(caller: Bearer, database: Store) -> StreamingResponse:
    """All your data: your settings, and every attempt with its result."""
    return StreamingResponse(await export(database, caller), media_type="application/json")


@router.get("/me/delete")
async def preview_deletion(caller: Bearer, database: Store) -> wire.Deletion:
    """Which courses would keep your assessed work if you deleted your account."""
    return await database.read(account_deletion.preview, caller)


@router.post("/me/delete", status_code=204)
async def delete_account(caller: Bearer, database: Store, body: wire.Confirmation) -> None:
    """Deletes your account and your practice, for good.

    Assessed work stays with its course, under your name: `GET /me/delete` says where.
    """
    await account_deletion.delete(database, caller, body.password)


@router.get("/me/tokens")
async def list_tokens(caller: Bearer, database: Store) -> list[wire.Token]:
    """Your API tokens."""
    return await database.peek(credentials.tokens, caller)


@router.post("/me/tokens", status_code=201)
async def create_token(caller: Bearer, database: Store, body: wire.TokenRequest) -> wire.NewToken:
    """Makes an API token, shown only in this reply. A limited token cannot call this."""
    return await database.write(credentials.create_token, caller, body)


@router.delete("/me/tokens/{id}", status_code=204)
async def revoke_token(caller: Bearer, database: Store, id: Id) -> None:
    """Revokes a token at once, on every server."""
    await database.write(credentials.revoke_token, caller, id)


@router.post("/join")
async def join_course(caller: Bearer, database: Store, body: wire.Joining) -> wire.Membership:
    """Enrols you in the course that has this code."""
    return await enrolling.join(database, caller, body.code)


@router.post("/me/invitations")
async def accept_invitation(
    caller: Bearer, database: Store, body: wire.Acceptance
) -> list[wire.Membership]:
    """Spends an invitation on this account, instead of making another. Gives the course joined."""
    return await database.write(links.accept, caller, body.link.strip().rpartition("/")[2])


@router.patch("/courses/{course}/settings")
async def change_study_settings(
    caller: Bearer, database: Store, course: str, body: wire.StudySettingsChange
) -> wire.StudySettings:
    """Changes your daily minutes or exam date in a course, or pauses it."""
    return await database.write(people.change_study_settings, caller, course, body)
