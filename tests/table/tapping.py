"""Uses a helper or a survey as the page does, without one."""

from emptychair.table import screens
from emptychair.table.corrections import Corrections


class Screen:
    def __init__(self, home, game, name, write=screens.helper):
        self.corrections, self.game, self.name, self.write = Corrections(home), game, name, write
        self.values = {}
        self.apply({})

    def apply(self, choice):
        if choice.get("data"):
            self.corrections.change(self.game, {"data": choice["data"]})
        self.values |= choice.get("values", {})
        self.shown = self.write(self.corrections.copy_of(self.game), self.name, {"values": self.values})
        self.values = {key: value for key, value in self.values.items() if key not in self.shown["forgotten"]}
        self.headline = self.shown["headline"]
        return self

    def blocks(self, kind, within=None):
        """`within` is a section's title or a block's label."""
        return [
            block
            for section in self.shown["sections"]
            for block in section["blocks"]
            if block["kind"] == kind and within in (None, section["title"], block.get("label"))
        ]

    def press(self, *labels, within=None):
        for label in labels:
            choices = [choice for block in self.blocks("buttons", within) for choice in block["choices"]]
            (choice,) = [choice for choice in choices if choice["label"] == str(label)]
            self.apply(choice)
        return self

    def enter(self, within, **numbers):
        """Each keyword is a part of a label, with _ for a space."""
        for part, value in numbers.items():
            (block,) = [one for one in self.blocks("number", within) if part.replace("_", " ") in one["label"]]
            self.apply({"values": {block["key"]: value}})
        return self

    def tap(self, *spots):
        for spot in spots:
            (picture,) = [block for block in self.blocks("picture") if spot in block["taps"]]
            assert f'id="{spot}"' in picture["svg"]
            self.apply(picture["taps"][spot])
        return self

    def rows(self, index=0):
        table = self.blocks("table")[index]
        return {row[0]: row[1:] for row in [*table["rows"], table["total"]] if row}

    def words(self):
        return "\n".join(f"{block['lead']} {block['text']}".strip() for block in self.blocks("words"))
