"""Schemathesis on the server's own /openapi.json."""

import random
from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode

from tests.desk import Desk
from tests.store.support import everything
from tests.stress.served import served

_KNOWN = {
    "taskId": ["T1", "T2", "1.3"],
    "task": ["T1"],
    "id": ["T1", "R1"],
    "round": ["R1", "R2"],
    "planId": ["P1"],
    "roleSlug": ["data-ops"],
    "document": ["plan"],
    "revision": [None],
    "sample": [None],
}
"""Random text never names anything, so most cases get real names and reach the rules behind them."""


def _aim(values, rng):
    if isinstance(values, dict) and rng.random() < 0.8:
        for key in [key for key in _KNOWN if key in values]:
            values[key] = rng.choice(_KNOWN[key])
            if values[key] is None:
                del values[key]


def _data(directory):
    files = everything(directory).items()
    return {name: data for name, data in files if not name.startswith(("logs", "backups", ".lock"))}


def fuzz(directory, cases_each, number=1):
    """So many valid and so many invalid cases for each operation, on the sample of day 45."""
    statuses, faults, rng = Counter(), {}, random.Random(number)
    with served(directory) as api:
        start = api.request("GET", "/backup?sample=1").body
        schema = schemathesis.openapi.from_dict(api.get("/openapi.json"))

        def send(case):
            _aim(case.body, rng)
            _aim(case.query, rng)
            before = _data(directory)
            response = case.call(base_url=api.base, headers=api.headers)
            statuses[response.status_code] += 1
            if response.status_code >= 500:
                faults[case.operation.label, response.status_code] = case.query, case.body
            elif response.status_code >= 400 and _data(directory) != before:
                faults[case.operation.label, "changed after a refusal"] = case.query, case.body

        chosen = settings(
            max_examples=cases_each,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        operations = [result.ok() for result in schema.get_all_operations()]
        for operation in operations:
            assert api.request("POST", "/restore", start).status == 200
            for mode in GenerationMode:
                seed(number)(chosen(given(operation.as_strategy(generation_mode=mode))(send)))()
            # What was accepted must not have made the data unreadable.
            api.get("/state")
            assert Desk(directory).get("/storage")["damaged"] == []
    assert not faults, faults
    return {
        "operations": len(operations),
        "cases": statuses.total(),
        "statuses": dict(sorted(statuses.items())),
    }
