"""Creep & Grief written again from its rules, plainly, sharing no code with the engine."""

from collections import Counter

SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class GameOver(Exception):
    pass


def name_of(square):
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def names_of(squares):
    return [name_of(square) for square in sorted(squares, key=lambda square: square[::-1])]


def explore(grid, creepers, start, steps, play):
    """Every square where a walk can end, and the fewest steps that are allowed into each house."""
    ends, houses, seen = set(), {}, set()

    def step(here, last, taken):
        if (here, last, taken) in seen:
            return
        seen.add((here, last, taken))
        if here not in creepers and (taken == steps or not play["must_use_all_steps"]):
            ends.add(here)
        for heading in SIDES + CORNERS * play["diagonals"] if taken < steps else ():
            if last and play["movement"] == "straight" and heading != last:
                continue
            if last and play["movement"] == "no-u-turn" and heading == (-last[0], -last[1]):
                continue
            there = (here[0] + heading[0], here[1] + heading[1])
            symbol = grid.get(there, "X")
            if symbol in "ABCDEF":
                if taken + 1 == steps or not play["exact_attack"]:
                    houses[symbol] = min(houses.get(symbol, steps), taken + 1)
            elif symbol not in "X#" and (play["jump"] or there == start or there not in creepers):
                step(there, heading, taken + 1)

    step(start, None, 0)
    return ends, houses


