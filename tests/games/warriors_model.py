"""Warriors written again from its rules, slowly and plainly, sharing no code with the engine."""


def best(scores):
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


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
