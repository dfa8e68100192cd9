"""Mixes of every option can be played from the prompts, with real dice too, and reopened."""

import asyncio
import json
import re
from random import Random

import pytest

from brick_tui import Match, load_ruleset, plain
from brick_tui.match import savefile
from brick_tui.rulesets import Rulesets, with_settings
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.rulesets.writing import toml_text
from brick_tui.storage.home import find_home
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.saves.results import Results
from tests.games.creep_random_rules import creep_mix
from tests.games.helpers import begin_at, warriors
from tests.games.warriors_random_rules import warriors_mix
from tests.plain.helpers import Script
from tests.plain.test_commands import RECORDED
from tests.table.helpers import Slot

MOVES = 60


def bundled(random):
    return load_ruleset(random.choice(sorted(SHIPPED)))


def twisted(random):
    game = random.choice(sorted(RECORDED.glob("*-twists-*")))
    ruleset = json.loads(game.read_text(encoding="utf-8").partition("\n")[0])["ruleset"]
    return Rulesets(find_home()).embedded(read_document("", toml_text(ruleset)), None).rules()


class Follower(Script):
    """Asks for the moves or the dice at each turn, and types one of what it is shown."""

    def __init__(self, match, random):
        super().__init__()
        self.match, self.random = match, random
        self.typing = self._typing()

    async def read_line(self):
        return next(self.typing, None)

    def _typing(self):
        while self.match.outcome is None and (made := len(self.match.history)) < MOVES:
            if made % 10 == 9:
                yield from ("board", "odds")
            self.written.clear()
            if self.match.legal_moves() == ["roll"]:
                yield ""
                yield re.findall(r'"(roll[^"]*)"', self.text)[-1]
            else:
                yield "moves"
                yield self.random.choice(self.random.choice(self.written).split(", "))
            assert len(self.match.history) == made + 1, self.text


@pytest.mark.parametrize("mix", [creep_mix, warriors_mix, bundled, twisted])
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))]
)
def test_a_mix_of_options_is_played_from_what_is_shown(mix, seed):
    random = Random(seed)
    rules = mix(random)
    match = Match.new(rules, list("UVWXYZ")[: rules.seats[-1]], seed, manual_dice=seed % 2 == 0)
    asyncio.run(plain.play_alone(match, Slot(), Follower(match, random)))
    assert match.outcome is not None or len(match.history) == MOVES
    assert savefile.decode(Match, savefile.encode(match)).position() == match.position()


def test_six_players_in_teams_are_saved_and_recorded(home):
    folder = SaveFolder(home)
    changes = {"board.map": "A.B.C\n..S..\nD.E.F", "rules.teams": [[1, 3, 5], [2, 4, 6]]}
    match = Match.new(
        with_settings(load_ruleset("creep"), changes | {"setup.creepers": 3}), list("UVWXYZ")
    )
    console = Script("roll", "end")
    asyncio.run(plain.play_alone(match, folder.new(match), console))
    assert "House F" in console.text
    assert "Final score: U, W and Y, " in console.text
    assert len(folder.read()[0].players) == 6
    assert [seat.team for seat in Results(home).all()[0].seats] == [0, 1] * 3


def test_partners_win_together():
    match = Match.new(load_ruleset("creep-teams"), list("WXYZ"))
    for seat in match.engine.teams[1]:
        match.play(f"resign {seat + 1}")
    assert " win together: " in match.verdict()


def test_the_table_offers_to_finish_a_decided_campaign():
    rules = {"rules__end": "battles", "rules__victory": "battles", "rules__battles": 3}
    match = begin_at(warriors({"battles_won": 2}, **rules), {"battle": 3})
    console = Script("end")
    asyncio.run(plain.play_alone(match, Slot(), console))
    assert 'Type "end" to finish.' in console.text
    assert match.outcome.winners == [0]
