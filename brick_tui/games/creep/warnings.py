"""What a Creep & Grief ruleset allows, but its author may not have meant."""

import re
from collections.abc import Iterator
from statistics import fmean

from brick_tui.core.rules import Problem
from brick_tui.core.text import count, listing
from brick_tui.games.creep.can_end import BLOCKS, DAMAGE, MOVING, Endings
from brick_tui.games.creep.odds import damage
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_BLOCKS, CreepRules
from brick_tui.games.creep.vocabulary import WORDS
from brick_tui.twists import phrasebook_of
from brick_tui.twists.syntax import spelt

_MAP, _FACES = "board.map", "dice.action_faces"


def warnings(rules: CreepRules) -> Iterator[Problem]:
    yield from _of_unused_squares(rules)
    yield from _of_the_seats(rules)
    yield from _of_missing_faces(rules)
    yield from phrasebook_of(WORDS, rules).warnings()
    if not rules.open_ended:  # else a twist could make any of these untrue
        endings = Endings(rules)
        yield from _of_the_map(rules, endings)
        yield from _of_the_ending(rules, endings)
        yield from _of_the_dice(rules)
        yield from _of_repairs(rules)


def _of_unused_squares(rules: CreepRules) -> Iterator[Problem]:
    painted = {effect.split()[-1] for effect in rules.effects if effect.startswith("paint ")}
    for name, square in rules.squares.items():
        if square.symbol not in rules.board.map and spelt(name) not in painted:
            message = f'It has no effect, since the map has no "{square.symbol}". Draw some.'
            yield Problem(f"squares.{name}.symbol", message, (_MAP,))
        elif square.effect == "none" and not rules.twists:
            message = "This square does nothing. Give it an effect, or a twist that looks for it."
            yield Problem(f"squares.{name}.effect", message, (f"squares.{name}",))


def _of_missing_faces(rules: CreepRules) -> Iterator[Problem]:
    added = (effect.removeprefix("add ") for effect in rules.effects)
    shown = {*added, *(str(face).lower() for face in rules.dice.action_faces)}
    for key, twist in rules.twists.items():
        for face in sorted({*re.findall(r"faces\.(\w+)", " ".join(twist.if_).lower())} - shown):
            message = f"No action die shows {face.upper()}, so faces.{face.upper()} is always 0."
            yield Problem(f"twists.{key}.if", message, (_FACES,))


def _of_the_map(rules: CreepRules, endings: Endings) -> Iterator[Problem]:
    reach = endings.reach
    for letter in reach.houses:
        if letter not in reach.bonus:
            message = f"No creeper can ever reach house {letter}, so it never loses a block."
            yield Problem(_MAP, message, MOVING)
    if shielded := sorted(reach.bonus.keys() - endings.damage.keys()):
        message = f"The defence die always cancels the damage to {listing(shielded)}."
        yield Problem("dice.defence_faces", message, DAMAGE)
    for name, square in rules.squares.items():
        drawn = reach.board.drawn_as(square.symbol)
        if drawn & reach.squares.special and not drawn & reach.landed:
            yield Problem(_MAP, f"No walk can ever end on {name}, so it has no effect.", MOVING)


def _of_the_ending(rules: CreepRules, endings: Endings) -> Iterator[Problem]:
    play = rules.rules
    missed = [seats for seats in rules.seats if not endings.can_reach_target(seats)]
    if CREEPER_FACE not in rules.dice.action_faces:
        message = "With no creeper face, creepers that explode never come back."
        if play.end == "last-standing":
            message += " If they run out, the game can only be ended by agreement."
            if stuck := [seats for seats in missed if not endings.has_creepers_enough(seats)]:
                message += f" With {listing(stuck, 'or')} players they always will."
        yield Problem(_FACES, message)
    if play.target_blocks and missed:
        players = (
            "" if len(missed) == len(rules.seats) else f" with {listing(missed, 'or')} players"
        )
        yield Problem(
            "rules.target_blocks",
            f"Nobody can ever have {play.target_blocks} blocks{players}, so the target has no "
            "effect. Lower it.",
            ("rules.steal", *BLOCKS),
        )


def _of_the_seats(rules: CreepRules) -> Iterator[Problem]:
    seat, most = rules.head_start.seat, rules.seats[-1]
    ignored = f"There are at most {most} players, so this has no effect."
    if rules.head_start.blocks and seat > most:
        yield Problem("head_start.seat", ignored, ("rules.teams",))
    elif rules.seats.start > 2 and not rules.rules.teams:
        message = f"The head start is for player {seat}, so a game needs at least {seat} players."
        yield Problem("head_start.seat", message)
    for name in rules.seat:
        if int(name) > most:
            yield Problem(f"seat.{name}.blocks", ignored, (_MAP, "rules.teams"))
    if len(rules.dice.opening_counts) > most:
        message = f"There are at most {most} players, so the last of these has no effect."
        yield Problem("dice.opening_counts", message, (_MAP, "rules.teams"))


def _of_the_dice(rules: CreepRules) -> Iterator[Problem]:
    dice, play = rules.dice, rules.rules
    most_dice = max((dice.action_count, *dice.opening_counts))
    if dice.again_on_matching > most_dice:
        yield Problem(
            "dice.again_on_matching",
            f"A roll has only {count(most_dice, 'die', 'dice')}, so this has no effect.",
            ("dice.action_count",),
        )
    if {*dice.opening_counts} == {dice.action_count}:
        message = "These are the same as dice.action_count, so they have no effect."
        yield Problem("dice.opening_counts", message, ("dice.action_count",))
    if {*dice.defence_faces} == {0}:
        yield Problem("dice.defence_faces", "Every face is a blank, so this die has no effect.")
    if rules.actions.reroll.per_turn and len({*dice.action_faces}) == 1:
        message = "Every action face is the same, so a re-roll has no effect."
        yield Problem("actions.reroll.per_turn", message, (_FACES,))
    if play.exact_attack and play.leftover_steps_add_damage:
        message = "An exact attack leaves no steps over, so adding them has no effect."
        yield Problem("rules.leftover_steps_add_damage", message, ("rules.exact_attack",))
    if play.jump and rules.setup.creepers == 1:
        message = "One creeper has nothing to jump over, so this has no effect."
        yield Problem("rules.jump", message, ("setup.creepers",))


def _of_repairs(rules: CreepRules) -> Iterator[Problem]:
    repair, dice = rules.actions.repair, rules.dice
    if absent := [face for face in dict.fromkeys(repair.faces) if face not in dice.action_faces]:
        message = f"No action die shows {listing(absent, 'or')}, so listing it has no effect."
        yield Problem("actions.repair.faces", message, (_FACES,))
    mended = repair.blocks * fmean(face in repair.faces for face in dice.action_faces)
    harm = damage(dice, 0, MAX_BLOCKS).expected
    if mended >= harm > 0 and rules.rules.end == "last-standing":
        yield Problem(
            "actions.repair.blocks",
            "An average die repairs as much as an attack destroys, so a game may go on for very "
            "long. Repair fewer blocks, or on fewer faces.",
            ("actions.repair.faces", *DAMAGE),
        )
