"""Two servers on one folder, each with many clients that write at once."""

from concurrent.futures import ThreadPoolExecutor

from tests.store.support import load
from tests.stress.served import prepared, served


def concurrent_writers(directory, writers, writes):
    """Every client adds a line at a time to its own task's note. All notes are in one document."""
    desk = prepared(directory, tasks=2 * writers)

    def write(api, task_id):
        note = ""
        for number in range(writes):
            # If another process had written over the last line, this would get a 409.
            api.post(
                "/checkin", {"taskId": task_id, "previousEvidence": note, "evidence": f"{note}{number}\n"}
            )
            note += f"{number}\n"

    with served(directory) as first, served(directory) as second, ThreadPoolExecutor(2 * writers) as pool:
        list(pool.map(write, [first, second] * writers, desk.days()))
    notes = [entry["evidence"].split() for entry in load(desk, "progress")["tasks"].values()]
    assert notes == [list(map(str, range(writes)))] * 2 * writers
    return {"writes kept": sum(map(len, notes))}
