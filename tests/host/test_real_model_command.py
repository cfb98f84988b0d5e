"""The command that measures a real model, run against the scripted one: this proves its counting, not a model."""

import json
import os

from benchmarks.real_model import ERRANDS, attempts, report
from tests.rig.scripted_model import ScriptedModel, call, say


def test_a_refusal_and_its_mending_count_as_a_pass_at_the_second_try():
    errand = next(errand for errand in ERRANDS if errand.tool == "growth_save_learning")
    script = [
        call(errand.tool, taskId="T999", method="先画图"),
        call(errand.tool, taskId="T7", method="先画图"),
        say("好"),
    ]
    with ScriptedModel(script) as model:
        calls = attempts(errand, os.environ | model.env, json.loads(model.fetch_patch))
    assert report({errand.tool: [calls]}).endswith(
        "| growth_save_learning | 1 | 0 | 1 | 0 | task_unknown 1 |"
    )
