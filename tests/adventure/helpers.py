from random import Random

from brick_tui.bots.rivals import strategy_for

QUEST = """
name = "Quest"
ending = "Home for tea."

[[stage]]
name = "One"
story = "[/x] Go!"
opponents = ["nib"]
goals = { attacks = 1, blocks = 99 }
tips = ["Mind the door."]
rules = { extends = "creep", seat.1.blocks = 50, seat.2.blocks = 1 }

[[stage]]
name = "Two"
opponents = ["bot:hard"]
[stage.rules]
extends = "warriors-quick"
setup.squad = 1
"""


PAIR = """
name = "Pair"
people = 2

[[stage]]
name = "Doubles"
opponents = ["nib"]
goals = { attacks = 2, cheers = { number = 1, say = "Cheer {once}" } }
[stage.rules]
extends = "creep"
rules.teams = [[1, 2], [3]]
setup.blocks = 50
seat.3.blocks = 4
dice.damage_faces = [2]
counters.cheers = {}
twists.cheer = { when = "hit", if = "them.seat == 3", do = "me.cheers += 1" }

[[stage]]
name = "Siege"
[stage.rules]
extends = "creep"
twists.dawn = { when = "round", if = "round == 2", do = "win everyone" }
"""


def write(home, text=QUEST, name="quest"):
    path = home.rulesets / "adventures" / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.lstrip("\n"), encoding="utf-8")
    return path


def next_move(match, random, level="normal"):
    if match.engine.dice_due(match.state):
        return "roll"
    player = match.players[match.state.seat]
    strategy = strategy_for(match.game.key, player.bot or level, player.rival)
    return strategy(match.engine, match.state, random)


def play_out(match, level="normal", seed=1):
    random = Random(seed)
    while match.outcome is None:
        match.play(next_move(match, random, level))
    return match
