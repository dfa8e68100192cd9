"""Words about the dice and the turn."""

from brick_tui.core.dice import Face
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_DICE
from brick_tui.games.creep.vocabulary.moments import WORDS, CreepScene, faces
from brick_tui.twists import PLAYER


@WORDS.reading(
    "dice",
    "the number of dice to roll",
    needs="dice",
    most=MAX_DICE,
    help=f"How many dice this turn has, from 1 to {MAX_DICE}.",
)
def dice(scene: CreepScene, _: int) -> int:
    return scene.host.turns.dice_count(scene.state)


@dice.setter()
def _set_dice(scene: CreepScene, _: int, value: int, sign: str) -> None:
    scene.state = scene.state._replace(turn=scene.state.turn._replace(dice=max(1, value)))


@WORDS.reading(
    "total",
    "the total of your dice",
    useful="stop",
    help="The sum of the dice in hand. A creeper face is 0.",
)
def total(scene: CreepScene, _: int) -> int:
    return sum(face for face in scene.state.dice if isinstance(face, int))


@WORDS.reading(
    "matching",
    "the most of your dice that match",
    unit=("matching die", "matching dice"),
    holds="you hold {n}",
    useful="stop",
    help="The most dice in hand that are alike.",
)
def matching(scene: CreepScene, _: int) -> int:
    return max(map(scene.state.dice.count, scene.state.dice), default=0)


@WORDS.reading(
    "faces.FACE",
    "the number of your dice with {name}",
    unit=("die with {name}", "dice with {name}"),
    holds="you hold {n}",
    names=faces,
    useful="stop",
    help="How many dice in hand show it, as in `faces.3` and `faces.C`.",
)
def faces_held(scene: CreepScene, _: int, face: Face) -> int:
    return scene.state.dice.count(face)


@WORDS.reading(
    "steps",
    "the number on the die used",
    needs="steps",
    help="The die that was spent, also in an action with `spend`. A creeper face is 1.",
)
def steps(scene: CreepScene, _: int) -> int:
    return scene.facts["steps"]


@WORDS.reading("roll", "the damage die", needs="blast", help="The face of the damage die.")
def roll(scene: CreepScene, _: int) -> int:
    return scene.facts["roll"]


@WORDS.reading(
    "damage",
    "the damage",
    needs="blast",
    help="At `attack`, what will be dealt, after any defence die. At `hit`, what was destroyed.",
)
def damage(scene: CreepScene, _: int) -> int:
    return scene.facts["damage"]


@damage.setter("damage")
def _set_damage(scene: CreepScene, _: int, value: int, sign: str) -> None:
    scene.facts["damage"] = value


@WORDS.verb(
    "add FACE",
    "you get an extra die that shows {0}",
    takes=[faces],
    needs="add",
    help=f"Adds a die with that face, up to {MAX_DICE} in hand and {MAX_DICE} added in a turn.",
)
def add(scene: CreepScene, face: Face) -> None:
    state = scene.state
    if max(len(state.dice), state.turn.added) < MAX_DICE:
        turn = state.turn._replace(added=state.turn.added + 1)
        scene.state = state._replace(dice=(*state.dice, face), turn=turn)
        shown = "creeper face" if face == CREEPER_FACE else face
        scene.tell(f"{{it}} gets an extra {shown}", PLAYER, scene.me)


@WORDS.verb(
    "stop", "you lose the rest of your dice", needs="stop", help="The dice in hand are lost."
)
def stop(scene: CreepScene) -> None:
    if scene.state.dice:
        scene.state = scene.state._replace(dice=())
        scene.tell("{it} loses the rest of the dice", PLAYER, scene.me)


@WORDS.verb("again", "you get another turn", help="Earns another turn, unless this is one.")
def again(scene: CreepScene) -> None:
    turn = scene.state.turn
    if not (turn.is_extra or turn.earned_another):
        scene.state = scene.state._replace(turn=turn._replace(earned_another=True))
        scene.tell("{it} earns another turn", PLAYER, scene.me)
