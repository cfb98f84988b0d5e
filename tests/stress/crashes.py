"""Kill a writer, then look at what the next process finds. Needs `fork`.

A killed process leaves the kernel's cache intact, so this shows ordering and recovery, not flushing.
"""

import os
import random
import shutil
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import count

from tests.desk import Desk
from tests.store.support import download, restore, sample
from tests.stress.served import prepared

_DISK_EVENTS = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.utime"}


def _desk(directory):
    """Later than anything in the samples, so that no migrated time depends on the clock."""
    desk = Desk(directory)
    desk.go_to(7, hour=22)
    return desk


def _fork(work):
    if pid := os.fork():
        return pid
    try:
        work()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def _was_killed(pid):
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert status in (0, -signal.SIGKILL), "the writer failed by itself"
    return status != 0


def _stamp_three_documents(desk, number):
    def change(state):
        text = str(number)
        return state.but(
            plan=state.plan.but(goal=text),
            profile=state.profile.but(positioning=text),
            settings=state.settings.but(coach_session=text),
        )

    desk.workbench.repository.transact(change)


def _write(desk, number):
    """By turns: one document, three documents, and a file with its reference."""
    if number % 3 == 0:
        desk.tick("T1", evidence=str(number))
    elif number % 3 == 1:
        _stamp_three_documents(desk, number)
    else:
        desk.upload(f"T{number % 29 + 2}", f"{number}.txt", str(number).encode())


def _last_written(directory):
    """Fails unless the folder holds exactly the writes up to some number."""
    repository = _desk(directory).workbench.repository
    state = repository.read()
    assert not state.unusable, state.unusable
    assert state.plan.goal == state.profile.positioning == state.settings.coach_session, "a torn commit"
    files = [file for entry in state.progress.tasks.values() for file in entry.images]
    uploads = sorted(int(repository.attachment_path(file.file).read_bytes()) for file in files)
    assert uploads == list(range(2, 3 * len(uploads), 3)), "a lost attachment"
    newest = sorted([int(state.progress.of("T1").evidence), int(state.plan.goal), uploads[-1]])
    assert newest == list(range(newest[0], newest[0] + 3)), "a lost write"
    return newest[-1]


def random_kills(directory, kills, seed=1):
    """Each writer is killed up to 30 ms after its first acknowledged write."""
    rng, figures, desk = random.Random(seed), Counter(), prepared(directory)
    for number in range(3):
        _write(desk, number)
    last = 2
    for _ in range(kills):
        reader, writer = os.pipe()

        def write_forever(first=last + 1, acknowledgements=writer):
            desk = _desk(directory)
            for number in count(first):
                _write(desk, number)
                os.write(acknowledgements, b".")

        pid = _fork(write_forever)
        os.close(writer)
        with os.fdopen(reader, "rb") as pipe:
            first = pipe.read(1)
            time.sleep(rng.uniform(0, 0.03))
            os.kill(pid, signal.SIGKILL)
            assert _was_killed(pid)
            acknowledged = len(first + pipe.read())
        figures["kills inside a commit of several documents"] += (directory / ".commit").exists()
        previous, last = last, _last_written(directory)
        assert last - previous in (acknowledged, acknowledged + 1), "an acknowledged write was lost"
        figures.update({"kills": 1, "acknowledged writes": acknowledged})
    return dict(figures)


def _stopped_at(step, work, directory):
    """Kills a process just before its n-th call to the file system. False if it finished first."""

    def run():
        desk, steps = _desk(directory), count()
        sys.addaudithook(
            lambda event, _: (
                event in _DISK_EVENTS and next(steps) == step and os.kill(os.getpid(), signal.SIGKILL)
            )
        )
        work(desk)

    return _was_killed(_fork(run))


def _open(desk):
    desk.workbench.repository.read()


def _seen(directory):
    repository = _desk(directory).workbench.repository
    state = repository.read()
    assert not state.unusable, state.unusable
    files = [file for entry in state.progress.tasks.values() for file in entry.images]
    assert all(repository.attachment_path(file.file).stat().st_size == file.bytes for file in files)
    return {name: document.model_dump(exclude={"updated"}) for name, document in state.documents.items()}


def _scenario(name, folder):
    """A folder to start from, and the work to interrupt."""
    if name == "migration":
        return sample("node-6", folder).directory, _open
    desk = prepared(folder / "start", tasks=2)
    if name == "restore":
        backup = download(sample("format-1", folder))
        return desk.directory, lambda desk: restore(desk, backup)
    return desk.directory, {"check-in": lambda desk: desk.tick("T1"), "commit": lambda d: _write(d, 1)}[name]


SCENARIOS = ("check-in", "commit", "migration", "restore")


def stop_at_every_step(folder, name, *, in_recovery=False):
    """The data must be as before or as after. `in_recovery` also stops each recovery at each of its steps."""
    start, work = _scenario(name, folder)

    def copy(source, target):
        shutil.rmtree(folder / target, ignore_errors=True)
        return shutil.copytree(source, folder / target)

    before = _seen(copy(start, "before"))
    work(_desk(copy(start, "after")))
    allowed, stops = (before, _seen(folder / "after")), 0
    for step in count():
        if not _stopped_at(step, work, copy(start, "stopped")):
            assert _seen(folder / "stopped") == allowed[1]
            break
        for second in count() if in_recovery and (folder / "stopped" / ".commit").exists() else ():
            if not _stopped_at(second, _open, copy(folder / "stopped", "twice")):
                break
            recovered = not (folder / "twice" / ".commit").exists()
            assert _seen(folder / "twice") in allowed, f"torn at step {step}, then {second}"
            stops += 1
            if recovered:
                break
        assert _seen(folder / "stopped") in allowed, f"torn at step {step}"
        stops += 1
    return stops
