"""Every operation. A new subject's module is added here."""

from . import (
    attachments,
    catalog,
    chat_views,
    completion,
    evaluator,
    exams,
    exports,
    hosting,
    journal,
    learning,
    memory,
    plan_views,
    planning,
    portfolio,
    postings,
    profile,
    proof,
    questions,
    research,
    reviews,
    safety,
    settings,
    slash_command,
    study_methods,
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
    chat_views,
    plan_views,
    planning,
    reviews,
    exams,
    safety,
    settings,
    exports,
    whole_state,
    questions,
    proof,
    completion,
    evaluator,
    portfolio,
    memory,
    learning,
    study_methods,
    research,
    postings,
    hosting,
    slash_command,
)

_DECLARED: list[Operation] = list(
    dict.fromkeys(
        value for subject in SUBJECTS for value in vars(subject).values() if isinstance(value, Operation)
    )
)

HOST_OPERATIONS = [operation for operation in _DECLARED if operation.path.startswith("/host/")]
"""For the shim alone: they are not under /gw/api, and not published."""

OPERATIONS = [operation for operation in _DECLARED if operation not in HOST_OPERATIONS]
