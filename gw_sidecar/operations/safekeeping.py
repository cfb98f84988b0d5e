"""When backups are taken, and what goes into them."""

import logging
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from pathlib import Path

from gw_sidecar.packs import MAX_PACK_BYTES
from gw_sidecar.store.attachments import is_plain_name
from gw_sidecar.store.backups import Backup, Backups, fingerprint
from gw_sidecar.store.damaged import keep_aside

PACKS = "packs"

REASONS = ("daily", "rescue", "migration", "reset", "restore", "repair")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Snapshot:
    """The documents as they are on disk, by file name."""

    files: Mapping[str, bytes]
    damaged: Collection[str] = ()

    @property
    def sound(self) -> set[str]:
        return self.files.keys() - self.damaged


class Safekeeping:
    """All but `is_new_day` needs the lock."""

    def __init__(self, directory: Path, clock: Callable[[], datetime], zone: tzinfo | None) -> None:
        self.directory, self._clock, self._zone = directory, clock, zone
        self.backups = Backups(directory)
        self.failure = ""
        """Why the last automatic backup failed, if it did."""
        self._looked_on: date | None = None
        self._covering: Backup | None = None

    def take(self, reason: str, snapshot: Snapshot) -> Backup:
        self._covering = None
        return self.backups.take(reason, self._clock(), self.contents(snapshot), snapshot.damaged)

    def take_once(self, reason: str, snapshot: Snapshot) -> Backup:
        """Unless the newest backup holds the very same."""
        newest = next(self.backups.newest_first(), None)
        if newest and newest.fingerprint == fingerprint(self.contents(snapshot)) and newest.is_intact():
            return newest
        return self.take(reason, snapshot)

    def contents(self, snapshot: Snapshot) -> dict[str, bytes]:
        """The documents and the user's own packs."""
        packs = (path for path in sorted((self.directory / PACKS).glob("*")) if is_pack_name(path.name))
        usable = (path for path in packs if path.is_file() and path.stat().st_size <= MAX_PACK_BYTES)
        return {**snapshot.files, **{f"{PACKS}/{path.name}": path.read_bytes() for path in usable}}

    def is_new_day(self) -> bool:
        return self._day(self._clock()) != self._looked_on

    def keep_daily(self, snapshot: Snapshot) -> None:
        """Once a day, and at once for a document that no backup holds yet."""
        if self.is_new_day() or not (self._covering and os.access(self._covering.path, os.R_OK)):
            self._looked_on = self._day(self._clock())
            newest = next(self.backups.newest_first(), None)
            # A migration or a restore replaced all that its backup holds.
            superseded = newest is None or newest.reason in ("migration", "restore")
            taken_today = newest and not superseded and self._day(newest.at) == self._looked_on
            self._covering = newest if taken_today else None
        if snapshot.sound and not (self._covering and snapshot.sound <= self._covering.sizes.keys()):
            self._covering = self._try_to_take("daily", snapshot)

    def keep_latest(self, snapshot: Snapshot) -> None:
        if snapshot.sound:
            self._try_to_take("daily", snapshot)

    def rescue(self, before: Snapshot, after: Snapshot) -> None:
        """Keep newly damaged bytes aside, and save the sound version if it is still in memory."""
        if before.sound - after.sound:
            self._try_to_take("rescue", before)
        try:
            for name in after.damaged:
                keep_aside(self.directory, name, after.files[name])
        except OSError as error:
            log.warning("a damaged document could not be copied: %s", error.strerror)

    def _try_to_take(self, reason: str, snapshot: Snapshot) -> Backup | None:
        """A backup that nobody asked for must not fail the request that it happens during."""
        try:
            backup = self.take_once(reason, snapshot)
        except OSError as error:
            self.failure = error.strerror or type(error).__name__
            log.warning("the %s backup failed: %s", reason, self.failure)
            return None
        self.failure = ""
        return backup

    def _day(self, moment: datetime) -> date:
        return moment.astimezone(self._zone).date()


def is_pack_name(name: str) -> bool:
    return is_plain_name(name) and name.lower().endswith(".json")
