"""The platforms that the owner has registered."""

from typing import NamedTuple

from drillbook.accounts import Caller, outbound
from drillbook.accounts.names import clean_name
from drillbook.errors import BadInput, Conflict, Forbidden, NotFound
from drillbook.store import Db, Row
from drillbook.store.tables.platforms import platform

ASK_OWNER = "Drillbook's owner can mend this, under Platforms."
ASK_ADMINISTRATOR = "The platform's administrator can mend this, with Drillbook's owner."


class Registration(NamedTuple):
    """The columns of `platform`."""

    name: str
    issuer: str
    client_id: str
    deployments: str
    login_url: str
    token_url: str
    keys_url: str
    token_audience: str = ""
    other_origins: str = ""
    verifies_email: bool = False


def check_owner(caller: Caller) -> None:
    if not caller.owner:
        raise Forbidden("Only the installation's owner may connect learning platforms.")


def origins(row: Row) -> set[str]:
    """The only ones that we call for this platform, and in which it may frame us."""
    addresses = row.issuer, row.login_url, row.token_url, row.keys_url, *row.other_origins.split()
    return set(map(outbound.origin, addresses))


def all_origins(db: Db) -> list[str]:
    return sorted({origin for row in db.find(platform) for origin in origins(row)})


def by_id(db: Db, platform_id: int) -> Row:
    row = db.get(platform, id=platform_id)
    if row is None:
        raise NotFound(f"This platform is not, or no longer, registered. {ASK_OWNER}")
    return row


def listed(db: Db, caller: Caller) -> list[Row]:
    check_owner(caller)
    return db.find(platform)


def save(db: Db, caller: Caller, typed: Registration, platform_id: int | None = None) -> int:
    check_owner(caller)
    return store(db, typed, platform_id)


def store(db: Db, registration: Registration, platform_id: int | None = None) -> int:
    """Adds a platform, or changes the one with this id."""
    clean = cleaned(registration)
    db.lock("platforms")
    check_keys_agree(db, clean, platform_id)
    same = db.get(platform, issuer=clean.issuer, client_id=clean.client_id)
    if same and same.id != platform_id:
        raise Conflict(f"{same.name} has this issuer and client id already. Change that one.")
    if platform_id is None:
        return db.insert(platform, **clean._asdict())
    if by_id(db, platform_id).issuer != clean.issuer:
        raise Conflict("People are known by the issuer, so it cannot change. Add a new platform.")
    db.update(platform, {"id": platform_id}, **clean._asdict())
    return platform_id


def cleaned(typed: Registration) -> Registration:
    addresses = {}
    for name in ("issuer", "login_url", "token_url", "keys_url"):
        addresses[name] = getattr(typed, name).strip()
        outbound.origin(addresses[name])
    deployments = [line.strip() for line in typed.deployments.splitlines() if line.strip()]
    audience = typed.token_audience.strip()
    if len(deployments) > 1000 or len(typed.other_origins.split()) > 20:
        raise BadInput("A platform can have 1,000 deployments and 20 other addresses.")
    return typed._replace(
        name=clean_name(typed.name),
        client_id=clean_name(typed.client_id, "A client id", 255),
        deployments="\n".join(clean_name(id, "A deployment id", 255) for id in deployments),
        token_audience=audience and clean_name(audience, "An audience", 255),
        other_origins="\n".join(map(outbound.origin, typed.other_origins.split())),
        **addresses,
    )


def check_keys_agree(db: Db, registration: Registration, platform_id: int | None = None) -> None:
    """People are known by issuer and subject, so whoever signs as an issuer can be any of them."""
    for other in db.find(platform, issuer=registration.issuer):
        differ = outbound.origin(other.keys_url) != outbound.origin(registration.keys_url)
        if differ and other.id != platform_id:
            raise Conflict(
                f"{other.name} has the same issuer, with its keys on another server. Each could "
                "sign in as the other's users, so one of them needs an issuer of its own."
            )
