"""Creep & Grief's twists written again from their rules, plainly, sharing no code with the engine.

It reads conditions and effects only as `random_twists` spaces them.
"""

from collections import Counter
from types import SimpleNamespace

from tests.games.creep_model import CORNERS, SIDES, Creep, GameOver, name_of
from tests.twists.runner_model import SIGNS, RunsTwists


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def face_of(word):
    return "C" if word in "cC" else int(word)


class TwistedCreep(RunsTwists, Creep):
    def __init__(self, rules, seats, first, clockwise):
        super().__init__(rules, seats, first, clockwise)
        self.twists, self.cards, self.counters = rules["twists"], rules["cards"], rules["counters"]
        self.symbols = {"ground": "."} | {n: k["symbol"] for n, k in rules["squares"].items()}
        self.drawn_map = dict(self.map)
        self.squares = [square for square, symbol in self.map.items() if symbol not in "X#ABCDEF"]
        self.values = {}
        """By counter and by seat, square or None, those that have been set."""
        self.used, self.decks, self.showing, self.winners = set(), {}, {}, None
        self.again = self.is_extra = False

    def position(self, awaiting):
        holders = {
            "table": {None: ""},
            "player": {seat: f" {seat + 1}" for seat in self.order},
            "creeper": {square: f" {name_of(square)}" for square in self.creepers},
        }
        counters = {
            name + label: value
            for name, counter in self.counters.items()
            for holder, label in holders[counter.get("on", "player")].items()
            if (value := self.count(name, holder))
        }
        names = {symbol: name for name, symbol in self.symbols.items()}
        painted = {name_of(s): names[c] for s, c in self.map.items() if c != self.drawn_map[s]}
        return super().position(awaiting) | {"counters": counters, "painted": painted}

    def count(self, name, holder):
        return self.values.get((name, holder), self.counters[name].get("start", 0))

    def lift(self, square):
        """Take a creeper off the board, and give its charge and counters."""
        held = {name: self.values.pop((name, at)) for name, at in [*self.values] if at == square}
        return self.creepers.pop(square), held

    def put(self, square, charge, held):
        self.creepers[square] = charge
        self.values |= {(name, square): value for name, value in held.items()}

    # The course of the game

    def run(self):
        counts, usual = self.rules["dice"]["opening_counts"], self.rules["dice"]["action_count"]
        skips_flat = self.last_standing and not self.play["blockless_keep_playing"]
        try:
            yield from self.event("start")
            yield from self.event("round")
            place = 0
            while True:
                self.is_extra = False
                yield from self.turn(counts[place] if self.round == 1 and counts[place:] else usual)
                if self.again:
                    self.again, self.is_extra = False, True
                    yield from self.turn(usual)
                was, self.is_extra = self.round, False
                while True:
                    place = (place + 1) % len(self.order)
                    self.seat, self.round = self.order[place], self.round + (place == 0)
                    if self.blocks[self.seat] or not skips_flat:
                        break
                if self.round > was:
                    if not self.last_standing and self.round > self.play["rounds"]:
                        raise GameOver
                    self.renew("round")
                    yield from self.event("round")
        except GameOver:
            pass
        totals = self.totals()
        best = [team for team, n in zip(self.teams, totals, strict=True) if n == max(totals)]
        teams = best if self.winners is None else [t for t in self.teams if {*t} & self.winners]
        return sorted(seat for team in teams for seat in team), {"blocks": self.blocks}

    def renew(self, period):
        self.used = {each for each in self.used if self.twists[each[0]]["once"] != period}
        for name, holder in [*self.values]:
            if self.counters[name].get("lasts") == period:
                del self.values[name, holder]

    def look_at_endings(self):
        totals = self.totals()
        if self.last_standing and sum(map(bool, totals)) <= 1:
            raise GameOver
        if 0 < self.play["target_blocks"] <= max(totals):
            raise GameOver

    def turn(self, count):
        self.rerolls, self.added = self.actions["reroll"]["per_turn"], 0
        now = yield from self.event("turn", dice=count)
        self.dice = yield from self.roll("roll", now.dice)
        if 2 <= self.rules["dice"]["again_on_matching"] <= max(Counter(self.dice).values()):
            self.again = not self.is_extra
        yield from self.event("rolled")
        while (moves := self.moves()) and any(die for die, *_ in moves.values()):
            die, act, *details = moves[(yield list(moves), self.position("move"))]
            if die:
                self.dice.remove(die)
            yield from act(*details) or ()
            self.look_at_endings()
        yield from self.event("turn-end")
        self.dice = []
        self.renew("turn")

    def moves(self):
        moves = {move: how for move, how in super().moves().items() if not self.banned(*how)}
        for move, (die, act, *details) in moves.items():
            if act in (self.walk, self.attack):
                moves[move] = (die, act, *details, 1 if die == "C" else die)
        for name, twist in self.twists.items():
            for die in twist.get("spend", [None]) if twist.get("when") == "action" else ():
                now = self.moment(steps=1 if die == "C" else die)
                if die in (None, *self.dice) and (found := self.candidates(name, twist, now)):
                    move = f"use {name} {die}" if die else f"use {name}"
                    moves[move] = (die, self.carry_out, name, twist, now, found)
        return moves

    def banned(self, die, act, *details):
        steps = 1 if die == "C" else die
        moments = {}
        if act == self.attack:
            moments = {"attack": self.moment(here=details[0], them=details[1], steps=steps)}
        if act == self.walk:
            moments["walk"] = self.moment(here=details[0], steps=steps)
            moments["land"] = self.moment(here=details[1])
        return any(
            twist.get("forbid") in moments and self.holds(twist, moments[twist["forbid"]])
            for twist in self.twists.values()
        )

    def summon(self, square):
        super().summon(square)
        yield from self.event("summon", here=square)

    def walk(self, start, end, steps):
        charge, held = self.lift(start)
        others, self.creepers[start] = {*self.creepers}, charge
        super().walk(start, end)
        for end in {*self.creepers} - others:
            self.put(end, self.creepers[end], held)
        yield from self.event("walk", here=end, steps=steps)

    def attack(self, start, victim, spare, steps):
        charge, held = self.lift(start)
        (roll,) = yield from self.roll("damage")
        damage = roll + charge + spare * self.play["leftover_steps_add_damage"]
        if self.rules["dice"]["defence_faces"]:
            damage = max(0, damage - sum((yield from self.roll("defence", seat=victim))))
        facts = {"here": start, "them": victim, "steps": steps, "roll": roll, "had": (charge, held)}
        now = yield from self.event("attack", damage=damage, **facts)
        damage = min(now.damage, self.blocks[victim])
        self.blocks[victim] -= damage
        if self.play["steal"] and not self.is_out():
            self.blocks[self.seat] += damage
        yield from self.event("hit", damage=damage, **facts)

    # Running twists

    def moment(self, **facts):
        return SimpleNamespace(**{"me": self.seat, "here": None, "had": None, "dies": {}} | facts)

    def event(self, when, **facts):
        now = self.moment(**facts)
        for name, twist in self.twists.items():
            if twist.get("when") == when:
                now.here = facts.get("here")
                yield from self.offer(name, twist, now)
        if when != "attack":
            self.look_at_endings()
        return now

    def candidates(self, name, twist, now):
        payer = getattr(now, twist.get("by", "me"))
        if "once" in twist and (name, payer) in self.used:
            return []
        if any(self.of_player(payer, [what], now) < n for what, n in twist.get("cost", {}).items()):
            return []
        (team,) = (team for team in self.teams if now.me in team)
        things = {
            "": [None],
            "player": sorted(self.order),
            "rival": sorted({*self.order} - {*team}),
            "creeper": [square for square in self.squares if square in self.creepers],
            "square": self.squares,
        }[twist.get("for", "").partition(" ")[2]]
        return [now.it for now.it in things if self.holds(twist, now)]

    def carry_out(self, name, twist, now, found):
        by, how = twist.get("by", "me"), twist.get("for", "each").split()[0]
        payer = getattr(now, by)
        for what, price in twist.get("cost", {}).items():
            self.do(f"{by}.{what} -= {price}", now)
        if "once" in twist:
            self.used.add((name, payer))
        if how != "each":
            named = {self.letters[it] if isinstance(it, int) else name_of(it): it for it in found}
            choices = [f"choose {label}" for label in named] if how == "chosen" else ["roll"]
            found = [named[(yield from self.wait(payer, choices))]]
        for now.it in found:
            if "die" in twist:
                now.dies[payer] = int((yield from self.wait(payer, ["roll"])))
                if now.dies[payer] not in twist.get("needs", twist["die"]):
                    continue
            for effect in twist.get("do", ()):
                self.do(effect, now)
            if deck := twist.get("draw"):
                if not self.decks.get(deck):
                    cards = {
                        n: c.get("copies", 1) for n, c in self.cards.items() if c["deck"] == deck
                    }
                    self.decks[deck] = [*Counter(cards).elements()]
                card = self.showing[deck] = yield from self.wait(payer, ["roll"])
                self.decks[deck].remove(card)
                here = now.here
                yield from self.offer(card, self.cards[card], now)
                now.here = here

    # Readings

    def away(self, square, seat):
        return min(apart(square, s) for s, c in self.map.items() if c == self.letters[seat])

    def house(self, square, now):
        at = self.order.index(now.me) + 1
        order = self.order[at:] + self.order[:at]
        standing = [seat for seat in order if self.blocks[seat]] or order
        return min(standing, key=lambda seat: self.away(square, seat))

    def subject(self, text, now):
        """A seat, a square or None, and the words after it."""
        first, *rest = text.split(".")
        if first not in ("me", "them", "it", "here"):
            return None, [first, *rest]
        thing = getattr(now, first)
        return (self.house(thing, now), rest[1:]) if rest[:1] == ["house"] else (thing, rest)

    def read(self, text, now):
        thing, words = self.subject(text, now)
        if thing is None:
            return self.of_table(words, now)
        if isinstance(thing, int):
            return self.of_player(thing, words, now)
        if words[0] != "charge" and words[0] not in self.counters:
            return self.of_square(thing, words, now)
        if text.startswith("here") and now.had:
            start = self.counters.get(words[0], {}).get("start", 0)
            return now.had[0] if words[0] == "charge" else now.had[1].get(words[0], start)
        if thing not in self.creepers:
            return 0
        return self.creepers[thing] if words[0] == "charge" else self.count(words[0], thing)

    def of_table(self, words, now):
        match words:
            case ["faces", face]:
                return self.dice.count(face_of(face))
            case ["showing", card]:
                return card in self.showing.values()
            case [name] if name in self.counters:
                return self.count(name, None)
        readings = {
            "round": self.round,
            "players": len(self.order),
            "standing": sum(map(bool, self.blocks)),
            "most": max(self.blocks),
            "fewest": min(self.blocks),
            "creepers": len(self.creepers),
            "total": sum(die for die in self.dice if die != "C"),
            "matching": max(Counter(self.dice).values(), default=0),
        }
        return (readings | vars(now))[words[0]]

    def of_player(self, seat, words, now):
        blocks, others = self.blocks[seat], self.blocks[:seat] + self.blocks[seat + 1 :]
        readings = {
            "blocks": blocks,
            "full": self.sizes[seat],
            "seat": seat + 1,
            "leading": blocks > max(others),
            "last": blocks < min(others),
            "die": now.dies.get(seat, 0),
        }
        return readings[words[0]] if words[0] in readings else self.count(words[0], seat)

    def of_square(self, square, words, now):
        (x, y), (right, bottom) = square, max(self.map)
        around = [(x + dx, y + dy) for dx, dy in SIDES + CORNERS]
        match words:
            case ["creeper"]:
                return square in self.creepers
            case ["spawn"]:
                return self.map[square] in "sS"
            case ["on", kind]:
                return self.map[square] == self.symbols[kind]
            case ["near", "creeper"]:
                return sum(each in self.creepers for each in around)
            case ["near", kind]:
                return sum(self.map.get(each) == self.symbols[kind] for each in around)
            case ["from", "edge"]:
                return min(x, y, right - x, bottom - y)
            case ["from", "here"]:
                return apart(square, now.here)
            case ["from", "house"]:
                return self.away(square, self.house(square, now))
            case ["from", who]:
                return self.away(square, getattr(now, who))

    # Effects

    def is_free(self, square):
        return self.grid.get(square, "X") not in "X#ABCDEF" and square not in self.creepers

    def do(self, effect, now):
        first, *rest = effect.split()
        if not rest or not rest[0].endswith("="):
            self.obey(first, rest, now)
            return
        thing, (name,) = self.subject(first, now)
        value = SIGNS[rest[0][:-1]](self.read(first, now), self.amount(rest[1:], now))
        value = max(0, min(value, self.counters.get(name, {}).get("most", 9999)))
        if isinstance(thing, tuple) and thing not in self.creepers:
            pass
        elif name in self.counters:
            self.values[name, thing] = value
        elif name == "charge":
            self.creepers[thing] = value
        elif name != "blocks":
            setattr(now, name, max(1, min(value, 12)) if name == "dice" else value)
        elif rest[0] == "=" or self.blocks[thing] or not self.last_standing:
            self.blocks[thing] = value

    def obey(self, verb, words, now):
        square = getattr(now, words[0], None) if words else None
        match verb:
            case "win":
                named = {"everyone": {*self.order}, "nobody": set()}
                self.winners = named.get(words[0], {self.subject(words[0], now)[0]})
                raise GameOver
            case "summon" if self.is_free(square) and self.pile():
                self.creepers[square] = 0
            case "remove" if square in self.creepers:
                self.lift(square)
            case "move" if square in self.creepers and self.is_free(getattr(now, words[1])):
                self.put(getattr(now, words[1]), *self.lift(square))
            case "advance" if square in self.creepers:
                house = self.house(square, now)
                for step in [(square[0] + dx, square[1] + dy) for dx, dy in SIDES]:
                    if self.is_free(step) and self.away(step, house) < self.away(square, house):
                        self.put(step, *self.lift(square))
                        setattr(now, words[0], step)
                        break
            case "paint":
                old, new = self.map[square], self.symbols[words[1]]
                is_fixed = old in "sS" or "portal" in (self.effect_of(old), self.effect_of(new))
                if not is_fixed and not (self.effect_of(new) == "wall" and square in self.creepers):
                    self.map[square] = new
                    self.taken.discard(square)
                    self.build_walls()
            case "add" if max(len(self.dice), self.added) < 12:
                self.dice, self.added = [*self.dice, face_of(words[0])], self.added + 1
            case "stop":
                self.dice = []
            case "again":
                self.again = not self.is_extra
