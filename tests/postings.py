"""Made-up job postings, and what a coach might read in them."""

SHOP = "数据运营 · 示例电商\n任职要求：\n1. 熟练使用 SQL，能独立取数；\n2. 会做漏斗分析和周报；\n3. 会 Python 者优先。"
GAME = (
    "数据运营专员 · 示例游戏\n我们希望你：精通SQL查询；有 A/B 测试经验；用过 Python 或 JavaScript 做自动化。"
)
BANK = "运营分析 · 示例银行\n负责指标体系的搭建与维护，能够向业务方讲清结论，具备良好的跨部门沟通能力。"


def need(name, quote, capability=None, **fields):
    return {"name": name, "quote": quote, "capability": capability} | fields


READINGS = {
    SHOP: [
        need("SQL", "熟练使用 SQL", "A1"),
        need("取数", "能独立取数", "A1"),
        need("漏斗分析", "会做漏斗分析和周报", "B1"),
        need("Python", "会 Python 者优先", optional=True),
    ],
    GAME: [need("SQL", "精通SQL查询", "A1"), need("python", "用过 Python")],
    BANK: [need("沟通", "良好的跨部门沟通能力", "C1")],
}


def model_draft(covers=("SQL", "Python", "漏斗分析", "沟通")):
    items = [
        {
            "id": f"N{number}",
            "group": "AB"[number % 2],
            "name": f"新能力 {number}",
            "level": "高",
            "anchors": ["跟着做", "独立做", "教别人"],
            "covers": list(covers[number : number + 1]),
        }
        for number in range(8)
    ]
    groups = [{"key": "A", "name": "技术", "weight": 60}, {"key": "B", "name": "业务", "weight": 40}]
    return {"name": "电商数据运营", "positioning": "用数据推动业务", "groups": groups, "items": items}
