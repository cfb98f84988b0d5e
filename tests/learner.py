"""A desk with the shim's part played by hand: turns that end, calls to the model, and cards."""

import json

from gw_sidecar.operations.hosting import due_jobs

WEDNESDAY = "周三晚上要开会，没法学习"


def found(text=WEDNESDAY, quote=None, kind="constraint", **fields):
    return {"kind": kind, "text": text, "quote": quote or text} | fields


def summaries(*ids, portrait="边工作边学的人"):
    topic = {"topic": "时间", "text": "平日很忙", "memories": ids[:1]}
    return {"portrait": {"text": portrait, "memories": ids}, "topics": [topic]}


def method(memory, steps="1. 画出每张表\n2. 再写查询", **fields):
    wording = {"title": "先画图再动手", "when": "任务涉及多张表时", "steps": steps}
    return {"method": wording | {"memories": [memory]} | fields}


class Learner:
    def __init__(self, desk):
        self.desk, self.turns, self.cards = desk, 0, {}

    def says(self, text, session="s1", answer="好的"):
        self.turns += 1
        report = {"turn": self.turns, "reason": "completed", "userMessages": [text], "answer": answer}
        self.desk.post("/host/turn-end", session=session, **report)

    def due(self):
        """The number of the call that the shim is asked to make."""
        return next(
            (job.payload["number"] for job in due_jobs(self.desk.workbench) if job.kind == "learn"), None
        )

    def reserve(self):
        """The data in the prompt of the call that is due once the user asks not to wait."""
        self.desk.post("/memory/learn")
        self.number = self.due()
        return json.loads(self.desk.post("/host/learning/reserve", number=self.number)["prompt"]["text"])

    def finish(self, output, **tokens):
        text = output if output is None or isinstance(output, str) else json.dumps(output)
        self.desk.post("/host/learning/finish", number=self.number, output=text, **tokens)

    def call(self, output, **tokens):
        sent = self.reserve()
        self.finish(output, **tokens)
        return sent

    def teaches(self, *memories):
        self.says("。".join(memory["quote"] for memory in memories))
        return self.call({"memories": memories})

    def notes(self, *texts, **fields):
        return [self.desk.post("/memory", text=text, **fields)["memory"]["id"] for text in texts]

    def texts(self, **query):
        return [memory["text"] for memory in self.desk.get("/memory", **query)["memories"]]

    def card(self, text="", session="s2"):
        """The lines below the heading of the card before a turn. The conversation keeps it."""
        seen = self.cards.setdefault(session, [])
        cards = self.desk.post("/host/turn-start", session=session, text=text, cards=seen)["cards"]
        cards = [card for card in cards if card["kind"] == "memory"]
        seen += cards
        return "".join(card["text"].partition("\n")[2] for card in cards)

    def usage(self):
        return self.desk.get("/memory/learning")
