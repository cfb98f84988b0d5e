"""What the daily readings ask of the whole record, kept so that a check-in costs the same at any size."""

from dataclasses import dataclass, field
from datetime import date

from .memo import replaced_keys
from .progress import UNTOUCHED, Entry, Progress


@dataclass(frozen=True)
class Tally:
    entries: dict[str, Entry] = field(default_factory=dict)
    done: set[str] = field(default_factory=set)
    skipped: dict[str, date] = field(default_factory=dict)
    """Those not done, with the day on which they were skipped."""
    worked: dict[date, frozenset[str]] = field(default_factory=dict)
    """The tasks that made each day active."""

    def following(self, entries: dict[str, Entry]) -> "Tally":
        """The tally of other entries. Only those that were replaced are looked at."""
        keys = replaced_keys(self.entries, entries)
        if keys is None:
            return Tally().following(entries)
        done, skipped, worked = self.done.difference(keys), dict(self.skipped), dict(self.worked)
        for key in keys:
            entry = entries[key]
            skipped.pop(key, None)
            if entry.done:
                done.add(key)
            elif entry.skipped_on:
                skipped[key] = entry.skipped_on
            for when in set(self.entries.get(key, UNTOUCHED).check_in_dates):
                if others := worked.pop(when) - {key}:
                    worked[when] = others
            for when in entry.check_in_dates:
                worked[when] = worked.get(when, frozenset()) | {key}
        return Tally(entries, done, skipped, worked)


_latest = Tally()


def tally_of(progress: Progress) -> Tally:
    global _latest
    if _latest.entries is not progress.tasks:
        _latest = _latest.following(progress.tasks)
    return _latest