class Creep:
    def __init__(self, rules, seats, first, clockwise):
        rows = rules["board"]["map"].split()
        self.grid = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        letters = sorted(set(self.grid.values()) & set("ABCDEF"))
        self.letters = letters[:seats]
        if (seats, len(letters)) == (2, 4):
            self.letters = ["A", "C"] if {"A", "C"} < set(letters) else [letters[0], letters[2]]
        self.creepers = {square: 0 for square, symbol in self.grid.items() if symbol == "S"}
        """Each creeper's charge."""
        self.taken = set()
        self.rules, self.play, self.actions = rules, rules["rules"], rules["actions"]
        self.kinds = {kind["symbol"]: kind for kind in rules["squares"].values()}
        self.map = dict(self.grid)
        self.build_walls()
        self.sizes = [
            (rules["setup"] | rules["seat"].get(str(seat), {}))["blocks"]
            + (rules["head_start"]["blocks"] if rules["head_start"]["seat"] == seat else 0)
            for seat in range(1, seats + 1)
        ]
        self.blocks = self.sizes.copy()
        teams = self.play["teams"] or [[seat + 1] for seat in range(seats)]
        self.teams = [[seat - 1 for seat in team] for team in teams]
        self.last_standing = self.play["end"] == "last-standing"
        self.order = [(first + place * (1 if clockwise else -1)) % seats for place in range(seats)]
        self.seat, self.round, self.dice, self.rerolls = first, 1, [], 0

    def effect_of(self, symbol):
        return self.kinds.get(symbol, {}).get("effect")

    def build_walls(self):
        self.grid = {s: "X" if self.effect_of(c) == "wall" else c for s, c in self.map.items()}

    def position(self, awaiting):
        charges = {name_of(square): charge for square, charge in self.creepers.items() if charge}
        return {
            "awaiting": awaiting,
            "seat": self.seat,
            "round": self.round,
            "dice": self.dice,
            "creepers": names_of(self.creepers),
            "pile": self.pile(),
            "blocks": self.blocks,
        } | ({"charges": charges, "taken": names_of(self.taken)} if self.kinds else {})

    def pile(self):
        return self.rules["setup"]["creepers"] - len(self.creepers)

    def is_out(self):
        return self.last_standing and not self.blocks[self.seat]

    def totals(self):
        return [sum(self.blocks[seat] for seat in team) for team in self.teams]

    def run(self):
        counts = self.rules["dice"]["opening_counts"]
        try:
            while self.last_standing or self.round <= self.play["rounds"]:
                for place, seat in enumerate(self.order):
                    self.seat = seat
                    if self.is_out() and not self.play["blockless_keep_playing"]:
                        continue
                    usual = self.rules["dice"]["action_count"]
                    is_listed = self.round == 1 and place < len(counts)
                    matching = yield from self.turn(counts[place] if is_listed else usual)
                    if 2 <= self.rules["dice"]["again_on_matching"] <= matching:
                        yield from self.turn(usual)
                self.round += 1
        except GameOver:
            pass
        totals = self.totals()
        best = [
            team for team, total in zip(self.teams, totals, strict=True) if total == max(totals)
        ]
        return sorted(seat for team in best for seat in team), {"blocks": self.blocks}

    def roll(self, awaiting, count=1, **changes):
        faces = (yield ["roll"], self.position(awaiting) | changes).split()[1:]
        assert len(faces) == count
        return [face if face == "C" else int(face) for face in faces]

    def turn(self, count):
        """Gives the most equal faces that were first rolled."""
        self.dice, self.rerolls = [], self.actions["reroll"]["per_turn"]
        self.dice = yield from self.roll("roll", count)
        matching = max(Counter(self.dice).values())
        while moves := self.moves():
            die, act, *details = moves[(yield list(moves), self.position("move"))]
            self.dice.remove(die)
            yield from act(*details) or ()
            totals = self.totals()
            if self.last_standing and sum(map(bool, totals)) == 1:
                raise GameOver
            if self.play["target_blocks"] and max(totals) >= self.play["target_blocks"]:
                raise GameOver
        return matching

    def moves(self):
        """Each legal move's die, what it does, and with what."""
        free = [s for s, symbol in self.grid.items() if symbol in "sS" and s not in self.creepers]
        (team,) = (team for team in self.teams if self.seat in team)
        needs_repair = self.blocks[self.seat] < self.sizes[self.seat] and not self.is_out()
        moves = {}
        for die in set(self.dice):
            if self.rerolls:
                moves[f"reroll {die}"] = (die, self.reroll)
            if needs_repair and die in self.actions["repair"]["faces"]:
                moves[f"repair {die}"] = (die, self.repair)
            if die == "C" and free and self.pile():
                moves |= {f"summon {name_of(end)}": (die, self.summon, end) for end in free}
                continue
            steps = 1 if die == "C" else die
            for start in self.creepers:
                ends, houses = explore(self.grid, self.creepers, start, steps, self.play)
                for end in ends:
                    moves[f"walk {die} {name_of(start)} {name_of(end)}"] = (
                        die,
                        self.walk,
                        start,
                        end,
                    )
                for seat, letter in enumerate(self.letters):
                    if letter in houses and seat not in team and self.blocks[seat]:
                        attack = (die, self.attack, start, seat, steps - houses[letter])
                        moves[f"attack {die} {name_of(start)} {letter}"] = attack
        return moves

    def reroll(self):
        self.rerolls -= 1
        self.dice += yield from self.roll("reroll")

    def repair(self):
        repaired = self.blocks[self.seat] + self.actions["repair"]["blocks"]
        self.blocks[self.seat] = min(repaired, self.sizes[self.seat])

    def summon(self, square):
        self.creepers[square] = 0

    def walk(self, start, end):
        charge = self.creepers.pop(start)
        kind = self.kinds.get(self.grid[end], {"effect": None})
        if kind["effect"] == "sink":
            return
        if kind["effect"] == "charge":
            charge = kind["amount"]
        if kind["effect"] == "portal":
            (other,) = (
                s for s, symbol in self.grid.items() if symbol == kind["symbol"] and s != end
            )
            end = end if other in self.creepers else other
        if kind["effect"] == "treasure" and end not in self.taken:
            self.taken.add(end)
            self.blocks[self.seat] += 0 if self.is_out() else kind["amount"]
        self.creepers[end] = charge

    def attack(self, start, victim, spare):
        damage = self.creepers.pop(start) + (spare if self.play["leftover_steps_add_damage"] else 0)
        damage += sum((yield from self.roll("damage")))
        if self.rules["dice"]["defence_faces"]:
            damage -= sum((yield from self.roll("defence", seat=victim)))
        damage = min(max(0, damage), self.blocks[victim])
        self.blocks[victim] -= damage
        if self.play["steal"] and not self.is_out():
            self.blocks[self.seat] += damage
