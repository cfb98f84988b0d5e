"""POST /host/jobs: the shim says which jobs it has, and is answered when the list that is due differs."""

import asyncio
from contextlib import suppress

from aiohttp import web
from pydantic_core import to_json

from gw_sidecar.model.base import Input
from gw_sidecar.model.hosting import Job
from gw_sidecar.model.parsing import parse
from gw_sidecar.model.problems import refuse_any
from gw_sidecar.operations.hosting import due_jobs
from gw_sidecar.operations.operation import Reply
from gw_sidecar.operations.workbench import Workbench
from gw_sidecar.store.lease import Lease

from .bodies import read_json
from .replies import json_response

LONGEST_POLL_SECONDS = 25
TICK_SECONDS = 1.0
"""A job can also fall due with time, or through another process's write."""
GATHER_SECONDS = 0.05
"""After a write, so that its reply goes first and a burst of writes costs one look."""


class JobsPoll(Input):
    busy: list[str]


class Jobs(Reply):
    jobs: list[Job]
    """All that are due, including those that the shim already has."""


class Outbox:
    def __init__(self, workbench: Workbench) -> None:
        self._workbench, self._lease = workbench, Lease(workbench.directory, "jobs")
        self._written, self._closed = asyncio.Event(), False

    def wake(self) -> None:
        self._written.set()

    async def poll(self, request: web.Request) -> web.Response:
        asked, faults = parse(JobsPoll, await read_json(request))
        refuse_any(faults)
        assert asked
        clock = asyncio.get_running_loop().time
        deadline = clock() + LONGEST_POLL_SECONDS
        while not self._closed:
            self._written.clear()
            # With two hosts on one data directory, both would otherwise do every job.
            jobs = due_jobs(self._workbench) if self._lease.take() else []
            if {job.id for job in jobs} != set(asked.busy) or clock() >= deadline:
                return json_response(to_json(Jobs(jobs=jobs)))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._written.wait(), TICK_SECONDS)
                await asyncio.sleep(GATHER_SECONDS)
        return json_response(to_json(Jobs(jobs=[])))

    async def close(self, _: web.Application) -> None:
        self._closed = True
        self.wake()
        self._lease.release()
