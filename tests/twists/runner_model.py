"""What both games' plain models of twists do alike."""

import operator

SIGNS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "": lambda old, new: new,
    "/": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class RunsTwists:
    def wait(self, payer, choices):
        """Gives the last word of the move."""
        awaiting = "chance" if choices == ["roll"] else "choose"
        return (yield choices, {"awaiting": awaiting, "seat": payer}).split()[-1]

    def offer(self, name, twist, now):
        if found := self.candidates(name, twist, now):
            payer = getattr(now, twist.get("by", "me"))
            if (
                not twist.get("ask")
                or (yield from self.wait(payer, [f"use {name}", "pass"])) == name
            ):
                yield from self.carry_out(name, twist, now, found)

    def holds(self, twist, now):
        lines = twist.get("if", ())
        return all(
            any(self.test(each.split(), now) for each in line.split(" or ")) for line in lines
        )

    def test(self, words, now):
        if words[0] == "not":
            return not self.amount(words[1:], now)
        for at, word in enumerate(words):
            if word[0] in "=!<>":
                return SIGNS[word](self.amount(words[:at], now), self.amount(words[at + 1 :], now))
        return self.amount(words, now)

    def amount(self, words, now):
        values = [int(w) if w.isdigit() else int(self.read(w, now)) for w in words[::2]]
        return SIGNS[words[1]](*values) if words[1:] else values[0]
