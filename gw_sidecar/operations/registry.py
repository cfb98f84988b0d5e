"""Every operation. A new subject's module is added here."""

from . import (
    attachments,
    catalog,
    exports,
    journal,
    plan_views,
    planning,
    profile,
    reviews,
    safety,
    settings,
    today,
    whole_state,
)
from .operation import Operation

SUBJECTS = (
    today,
    attachments,
    journal,
    profile,
    catalog,
    plan_views,
    planning,
    reviews,
    safety,
    settings,
    exports,
    whole_state,
)

OPERATIONS: list[Operation] = list(
    dict.fromkeys(
        value for subject in SUBJECTS for value in vars(subject).values() if isinstance(value, Operation)
    )
)
