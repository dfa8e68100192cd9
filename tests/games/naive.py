"""Both games written again from their rules, slowly and plainly, sharing no code with the engines.

Each model is a generator. It yields the legal moves and the position, is sent the move that was
made, and returns the winners and the final scores.
"""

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


class Warriors:
    SCORES = ("gold", "winnings", "battles_won", "knockout_points")

    def __init__(self, rules, seats, first, clockwise):
        self.rules, self.ranks, self.play = rules, rules["ranks"], rules["rules"]
        self.battle, self.round, self.lead = 1, 1, first
        self.sides = [self.new_side(), self.new_side()]
        self.survivors = [None, None]

    def new_side(self):
        setup = self.rules["setup"]
        side = dict.fromkeys(self.SCORES, 0) | {"figures": [], "active": None}
        side |= {key: setup[key] for key in ("reserve", "tokens", "tribute", "gold")}
        for _ in range(setup["squad"]):
            self.add_figure(side)
        return side

    def add_figure(self, side):
        number = max((figure["number"] for figure in side["figures"]), default=0) + 1
        health = self.ranks["basic"]["health"]
        side["figures"].append({"number": number, "rank": "basic", "health": health})

    def ask(self, seat, awaiting, moves):
        place = {"battle": self.battle, "round": self.round, "lead": self.lead}
        return moves, place | {"seat": seat, "awaiting": awaiting, "sides": self.sides}

    def gain(self, side, key, amount):
        side[key] = min(side[key] + amount, self.rules["limits"][key])

    def order(self):
        return [(seat, self.sides[seat]) for seat in (self.lead, 1 - self.lead)]

    def run(self):
        while True:
            yield from self.fight_round()
            self.lead, self.round = 1 - self.lead, self.round + 1
            standing = [any(f["health"] for f in side["figures"]) for side in self.sides]
            if not all(standing):
                self.end_battle(standing)
                richest = max(side["winnings"] for side in self.sides)
                progress = {"battles": self.battle, "winnings": richest}[self.play["end"]]
                if progress >= self.play[self.play["end"]]:
                    break
                self.battle, self.round = self.battle + 1, 1
            for seat, side in self.order():
                yield from self.camp(seat, side, between_battles=not all(standing))
        key = {"battles": "battles_won", "gold": "gold", "knockouts": "knockout_points"}
        winners = best([side[key[self.play["victory"]]] for side in self.sides])
        return winners, {"sides": [{key: side[key] for key in self.SCORES} for side in self.sides]}

    def fight_round(self):
        fighters = {}
        for seat, side in self.order():
            picks = {f"pick {f['number']}": f for f in side["figures"] if f["health"]}
            if self.survivors[seat] and not self.play["swap_between_rounds"]:
                picks = {move: f for move, f in picks.items() if f is self.survivors[seat]}
            fighters[seat] = picks[(yield self.ask(seat, "pick", list(picks)))]
            side["active"] = fighters[seat]["number"]
        while all(figure["health"] for figure in fighters.values()):
            yield from self.turn(fighters)
        for seat, side in self.order():
            side["active"] = None
            self.survivors[seat] = fighters[seat] if fighters[seat]["health"] else None
            if not fighters[1 - seat]["health"]:
                self.gain(side, "tribute", self.rules["rewards"]["knockout_tribute"])
                side["knockout_points"] += self.ranks[fighters[1 - seat]["rank"]]["points"]

    def turn(self, fighters):
        boosted, hits = set(), {}
        for seat, side in self.order():
            price = self.ranks[fighters[seat]["rank"]].get("boost_tokens")
            if price is None or side["tokens"] < price:
                continue
            if (yield self.ask(seat, "declare", ["boost", "strike"])) == "boost":
                side["tokens"] -= price
                boosted.add(seat)
        for seat, _ in self.order():
            rank = self.ranks[fighters[seat]["rank"]]
            faces = [int(face) for face in (yield self.ask(seat, "roll", ["roll"])).split()[1:]]
            multiplier = faces.pop() if seat in boosted else 1
            extra = rank["boost_extra_dice"] if seat in boosted else 0
            assert len(faces) == rank["attack_dice"] + extra
            hits[seat] = sum(faces) * multiplier
        for seat, figure in fighters.items():
            figure["health"] = max(0, figure["health"] - hits[1 - seat])

    def end_battle(self, standing):
        rewards = self.rules["rewards"]
        self.survivors = [None, None]
        for side, won in zip(self.sides, standing, strict=True):
            gold = rewards["winner_gold" if won else "loser_gold"]
            self.gain(side, "gold", gold)
            self.gain(side, "tokens", rewards["battle_tokens"] + won * rewards["winner_tokens"])
            side["winnings"] += gold
            side["battles_won"] += won
            if not self.play["recruits_stay"]:
                del side["figures"][self.rules["setup"]["squad"] :]
            for figure in side["figures"]:
                figure["health"] = self.ranks[figure["rank"]]["health"]

    def offers(self, side, between_battles):
        ladder = ["basic", "upgraded", "superb"][: 2 + self.ranks["superb"]["enabled"]]
        offers = {}
        for figure in side["figures"]:
            for name in ladder[ladder.index(figure["rank"]) + 1 :]:
                spare = name == "upgraded" and side["reserve"] > 0
                gold = 0 if spare else self.ranks[name]["gold"]
                price = {"reserve": spare, "gold": gold, "tribute": self.ranks[name]["tribute"]}
                if figure["health"] == self.ranks[figure["rank"]]["health"]:
                    offers[f"promote {figure['number']} {name}"] = price
        if between_battles and len(side["figures"]) < self.rules["limits"]["squad"]:
            offers["recruit"] = {"gold": self.ranks["basic"]["gold"]}
        return {m: p for m, p in offers.items() if all(side[key] >= p[key] for key in p)}

    def camp(self, seat, side, between_battles):
        while offers := self.offers(side, between_battles):
            move = yield self.ask(seat, "camp", [*offers, "done"])
            if move == "done":
                return
            for key, amount in offers[move].items():
                side[key] -= amount
            if move == "recruit":
                self.add_figure(side)
            else:
                _, number, name = move.split()
                figure = next(f for f in side["figures"] if f["number"] == int(number))
                figure.update(rank=name, health=self.ranks[name]["health"])


MODELS = {"creep": Creep, "warriors": Warriors}
