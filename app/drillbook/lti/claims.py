"""The LTI claims that we read, under the specifications' names."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AliasPath, BaseModel, BeforeValidator, ConfigDict, Field

from drillbook.accounts.identities import ExternalIdentity, tidied
from drillbook.contracts.accounts import Role
from drillbook.store import Row

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
_GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
_NAMES = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"

LINE_ITEMS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
SCORES_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
MEMBERS_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
SCOPES = (LINE_ITEMS_SCOPE, SCORES_SCOPE, MEMBERS_SCOPE)

RESOURCE_PARAMETER = "drillbook_resource"
ZONE_PARAMETER = "drillbook_zone"

_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_ASSISTANTS = ("Instructor#TeachingAssistant", "Instructor#Grader", "TeachingAssistant")

Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
"""Platforms send null for what they lack."""


class Received(BaseModel):
    model_config = ConfigDict(defer_build=True, coerce_numbers_to_str=True)


class PersonClaims(Received):
    subject: str
    roles: list[str] = []
    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""
    email: Text = ""
    email_verified: bool | None = None
    student_number: Text = ""

    @property
    def role(self) -> Role | None:
        return _role(self.roles)

    def identity(self, platform: Row) -> ExternalIdentity:
        name = self.name or f"{self.given_name} {self.family_name}"
        verified = platform.verifies_email if self.email_verified is None else self.email_verified
        details = tidied(name, self.email, self.student_number)
        return ExternalIdentity(platform.issuer, self.subject, details, bool(verified))


def _role(roles: Iterable[str]) -> Role | None:
    """Only roles in the course count, not those in the institution. They may be written short."""
    held = {role.removeprefix(f"{_MEMBERSHIP}#").removeprefix(f"{_MEMBERSHIP}/") for role in roles}
    if any(role.startswith(_ASSISTANTS) for role in held):  # these also hold Instructor
        return "assistant"
    if "Instructor" in held:
        return "instructor"
    return "learner" if "Learner" in held else None


def _at(*path: str, default: Any = "") -> Any:
    return Field(default, validation_alias=AliasPath(*path))


class DeepLinking(Received):
    return_url: str = Field(validation_alias="deep_link_return_url")
    accept_types: list[str]
    accept_multiple: bool | None = None
    accept_lineitem: bool | None = None
    data: Any = None


class Claims(PersonClaims):
    """The claims in a launch's ID token."""

    subject: str = Field(validation_alias="sub")
    roles: list[str] = Field(validation_alias=f"{CORE}roles")
    student_number: Text = _at(f"{CORE}lis", "person_sourcedid")
    version: Literal["1.3.0"] = Field(validation_alias=f"{CORE}version")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=f"{CORE}message_type"
    )
    deployment: str = Field(validation_alias=f"{CORE}deployment_id", max_length=255)
    context: Text = _at(f"{CORE}context", "id")
    context_title: Text = _at(f"{CORE}context", "title")
    resource_link: Text = _at(f"{CORE}resource_link", "id")
    resource: Text = _at(f"{CORE}custom", RESOURCE_PARAMETER)
    product: Text = _at(f"{CORE}tool_platform", "product_family_code")
    zone: Text = _at(f"{CORE}custom", ZONE_PARAMETER)
    members_url: Text = _at(_NAMES, "context_memberships_url")
    line_items_url: Text = _at(_GRADES, "lineitems")
    line_item_url: Text = _at(_GRADES, "lineitem")
    deep_linking: DeepLinking | None = _at(f"{DEEP_LINKING}deep_linking_settings", default=None)

    @property
    def title(self) -> str:
        """Of the platform's course."""
        return tidied(self.context_title or self.context).name
