"""Words for a turn's attack: its dice and its damage."""

from brick_tui.core.changing import changing
from brick_tui.games.warriors.settings import MAX_DICE, WarriorsRules
from brick_tui.games.warriors.state import Swing, dealing, with_swing
from brick_tui.games.warriors.vocabulary.moments import WORDS, Scene
from brick_tui.twists import Name

_missing = changing(Swing, "missed")
_USUAL_FACES = range(101)  # may be asked about whatever the dice, so that a twist suits any rules


@WORDS.reading(
    "extra_dice",
    "{whose} extra dice",
    of="player",
    unit=("extra die", "extra dice"),
    needs="extra dice",
    help=f"Up to {MAX_DICE} more attack dice, for this turn's throws.",
)
def extra_dice(scene: Scene, seat: int) -> int:
    return scene.state.swings[seat].extra_dice


@extra_dice.setter()
def _(scene: Scene, seat: int, value: int, sign: str) -> None:
    swing = scene.state.swings[seat]._replace(extra_dice=min(value, MAX_DICE))
    scene.state = with_swing(scene.state, seat, swing)


@WORDS.reading(
    "damage",
    "your damage",
    needs="rolls",
    help="What I am about to deal. At `turn-end`, what I dealt, not cut to their health.",
)
def damage(scene: Scene, _: int) -> int:
    return scene.state.swings[scene.me].damage


@damage.setter(needs="set damage")
def _(scene: Scene, _: int, value: int, sign: str) -> None:
    swing = dealing(scene.state.swings[scene.me], value)
    scene.state = with_swing(scene.state, scene.me, swing)


@WORDS.reading(
    "roll",
    "{whose} roll",
    of="player",
    needs="rolls",
    help="The sum of the attack dice as last thrown, exploding ones included.",
)
def roll(scene: Scene, seat: int) -> int:
    return sum(scene.state.swings[seat].faces)


@WORDS.reading("highest", "{whose} highest die", of="player", needs="rolls", help="Of those dice.")
def highest(scene: Scene, seat: int) -> int:
    return max(scene.state.swings[seat].faces, default=0)


@WORDS.reading("lowest", "{whose} lowest die", of="player", needs="rolls", help="Of those dice.")
def lowest(scene: Scene, seat: int) -> int:
    return min(scene.state.swings[seat].faces, default=0)


def reads_dice(rules: WarriorsRules) -> bool:
    """Whether the faces thrown must be kept. It errs towards yes."""
    entries = (*rules.twists.values(), *rules.cards.values())
    text = " ".join(line for entry in entries for line in (*entry.if_, *entry.do)).lower()
    return any(word.name.partition(".")[0] in text for word in (roll, highest, lowest, faces))


def _faces(rules: WarriorsRules) -> dict[str, Name]:
    thrown = {face for rank in rules.ranks.values() for face in rank.attack_faces}
    faces = sorted(thrown.union(_USUAL_FACES))
    return {str(face): Name(face, str(face), offered=face in thrown) for face in faces}


@WORDS.reading(
    "faces.FACE",
    "the number of {name}s in {whose} roll",
    unit=("die showing {name}", "dice showing {name}"),
    holds="{who} rolled {n}",
    some="{who} [rolled|did not roll] any {name}",
    of="player",
    needs="rolls",
    names=_faces,
    help="How many of those dice show that face.",
)
def faces(scene: Scene, seat: int, face: int) -> int:
    return scene.state.swings[seat].faces.count(face)


@WORDS.reading(
    "boosted",
    "{who} [boosted|did not boost]",
    of="player",
    flag=True,
    needs="rolls",
    help="In this turn.",
)
def boosted(scene: Scene, seat: int) -> int:
    return int(scene.state.swings[seat].boosted)


@WORDS.verb(
    "miss WHO",
    "{0} deal{s} no damage this turn",
    takes=("player",),
    needs="miss",
    help="That side deals nothing this turn, whatever twists make of `damage`.",
)
def miss(scene: Scene, seat: int) -> None:
    swing = scene.state.swings[seat]
    if not swing.missed:
        scene.state = with_swing(scene.state, seat, _missing(swing, True))
        scene.tell("{it} deals no damage this turn", "player", seat)
