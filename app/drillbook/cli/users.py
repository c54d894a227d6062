"""`drillbook user`."""

import time
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any

import typer

from drillbook.cli.database import opened

app = typer.Typer()
users = typer.Typer(
    help="Make, find and erase accounts, and reset their passwords.", no_args_is_help=True
)
app.add_typer(users, name="user")


class Role(StrEnum):
    learner = "learner"
    assistant = "assistant"
    instructor = "instructor"


def _run(use_case: Callable[..., Any], *arguments: Any) -> Any:

    with opened() as database:
        return database.run(use_case, *arguments)


def _link(secret: str) -> str:
    from drillbook.accounts import links
    from drillbook.settings import load_settings

    return links.url(load_settings().address(), secret)


@users.command()
def add(
    names: Annotated[list[str], typer.Argument(metavar="NAME...")],
    role: Role = Role.learner,
    course: Annotated[
        str | None, typer.Option(metavar="ID", help="Not needed where there is only one.")
    ] = None,
    tokens: Annotated[
        bool, typer.Option("--tokens", help="Print an API token for each, in place of a link.")
    ] = False,
) -> None:
    """Make and enrol accounts, and print for each a one-time link that sets its password.

    NAME is the sign-in name. An account that has it is enrolled, and gets a new link or token.
    """
    from drillbook.accounts import operator

    for name, secret in _run(operator.add, names, course, role.value, tokens, time.time()):
        typer.echo(f"{name}\t{secret if tokens else _link(secret)}")


@users.command()
def reset(name: str) -> None:
    """Print a one-time link with which someone sets a new password.

    Using it ends the account's sessions and API tokens.
    """
    from drillbook.accounts import operator

    typer.echo(_link(_run(operator.reset, name, time.time())))


@users.command("list")
def list_accounts(text: Annotated[str, typer.Argument()] = "") -> None:
    """Print the sign-in name, name, email, student number and courses of each matching account."""
    from drillbook.accounts import operator

    for line in _run(operator.search, text):
        typer.echo("\t".join(line))


@users.command()
def revoke(names: Annotated[list[str], typer.Argument(metavar="NAME...")]) -> None:
    """End the accounts' API tokens, sessions and links, and the links that they made for others."""
    from drillbook.accounts import operator

    for name, tokens in _run(operator.revoke, names):
        typer.echo(f"{name}: signed out, and {tokens} token{'s' * (tokens != 1)} revoked")


@users.command()
def erase(
    name: str, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete an account for good, with the papers and marks that its courses keep."""
    from drillbook.accounts import operator

    found = _run(operator.describe, name)
    who = f"{found.name} ({found.username}; courses: {found.courses or 'none'})"
    if not yes:
        typer.confirm(f"Erase {who}, with all their papers and marks?", abort=True)
    _run(operator.erase, name, time.time())
    typer.echo(f"Erased {who}. Earlier backups still hold them.")
