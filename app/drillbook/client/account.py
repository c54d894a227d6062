"""The token's own account."""

from typing import Any

from drillbook.client.transport import Transport, path
from drillbook.contracts import accounts as wire
from drillbook.contracts.study import PersonalData


class Account(Transport):
    def profile(self) -> wire.Profile:
        return self._call(wire.Profile, "GET", "/me")

    def set_zone(self, zone: str) -> wire.Profile:
        return self.change_profile(zone=zone)

    def change_profile(self, **changes: str) -> wire.Profile:
        """Takes `zone`, `username` and `email`."""
        return self._call(wire.Profile, "PATCH", "/me", wire.ProfileChange(**changes))

    def change_password(self, current: str, new: str, *, keep_tokens: bool = False) -> None:
        change = wire.PasswordChange(current=current, new=new, keep_tokens=keep_tokens)
        self._send("PUT", "/me/password", change)

    def personal_data(self) -> PersonalData:
        return self._call(PersonalData, "GET", "/me/data")

    def preview_deletion(self) -> wire.Deletion:
        return self._call(wire.Deletion, "GET", "/me/delete")

    def delete_account(self, password: str = "") -> None:
        self._send("POST", "/me/delete", wire.Confirmation(password=password))

    def tokens(self) -> list[wire.Token]:
        return self._call(list[wire.Token], "GET", "/me/tokens")

    def create_token(self, label: str = "", **limits: Any) -> wire.NewToken:
        """Takes `scope`, `course` and `expires`."""
        wanted = wire.TokenRequest(label=label, **limits)
        return self._call(wire.NewToken, "POST", "/me/tokens", wanted)

    def revoke_token(self, token: int) -> None:
        self._send("DELETE", path("me", "tokens", token))

    def join(self, code: str) -> wire.Membership:
        return self._call(wire.Membership, "POST", "/join", wire.Joining(code=code))

    def accept_invitation(self, link: str) -> list[wire.Membership]:
        body = wire.Acceptance(link=link)
        return self._call(list[wire.Membership], "POST", "/me/invitations", body)

    def change_study_settings(self, course: str, **changes: Any) -> wire.StudySettings:
        """Takes `daily_minutes`, `exam_date` and `paused`."""
        route = path("courses", course, "settings")
        return self._call(wire.StudySettings, "PATCH", route, wire.StudySettingsChange(**changes))
