"""Settings from `DRILLBOOK_*` variables, and the files that ship with the package."""

from ipaddress import ip_network
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def data_folder() -> Path:
    return user_data_path("drillbook", appauthor=False)


def _default_database() -> str:
    return f"sqlite:///{data_folder() / 'drillbook.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DRILLBOOK_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default_factory=_default_database, repr=False)
    rate_limit: int = Field(default=6000, ge=0)
    """Requests a minute for each account on each server; 0 lifts the limit."""
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    """The address that people use, where it is not the one that the server listens on."""
    trusted_proxies: str = ""
    """Addresses or networks, separated by commas, whose forwarded headers are believed."""
    metrics_token: str | None = Field(default=None, min_length=16, repr=False)
    """The bearer token that opens `/metrics`. Without one there are no metrics."""
    banner: str = ""
    """A line of text at the top of every page."""
    oidc_issuer: str | None = Field(default=None, pattern=r"^https?://\S+$")
    """The OpenID Connect provider. Without one there is no single sign-on."""
    oidc_client_id: str = ""
    oidc_client_secret: str = Field(default="", repr=False)
    oidc_name: str = "single sign-on"
    """What the button calls it."""
    oidc_domains: str = ""
    """Email domains, separated by commas, to which single sign-on is limited."""
    passwords: bool = True
    smtp_url: str | None = Field(default=None, pattern=r"^smtp(s|\+plain)?://\S+$", repr=False)
    """The mail server. Without one no mail is sent."""
    mail_from: str | None = Field(default=None, pattern=r"^[!#-'*+./-9=?A-Z^-~-]+@[A-Za-z0-9.-]+$")

    @field_validator("smtp_url")
    @classmethod
    def _has_host_and_port(cls, address: str | None) -> str | None:
        try:
            if address is None or (urlsplit(address).hostname and urlsplit(address).port != 0):
                return address
        except ValueError:  # its text could quote the password
            pass
        raise ValueError("give smtp://USER:PASSWORD@HOST:PORT, with any / or @ percent-encoded")

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.oidc_issuer and not self.oidc_client_id:
            raise ValueError("single sign-on needs DRILLBOOK_OIDC_CLIENT_ID too")
        if not (self.passwords or self.oidc_issuer):
            raise ValueError("without passwords, nobody could sign in: set DRILLBOOK_OIDC_ISSUER")
        if self.smtp_url and not self.public_url:
            raise ValueError("the links in mail need DRILLBOOK_PUBLIC_URL")
        return self

    @property
    def sign_on_domains(self) -> list[str]:
        return self.oidc_domains.lower().replace(",", " ").replace("@", " ").split()

    @property
    def sender(self) -> str:
        return self.mail_from or f"drillbook@{urlsplit(self.address()).hostname}"

    @field_validator("trusted_proxies")
    @classmethod
    def _are_addresses(cls, listed: str) -> str:
        """uvicorn would take a misspelt address for a name, and quietly trust nobody."""
        return ",".join(str(ip_network(part.strip())) for part in listed.split(",") if part.strip())

    def address(self, otherwise: str = "http://127.0.0.1:8000") -> str:
        """Where links should point."""
        return (self.public_url or otherwise).rstrip("/")


def load_settings() -> Settings:
    """For commands: a setting that cannot be used ends the program, with the reason."""
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            "".join(f"DRILLBOOK_{str(name).upper()}: " for name in e["loc"][:1]) + e["msg"]
            for e in error.errors()
        )
        raise SystemExit(f"drillbook: {'; '.join(faults)}") from None


def bundled(name: str) -> Path:
    """`items`, `alembic` or `docs/cookbook`: inside a wheel's package, or in a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "bundled" / name
    return installed if installed.is_dir() else package.parents[1] / name
