"""One migration for the Node edition's data, versions 1 to 6.

Its version number does not prove which fields exist, so each record is judged by its shape alone.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, tzinfo

from ..base import Document
from ..capability import CapabilityModel
from ..state import State
from .fields import Old, Timeline, whole_characters
from .plans import TaskIds, migrate_plan
from .profiles import migrate_profile, migrate_settings, with_unsure_items
from .rounds import migrate_assessments
from .work import migrate_progress

NODE_DOCUMENTS = ("profile", "plan", "progress", "assessments")
NODE_VERSION = 6


def migrate(
    old: Mapping[str, Mapping[str, object]],
    current: State,
    *,
    now: datetime,
    zone: tzinfo | None,
    pack_models: Callable[[str], CapabilityModel | None],
    attachments: Iterable[str] = (),
) -> State:
    """`current` with the documents in `old` converted. It never fails, whatever JSON they hold."""
    documents = {name: Old(whole_characters(data)) for name, data in old.items()}
    for document in documents.values():
        document.drop("version")
    timeline, state = Timeline(now, zone), current

    def put(**converted: Document) -> State:
        return replace(state, documents={**state.documents, **converted})

    ahead = 0
    if "profile" in old:
        ahead = documents["profile"].number("aheadDays", range(366)) or 0
        state = put(profile=migrate_profile(documents["profile"], timeline))
    model = state.profile.capability_model or pack_models(state.profile.target_role_slug)
    if "progress" in old:
        state = put(progress=migrate_progress(documents["progress"], timeline))
    if "plan" in old:
        ids = TaskIds(state.next_task_number(), attachments)
        plan = migrate_plan(documents["plan"], state, ids, ahead)
        state = put(plan=plan, progress=ids.carry_progress(state.progress))
    if "assessments" in old:
        state = put(assessments=migrate_assessments(documents["assessments"], state, model, timeline))
    if "profile" in old:
        state = put(
            profile=with_unsure_items(state.profile, model), settings=migrate_settings(state, timeline)
        )
    return state
