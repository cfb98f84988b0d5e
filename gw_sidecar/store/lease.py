"""A role that only one of the processes on a data directory may have."""

from pathlib import Path

from filelock import FileLock


class Lease:
    """Once taken it is kept. The system frees it when its holder ends, however that happens."""

    def __init__(self, directory: Path, role: str) -> None:
        self._lock = FileLock(directory / f".{role}.lock", blocking=False, thread_local=False)

    def take(self) -> bool:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except OSError:  # Includes the TimeoutError that says another process has it.
            return False
        return True

    def release(self) -> None:
        self._lock.release()
