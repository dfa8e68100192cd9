"""Warriors of Brick's twists written again from their rules, sharing no code with the engine.

It reads conditions and effects only as `random_twists` spaces them.
"""

from types import SimpleNamespace

from tests.games.warriors_model import Warriors
from tests.twists.runner_model import SIGNS, RunsTwists

PURSE = {"points": "knockout_points", "wins": "battles_won"}
PURSE |= {name: name for name in ("gold", "tokens", "tribute")}


class Won(Exception):
    pass


class TwistedWarriors(RunsTwists, Warriors):
    def __init__(self, rules, seats, first, clockwise):
        super().__init__(rules, seats, first, clockwise)
        self.twists, self.cards, self.counters = rules["twists"], rules["cards"], rules["counters"]
        self.values = {}
        """By counter and by None, a seat or a seat and a number, those that have been set."""
        self.used, self.decks, self.showing, self.turn_number = set(), {}, {}, 0

    def ask(self, seat, awaiting, moves):
        figures = [(s, f["number"]) for s in (0, 1) for f in self.sides[s]["figures"]]
        holders = {
            "table": {None: ""},
            "player": {0: " 1", 1: " 2"},
            "figure": {(s, number): f" {s + 1}.{number}" for s, number in figures},
        }
        counters = {
            name + label: value
            for name, counter in self.counters.items()
            for holder, label in holders[counter.get("on", "player")].items()
            if (value := self.count(name, holder))
        }
        return moves, super().ask(seat, awaiting, moves)[1] | {"counters": counters}

    def count(self, name, holder):
        return self.values.get((name, holder), self.counters[name].get("start", 0))

    def figure(self, seat, number=None):
        return self.sides[seat]["figures"][(number or self.sides[seat]["active"]) - 1]

    def renew(self, period):
        self.used = {each for each in self.used if self.twists[each[0]]["once"] != period}
        for name, holder in [*self.values]:
            if self.counters[name].get("lasts") == period:
                del self.values[name, holder]

    # The course of the game

    def run(self):
        try:
            yield from self.event("start")
            return (yield from super().run())
        except Won as won:
            return won.args[0], {}

    def fight_round(self):
        if self.round == 1:
            yield from self.event("battle")
        for seat, side in self.order():
            numbers = [f["number"] for f in side["figures"] if f["health"]]
            if self.survivors[seat] and not self.play["swap_between_rounds"]:
                numbers = [self.survivors[seat]["number"]]
            numbers = [n for n in numbers if not self.banned("pick", seat, (seat, n))] or numbers
            move = yield self.ask(seat, "pick", [f"pick {number}" for number in numbers])
            side["active"] = int(move.split()[1])
        yield from self.event("round")
        while self.both_stand():
            self.turn_number += 1
            yield from self.turn()
            self.renew("turn")
        self.renew("turn")
        fighters = self.fighters()
        victors = [seat for seat, _ in self.order() if not fighters[1 - seat]["health"]]
        self.reward(fighters)
        yield from self.event("knockout", victors)
        self.renew("round")
        for side in self.sides:
            side["active"] = None
        if all(any(f["health"] for f in side["figures"]) for side in self.sides):
            self.turn_number = 0

    def after_battle(self, standing):
        self.end_battle(standing)
        for name, holder in [*self.values]:
            if isinstance(holder, tuple) and holder[1] > len(self.sides[holder[0]]["figures"]):
                del self.values[name, holder]
        yield from self.event("battle-end", won=standing)
        self.renew("battle")
        self.turn_number = 0

    def both_stand(self):
        return self.figure(0)["health"] and self.figure(1)["health"]

    def turn(self):
        self.extra, self.missed, self.declared, hits = [0, 0], set(), {}, {}
        yield from self.event("turn")
        for seat, side in self.order():
            if self.both_stand():
                self.declared[seat] = yield from self.declare(seat, side)
        if not self.both_stand():
            return
        for seat, side in self.order():
            hits[seat] = yield from self.throw(seat, side, self.declared[seat] == "boost")
        self.damage = self.arriving(self.fighters(), self.declared, hits)
        yield from self.event("attack")
        for seat in self.missed:
            self.damage[seat] = 0
        for place, wave in enumerate(self.waves(self.fighters())):
            for seat in wave:
                if place and not self.figure(seat)["health"]:
                    self.damage[seat] = 0
                target = self.figure(1 - seat)
                target["health"] = max(0, target["health"] - self.damage[seat])
        yield from self.event("turn-end")

    def extra_dice(self, seat):
        return self.extra[seat]

    def banned(self, move, seat, it=None):
        now = self.moment(move, seat, it=it)
        return any(t.get("forbid") == move and self.holds(t, now) for t in self.twists.values())

    def uses(self, when, seat):
        return {
            f"use {name}": self.carry_out(name, twist, now, found)
            for name, twist in self.twists.items()
            if twist.get("when") == when
            and (found := self.candidates(name, twist, now := self.moment(when, seat)))
        }

    # Running twists

    def moment(self, when, me, **facts):
        return SimpleNamespace(when=when, me=me, them=1 - me, **{"dies": {}, "it": None} | facts)

    def event(self, when, seats=None, **facts):
        dies = {}
        for name, twist in self.twists.items():
            for seat in seats or [self.lead, 1 - self.lead] if twist.get("when") == when else ():
                yield from self.offer(name, twist, self.moment(when, seat, dies=dies, **facts))

    def candidates(self, name, twist, now):
        payer = getattr(now, twist.get("by", "me"))
        if "once" in twist and (name, payer) in self.used:
            return []
        if any(self.of_side(payer, [what], now) < n for what, n in twist.get("cost", {}).items()):
            return []
        things = [None]
        if "for" in twist:
            seat = now.me if twist["for"].endswith("figure") else now.them
            things = [(seat, figure["number"]) for figure in self.sides[seat]["figures"]]
        return [now.it for now.it in things if self.holds(twist, now)]

    def carry_out(self, name, twist, now, found):
        by = twist.get("by", "me")
        payer, how = getattr(now, by), twist.get("for", "each").split()[0]
        for what, price in twist.get("cost", {}).items():
            self.do(f"{by}.{what} -= {price}", now)
        if "once" in twist:
            self.used.add((name, payer))
        if how != "each":
            choices = [f"choose {number}" for _, number in found] if how == "chosen" else ["roll"]
            taken = int((yield from self.wait(payer, choices)))
            found = [next(figure for figure in found if figure[1] == taken)]
        for figure in found:
            if "die" in twist:
                now.dies[payer] = int((yield from self.wait(payer, ["roll"])))
                if now.dies[payer] not in twist.get("needs", twist["die"]):
                    continue
            now.it = figure
            for effect in twist.get("do", ()):
                self.do(effect, now)
            if deck := twist.get("draw"):
                whole = [
                    n
                    for n, c in self.cards.items()
                    for _ in range(c.get("copies", 1))
                    if c["deck"] == deck
                ]
                self.decks[deck] = self.decks.get(deck) or whole
                card = self.showing[deck] = yield from self.wait(payer, ["roll"])
                self.decks[deck].remove(card)
                yield from self.offer(card, self.cards[card], now)

    # Conditions and effects

    def holder(self, who, now):
        """The seat and number of the figure that a word means."""
        return now.it if who == "it" else (seat := getattr(now, who), self.sides[seat]["active"])

    def is_of_a_figure(self, word):
        on_figures = self.counters.get(word, {}).get("on") == "figure"
        return on_figures or word in ("health", "full", "number", "fighting", "is")

    def read(self, reading, now):
        who, *words = reading.split(".")
        if who == "showing":
            return words[0] in self.showing.values()
        if who in self.counters:
            return self.count(who, None)
        if not words:
            table = {"battle": self.battle, "round": self.round, "turn": self.turn_number}
            return self.damage[now.me] if who == "damage" else table[who]
        if not self.is_of_a_figure(words[0]):
            return self.of_side(getattr(now, who), words, now)
        seat, number = self.holder(who, now)
        figure = self.figure(seat, number)
        readings = figure | {"full": self.full(figure["rank"]), "is": figure["rank"] == words[-1]}
        readings["fighting"] = self.sides[seat]["active"] == number
        return readings[words[0]] if words[0] in readings else self.count(words[0], (seat, number))

    def of_side(self, seat, words, now):
        side = self.sides[seat]
        healths = [figure["health"] for figure in side["figures"]]
        readings = {
            "standing": lambda: sum(map(bool, healths)),
            "fainted": lambda: healths.count(0),
            "leads": lambda: seat == self.lead,
            "seat": lambda: seat + 1,
            "won": lambda: now.won[seat],
            "die": lambda: now.dies.get(seat, 0),
            "extra_dice": lambda: self.extra[seat],
            "roll": lambda: sum(self.faces[seat]),
            "highest": lambda: max(self.faces[seat]),
            "lowest": lambda: min(self.faces[seat]),
            "faces": lambda: self.faces[seat].count(int(words[1])),
            "boosted": lambda: self.declared[seat] == "boost",
        }
        if words[0] in PURSE:
            return side[PURSE[words[0]]]
        return readings[words[0]]() if words[0] in readings else self.count(words[0], seat)

    def do(self, effect, now):
        target, sign, *rest = effect.split()
        if not sign.endswith("="):
            self.obey(target, sign, rest, now)
            return
        who, _, name = target.rpartition(".")
        most = self.rules["limits"].get(name, self.counters.get(name, {}).get("most", 9999))
        value = max(0, min(SIGNS[sign[:-1]](self.read(target, now), self.amount(rest, now)), most))
        holder = self.holder(who, now) if self.is_of_a_figure(name) else getattr(now, who, None)
        if name in self.counters:
            self.values[name, holder] = value
        elif name in PURSE:
            self.sides[holder][PURSE[name]] = value
        elif name == "damage":
            self.damage[now.me] = value
        elif name == "extra_dice":
            self.extra[holder] = min(value, 10)
        else:
            figure = self.figure(*holder)
            can_faint = self.sides[holder[0]]["active"] == holder[1] and now.when != "knockout"
            least = 0 if can_faint or not figure["health"] else 1
            figure["health"] = max(least, min(value, self.full(figure["rank"])))

    def obey(self, verb, who, rest, now):
        if verb == "win":
            ends = {"everyone": [0, 1], "nobody": [], "me": [now.me], "them": [now.them]}
            raise Won([now.it[0]] if who == "it" else ends[who])
        if verb == "miss":
            self.missed.add(getattr(now, who))
        elif verb == "recruit":
            side = self.sides[getattr(now, who)]
            if len(side["figures"]) < self.rules["limits"]["squad"]:
                self.add_figure(side, rest[0])
        elif (figure := self.figure(*(holder := self.holder(who, now))))["health"]:
            if verb == "promote":
                figure.update(rank=rest[0], health=self.full(rest[0]))
            elif self.figure(holder[0])["health"]:
                self.sides[holder[0]]["active"] = holder[1]
