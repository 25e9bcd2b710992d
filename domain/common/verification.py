"""Phone verification: its codes and its limits."""

import hmac
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple

from pydantic import StringConstraints

CODE_DIGITS = 6
LIFETIME = timedelta(minutes=10)
MOST_WRONG_CODES = 5

SEND_LIMITS = {timedelta(minutes=1): 1, timedelta(days=1): 5}
"""The most codes in any span of each length, for one user and for one number."""

Phone = Annotated[str, StringConstraints(pattern=r"^\+[1-9][0-9]{6,14}$")]
"""E.164, in which a number has one spelling, and so one limit."""
Code = Annotated[str, StringConstraints(pattern=f"^[0-9]{{{CODE_DIGITS}}}$")]


class Verification(NamedTuple):
    id: str
    user_id: str
    phone: str
    requested_at: datetime
    expires_at: datetime
    wrong_codes: int = 0
    verified_at: datetime | None = None

    def awaits_code(self, now: datetime) -> bool:
        return self.verified_at is None and self.wrong_codes < MOST_WRONG_CODES and now < self.expires_at


def code_for(key: bytes, verification_id: str) -> str:
    """Derived, so that nothing has to store it and a retry sends the same one."""
    number = int.from_bytes(hmac.digest(key, verification_id.encode(), "sha256"))
    return f"{number % 10**CODE_DIGITS:0{CODE_DIGITS}}"


def wait_before_sending(earlier: Iterable[datetime], now: datetime) -> timedelta:
    """Zero if one more code keeps within every limit."""
    newest_first = sorted(earlier, reverse=True)
    free_at = [
        newest_first[most - 1] + span for span, most in SEND_LIMITS.items() if len(newest_first) >= most
    ]
    return max([now, *free_at]) - now
