"""The day whose facts a call asks for."""

import re
from datetime import date

from hpcsite.model.errors import RequestError

Day = date | str | None


def iso_day(on: date | str) -> str:
    """Return the day as YYYY-MM-DD."""
    if isinstance(on, date):
        return on.isoformat()[:10]
    parts = re.fullmatch(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})", str(on).strip())
    try:
        return date(*map(int, parts.groups() if parts else (0, 0, 0))).isoformat()
    except ValueError:
        raise RequestError(f"{on!r} is not a date: write it like 2026-03-04") from None
