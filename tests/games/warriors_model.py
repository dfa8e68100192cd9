"""Warriors written again from its rules, slowly and plainly, sharing no code with the engine."""


def best(scores):
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


class Warriors:
    SCORES = ("gold", "winnings", "battles_won", "knockout_points")

    def __init__(self, rules, seats, first, clockwise):
        self.rules, self.ranks, self.play = rules, rules["ranks"], rules["rules"]
        self.battle, self.round, self.lead = 1, 1, first
        self.sides = [self.new_side(1), self.new_side(2)]
        self.first_squads = [len(side["figures"]) for side in self.sides]
        self.survivors, self.faces = [None, None], {}

    def new_side(self, player):
        setup = self.rules["setup"] | self.rules["seat"].get(str(player), {})
        side = dict.fromkeys(self.SCORES, 0) | {"figures": [], "active": None}
        side |= {key: setup[key] for key in ("reserve", "tokens", "tribute", "gold")}
        ranks = list(setup["figures"]) or ["basic"] * setup["squad"]
        head_start = self.rules["head_start"]
        if head_start["seat"] == player:
            ranks += ["basic"] * head_start["figures"]
            side["tokens"] += head_start["tokens"]
            side["gold"] += head_start["gold"]
        for rank in ranks:
            self.add_figure(side, rank)
        return side

    def add_figure(self, side, rank):
        number = max((figure["number"] for figure in side["figures"]), default=0) + 1
        side["figures"].append({"number": number, "rank": rank, "health": self.full(rank)})

    def full(self, rank):
        return self.ranks[rank]["health"]

    def heal(self, figure, amount):
        figure["health"] = min(figure["health"] + amount, self.full(figure["rank"]))

    def ask(self, seat, awaiting, moves):
        place = {"battle": self.battle, "round": self.round, "lead": self.lead}
        return moves, place | {"seat": seat, "awaiting": awaiting, "sides": self.sides}

    def gain(self, side, key, amount):
        side[key] = min(side[key] + amount, self.rules["limits"][key])

    def order(self):
        return [(seat, self.sides[seat]) for seat in (self.lead, 1 - self.lead)]

    def run(self):
        if self.play["opening_camp"]:
            for seat, side in self.order():
                yield from self.camp(seat, side, between_battles=True)
        while True:
            yield from self.fight_round()
            standing = [any(f["health"] for f in side["figures"]) for side in self.sides]
            if not all(standing):
                yield from self.after_battle(standing)
                richest = max(side["winnings"] for side in self.sides)
                progress = {"battles": self.battle, "winnings": richest}[self.play["end"]]
                if progress >= self.play[self.play["end"]]:
                    break
                if self.stops_early():
                    break
                self.battle, self.round = self.battle + 1, 0
            self.lead, self.round = 1 - self.lead, self.round + 1
            for seat, side in self.order():
                yield from self.camp(seat, side, between_battles=not all(standing))
        key = {"battles": "battles_won", "gold": "gold", "knockouts": "knockout_points"}
        conditions = [self.play["victory"], *self.play["tie_break"]]
        winners = best([[side[key[name]] for name in conditions] for side in self.sides])
        return winners, {"sides": [{key: side[key] for key in self.SCORES} for side in self.sides]}

    def stops_early(self):
        if not self.play["stop_when_decided"]:
            return False
        lead = abs(self.sides[0]["battles_won"] - self.sides[1]["battles_won"])
        by_battles = self.play["end"] == self.play["victory"] == "battles"
        return by_battles and lead > self.play["battles"] - self.battle

    def fight_round(self):
        fighters = {}
        for seat, side in self.order():
            picks = {f"pick {f['number']}": f for f in side["figures"] if f["health"]}
            if self.survivors[seat] and not self.play["swap_between_rounds"]:
                picks = {move: f for move, f in picks.items() if f is self.survivors[seat]}
            fighters[seat] = picks[(yield self.ask(seat, "pick", list(picks)))]
            side["active"] = fighters[seat]["number"]
        while all(figure["health"] for figure in fighters.values()):
            yield from self.turn()
            fighters = self.fighters()
        self.reward(fighters)
        for side in self.sides:
            side["active"] = None

    def fighters(self):
        return {seat: side["figures"][side["active"] - 1] for seat, side in enumerate(self.sides)}

    def reward(self, fighters):
        survivors = []
        for seat, side in self.order():
            self.survivors[seat] = fighters[seat] if fighters[seat]["health"] else None
            if fighters[seat]["health"]:
                survivors.append(fighters[seat])
            else:
                self.gain(side, "tokens", self.rules["rewards"]["faint_tokens"])
            if not fighters[1 - seat]["health"]:
                self.gain(side, "tribute", self.rules["rewards"]["knockout_tribute"])
                side["knockout_points"] += self.ranks[fighters[1 - seat]["rank"]]["points"]
        if all(any(f["health"] for f in side["figures"]) for side in self.sides):
            for figure in survivors:
                self.heal(figure, self.rules["rewards"]["survivor_heal"])

    def turn(self):
        declared, hits = {}, {}
        for seat, side in self.order():
            declared[seat] = yield from self.declare(seat, side)
        for seat, side in self.order():
            hits[seat] = yield from self.throw(seat, side, declared[seat] == "boost")
        fighters = self.fighters()
        hits = self.arriving(fighters, declared, hits)
        for wave in self.waves(fighters):
            for seat in [seat for seat in wave if fighters[seat]["health"]]:
                target = fighters[1 - seat]
                target["health"] = max(0, target["health"] - hits[seat])

    def throw(self, seat, side, boosted):
        rank = self.ranks[self.fighters()[seat]["rank"]]
        hit = yield from self.attack(seat, rank, boosted)
        price = self.rules["actions"]["reroll"]["tokens"]
        can_pay = price >= 1 and side["tokens"] >= price
        if can_pay and (yield self.ask(seat, "decide", ["keep", "reroll"])) == "reroll":
            side["tokens"] -= price
            hit = yield from self.attack(seat, rank, boosted)
        return hit

    def declare(self, seat, side):
        figure, actions = self.fighters()[seat], self.rules["actions"]
        rank = self.ranks[figure["rank"]]
        prices = {"guard": actions["guard"]["tokens"]}
        if figure["health"] < rank["health"]:
            prices["heal"] = actions["heal"]["tokens"]
        for other in side["figures"]:
            if other["health"] and other is not figure:
                prices[f"swap {other['number']}"] = actions["swap"]["tokens"]
        prices = {move: price for move, price in prices.items() if price >= 1}
        if rank["can_boost"] and not self.banned("boost", seat):
            prices["boost"] = rank["boost_tokens"]
        uses = self.uses("declare", seat)
        legal = [*uses, *(move for move, price in prices.items() if price <= side["tokens"])]
        move = (yield self.ask(seat, "declare", [*legal, "strike"])) if legal else "strike"
        side["tokens"] -= prices.get(move, 0)
        yield from uses.get(move, ())
        if move == "heal":
            self.heal(figure, actions["heal"]["amount"])
        if move.startswith("swap"):
            side["active"] = int(move.split()[1])
        return move

    def roll(self, seat):
        return [int(face) for face in (yield self.ask(seat, "roll", ["roll"])).split()[1:]]

    def attack(self, seat, rank, boosted):
        faces = yield from self.roll(seat)
        multiplier = faces.pop() if boosted else 1
        extra = self.extra_dice(seat) + (rank["boost_extra_dice"] if boosted else 0)
        assert len(faces) == rank["attack_dice"] + extra
        if earned := [face for face in faces if face in self.rules["dice"]["explode_on"]]:
            more = yield from self.roll(seat)
            assert len(more) == len(earned)
            faces += more
        assert set(faces) <= set(rank.get("attack_faces", self.rules["dice"]["attack_faces"]))
        self.faces[seat] = faces
        return sum(faces) * multiplier

    def arriving(self, fighters, declared, hits):
        ranks = {seat: self.ranks[figure["rank"]] for seat, figure in fighters.items()}
        for seat in hits:
            if hits[seat] > 0:
                hits[seat] += ranks[seat]["bonus_against"].get(fighters[1 - seat]["rank"], 0)
        if self.play["blows"] == "higher":
            hits = {seat: hit if hit > hits[1 - seat] else 0 for seat, hit in hits.items()}
        for seat in hits:
            guard = self.rules["actions"]["guard"]["amount"] if declared[1 - seat] == "guard" else 0
            hits[seat] = max(0, hits[seat] - ranks[1 - seat]["armour"] - guard)
        return hits

    def waves(self, fighters):
        quick = [seat for seat, f in fighters.items() if self.ranks[f["rank"]]["strikes_first"]]
        if len(quick) == 1:
            return [[quick[0]], [1 - quick[0]]]
        return [[self.lead], [1 - self.lead]] if self.play["blows"] == "lead-first" else [[0, 1]]

    # What twists add to

    def banned(self, move, seat):
        return False

    def uses(self, when, seat):
        return {}

    def extra_dice(self, seat):
        return 0

    def after_battle(self, standing):
        yield from self.end_battle(standing) or ()

    def end_battle(self, standing):
        rewards = self.rules["rewards"]
        self.survivors = [None, None]
        for side, won, size in zip(self.sides, standing, self.first_squads, strict=True):
            gold = rewards["winner_gold" if won else "loser_gold"]
            self.gain(side, "gold", gold)
            self.gain(side, "tokens", rewards["battle_tokens"] + won * rewards["winner_tokens"])
            if not won:
                self.gain(side, "tokens", rewards["loser_tokens"])
                self.gain(side, "tribute", rewards["loser_tribute"])
            side["winnings"] += gold
            side["battles_won"] += won
            if not self.play["recruits_stay"]:
                del side["figures"][size:]
            for figure in side["figures"]:
                figure["health"] = self.ranks[figure["rank"]]["health"]

    def offers(self, side, between_battles):
        offers = {}
        has_room = between_battles and len(side["figures"]) < self.rules["limits"]["squad"]
        for name, rank in self.ranks.items():
            if not rank["enabled"]:
                continue
            price = {"gold": rank["gold"], "tribute": rank["tribute"]}
            if rank["recruitable"] and has_room:
                offers["recruit" if name == "basic" else f"recruit {name}"] = price
            if name == "upgraded" and side["reserve"]:
                price = {"reserve": 1, "tribute": rank["tribute"]}
            for figure in side["figures"]:
                unhurt = figure["health"] == self.full(figure["rank"])
                if unhurt and figure["rank"] in rank["promoted_from"]:
                    offers[f"promote {figure['number']} {name}"] = price
        return {m: p for m, p in offers.items() if all(side[key] >= p[key] for key in p)}

    def camp(self, seat, side, between_battles):
        while offers := self.offers(side, between_battles) | self.uses("camp", seat):
            move = yield self.ask(seat, "camp", [*offers, "done"])
            if move == "done":
                return
            if move.startswith("use"):
                yield from offers[move]
                continue
            for key, amount in offers[move].items():
                side[key] -= amount
            if move.startswith("recruit"):
                self.add_figure(side, move.partition(" ")[2] or "basic")
            else:
                _, number, name = move.split()
                figure = next(f for f in side["figures"] if f["number"] == int(number))
                figure.update(rank=name, health=self.ranks[name]["health"])
