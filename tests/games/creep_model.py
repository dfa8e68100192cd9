"""Creep & Grief written again from its rules, plainly, sharing no code with the engine."""

HEADINGS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def name_of(square):
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def best(scores):
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def explore(grid, creepers, start, steps, play):
    """Every square where a walk can end, and the fewest steps into each house."""
    ends, houses = set(), {}

    def step(here, last, taken):
        if taken and here != start and (taken == steps or not play["must_use_all_steps"]):
            ends.add(here)
        for heading in HEADINGS if taken < steps else ():
            if last and play["movement"] == "straight" and heading != last:
                continue
            if last and play["movement"] == "no-u-turn" and heading == (-last[0], -last[1]):
                continue
            there = (here[0] + heading[0], here[1] + heading[1])
            symbol = grid.get(there, "X")
            if symbol in "ABCD":
                houses[symbol] = min(houses.get(symbol, steps), taken + 1)
            elif symbol in ".sS" and (there == start or there not in creepers):
                step(there, heading, taken + 1)

    step(start, None, 0)
    return ends, houses


class Creep:
    def __init__(self, rules, seats, first, clockwise):
        rows = rules["board"]["map"].split()
        self.grid = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        letters = sorted(set(self.grid.values()) & set("ABCD"))
        self.letters = ["A", "C"] if (seats, len(letters)) == (2, 4) else letters[:seats]
        self.creepers = {square for square, symbol in self.grid.items() if symbol == "S"}
        self.all_creepers = rules["setup"]["creepers"]
        self.blocks = [rules["setup"]["blocks"]] * seats
        self.play = rules["rules"]
        self.first, self.direction = first, 1 if clockwise else -1
        self.seat, self.round, self.dice = first, 1, []

    def position(self, awaiting):
        return {
            "awaiting": awaiting,
            "seat": self.seat,
            "round": self.round,
            "dice": self.dice,
            "creepers": [
                name_of(square) for square in sorted(self.creepers, key=lambda s: s[::-1])
            ],
            "pile": self.all_creepers - len(self.creepers),
            "blocks": self.blocks,
        }

    def moves(self):
        """Each legal move's die, the square it leaves, the square it takes, and any attack."""
        free = [s for s, symbol in self.grid.items() if symbol in "sS" and s not in self.creepers]
        moves = {}
        for die in set(self.dice):
            if die == "C" and free and len(self.creepers) < self.all_creepers:
                moves |= {f"summon {name_of(square)}": (die, None, square, None) for square in free}
                continue
            steps = 1 if die == "C" else die
            for start in self.creepers:
                ends, houses = explore(self.grid, self.creepers, start, steps, self.play)
                for end in ends:
                    moves[f"walk {die} {name_of(start)} {name_of(end)}"] = (die, start, end, None)
                for seat, letter in enumerate(self.letters):
                    if letter in houses and seat != self.seat and self.blocks[seat]:
                        attack = (seat, steps - houses[letter])
                        moves[f"attack {die} {name_of(start)} {letter}"] = (
                            die,
                            start,
                            None,
                            attack,
                        )
        return moves

    def run(self):
        last_standing = self.play["end"] == "last-standing"
        while last_standing or self.round <= self.play["rounds"]:
            if self.blocks[self.seat] or self.play["blockless_keep_playing"] or not last_standing:
                yield from self.turn(last_standing)
            if last_standing and sum(map(bool, self.blocks)) == 1:
                break
            self.seat = (self.seat + self.direction) % len(self.blocks)
            self.round += self.seat == self.first
        return best(self.blocks), {"blocks": self.blocks}

    def turn(self, last_standing):
        self.dice = []
        roll = yield ["roll"], self.position("roll")
        self.dice = [face if face == "C" else int(face) for face in roll.split()[1:]]
        while moves := self.moves():
            die, leaves, takes, attack = moves[(yield list(moves), self.position("move"))]
            self.dice.remove(die)
            self.creepers = (self.creepers - {leaves} | {takes}) - {None}
            if attack:
                victim, spare = attack
                damage = int((yield ["roll"], self.position("damage")).split()[1])
                damage += spare if self.play["leftover_steps_add_damage"] else 0
                damage = min(damage, self.blocks[victim])
                self.blocks[victim] -= damage
                if self.blocks[self.seat] or not last_standing:
                    self.blocks[self.seat] += damage
                if last_standing and sum(map(bool, self.blocks)) == 1:
                    return
