"""A model of a real table. It has the words on the screen and the person's own entries, and never sees the match."""

import re


def reads(pattern):
    """Marks a method as the way to carry out one kind of instruction."""

    def mark(method):
        method.pattern = re.compile(pattern + r"\.")
        return method

    return mark


def listed(words):
    return re.split(", | and ", words)


class Table:
    """A subclass lays itself out from the checklist, and has `enter`, `lies` and `should_lie(position)`."""

    NEWS = "(?!)"
    """Instructions that move nothing."""

    @classmethod
    def kinds(cls):
        return {name: method for name, method in vars(cls).items() if hasattr(method, "pattern")}

    @classmethod
    def kind_of(cls, text):
        """None for news. An instruction that cannot be understood, or can be in two ways, is an error."""
        if re.fullmatch(rf"(?:{cls.NEWS}|Nothing needs taking back)\.", text):
            return None
        names = [name for name, method in cls.kinds().items() if method.pattern.fullmatch(text)]
        assert len(names) == 1, f"{text!r} reads as {names}"
        return names[0]

    def follow(self, text):
        if name := self.kind_of(text):
            method = getattr(self, name)
            method(*method.pattern.fullmatch(text).groups())

    def notice(self, seat, verb, rest):
        """A choice that the person did not enter, but which the next prompt names: whose die, or which caravan."""

    def see(self, printed):
        """What is printed on the map, once that has changed."""
