"""Running totals of many games, whose size does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import factorial

from brick_tui.lab.playout import Playout, measures_of
from brick_tui.lab.statistics import Sums
from brick_tui.twists import Acts, twists_of

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
FIRST_TEAM_WINS = "first_team_wins"
CUT_SHORT = "cut_short"
EVERYONE_WINS, NOBODY_WINS = "everyone_wins", "nobody_wins"


def wins_key(who: str, index: int) -> str:
    """For a "player" or a "team", by its index from 0."""
    return f"{who}_{index + 1}_wins"


def acts_key(acts: Acts) -> str:
    return f"{'card' if acts.is_card else 'twist'}_{acts.key}"


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.moves = 0
        self.side_moves = 0
        self.lengths: Counter[int] = Counter()
        """How many finished games took each number of turns."""
        self.endings: Counter[tuple[int, ...]] = Counter()
        """How many finished games had each list of winners."""
        self.open_games = 0
        """Finished games in which somebody was behind at halfway, and could still win."""
        self.sums: defaultdict[str, Sums] = defaultdict(Sums)
        """By the measure's key."""

    @property
    def unfinished(self) -> int:
        return self.games - self.lengths.total()

    @property
    def won_together(self) -> int:
        return self.sums[EVERYONE_WINS].part

    @property
    def is_shared(self) -> bool:
        """Whether games finished, and every one was won by everyone or by nobody."""
        return 0 < self.lengths.total() == self.won_together + self.endings[()]

    def add(self, number: int, game: Playout) -> None:
        engine, outcome, winners, sums = game.engine, game.outcome, game.winners, self.sums
        self.games += 1
        self.moves += game.moves
        sums["unfinished"].add(number, not outcome)
        for seat in range(engine.seats):
            sums[wins_key("player", seat)].add(number, *_share(game, winners, [seat]))
        if len(teams := engine.teams) < engine.seats:
            for index, team in enumerate(teams):
                sums[wins_key("team", index)].add(number, *_share(game, winners, team))
        if measures_of(engine).loses_dice(engine) and game.turns:
            rolled = sum([len(engine.dice_due(turn)) for turn in game.turns])
            sums["lost_dice"].add(number, game.dice_lost, rolled)
        if game.weighs_choices:
            sums["choices"].add(number, game.real_choices, game.moves)
        if engine.twisted:
            sums[EVERYONE_WINS].add(number, bool(outcome and outcome.together))
            sums[NOBODY_WINS].add(number, bool(outcome and not winners))
            for acts in twists_of(engine).acted(game.state, game.bans):
                sums[acts_key(acts)].add(number, acts.times)
        if outcome:
            self._add_finished(number, game)
        if _is_contested(game):
            self._add_contest(number, game, winners)

    def _add_finished(self, number: int, game: Playout) -> None:
        engine, turns, sums = game.engine, len(game.turns), self.sums
        self.lengths[turns] += 1
        self.endings[tuple(game.winners)] += 1
        sums["turns"].add(number, turns)
        sums[CUT_SHORT].add(number, len(game.movers) < engine.seats)
        for noun, amount in measures_of(engine).counts(engine, game.verbs, game.state).items():
            sums[noun].add(number, amount)

    def _add_contest(self, number: int, game: Playout, winners: list[int]) -> None:
        engine, sums = game.engine, self.sums
        measures, teams = measures_of(engine), engine.teams
        winning = [team for team in teams if not set(team).isdisjoint(winners)]
        sums["ties"].add(number, len(winning) > 1)
        halfway = game.turns[len(game.turns) // 2] if game.turns else game.state
        scores = engine.scores(halfway)
        totals = {team: sum([scores[seat] for seat in team]) for team in teams}
        behind = [team for team in teams if totals[team] < max(totals.values())]
        came_back = len(winning) == 1 and winning[0] in behind
        sums["comebacks"].add(number, came_back)
        self.open_games += came_back or any(
            measures.could_overtake(engine, halfway, seat) for team in behind for seat in team
        )
        for place in range(engine.seats):
            seat = (engine.first + place) % engine.seats
            sums[f"{PLACES[place]}_wins"].add(number, *_share(game, winners, [seat]))
        if len(teams) < engine.seats:
            opening = teams[engine.side_of(engine.first)]
            sums[FIRST_TEAM_WINS].add(number, *_share(game, winners, opening))

    def add_side_matches(self, number: int, games: Sequence[Playout]) -> None:
        """One for each team, in which that team had the better bot."""
        for game, better in zip(games, games[0].engine.teams, strict=True):
            self.side_moves += game.moves
            if _is_contested(game):
                self.sums["skill"].add(number, *_share(game, game.winners, better))

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.side_moves += other.side_moves
        self.open_games += other.open_games
        self.lengths.update(other.lengths)
        self.endings.update(other.endings)
        for key, sums in other.sums.items():
            self.sums[key].merge(sums)


def _is_contested(game: Playout) -> bool:
    """Whether it was won by some players against others, if only as a tie."""
    outcome = game.outcome
    return bool(outcome and outcome.winners and not outcome.together)


def _share(game: Playout, winners: list[int], seats: Sequence[int]) -> tuple[int, int]:
    """These seats' part of one win, in units that any number of winners can split."""
    whole = factorial(game.engine.seats)
    won = sum([seat in winners for seat in seats])
    return won and whole * won // len(winners), whole
