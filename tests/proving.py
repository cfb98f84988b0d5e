"""A short phase with a project, and what an evaluator might say of it."""

import json

from tests.desk import phase, plan, task

NOTE = "看板有 4 个指标，每个都写明口径。周环比下跌 41.7%，其中 13,406 次来自停运。"
MARKUP = '<script>document.title="x"</script> <img src=x onerror=alert(1)> [点我](javascript:alert(1))'


def project_plan(**fields):
    """T1 and T2 build A1, and T3 builds A3."""
    tasks = [task(1), task(2), task(3, capability="A3")]
    first = phase(1, 7, tasks=tasks, project="运营看板", criteria="指标有口径；异动有解释。")
    return plan(phases=[first], **fields)


def finding(number, quote="", evidence="T1"):
    """It is met if it has a quotation."""
    citations = [{"evidence": evidence, "quote": quote}] if quote else []
    return {
        "criterion": number,
        "met": bool(quote),
        "reason": f"第 {number} 条的理由",
        "citations": citations,
    }


def verdict(*findings):
    return json.dumps({"findings": findings}, ensure_ascii=False)


PASS = verdict(finding(1, "每个都写明口径"), finding(2, "13,406 次来自停运"))
SHORT = verdict(finding(1, "每个都写明口径"), finding(2))
