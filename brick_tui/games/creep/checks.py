"""Mistakes that lie between the settings of a Creep & Grief ruleset."""

from collections import Counter
from collections.abc import Iterator

from brick_tui.core.rules import Problem
from brick_tui.core.text import count, listing
from brick_tui.games.creep.board import SPAWN_WITH_CREEPER
from brick_tui.games.creep.can_end import BLOCKS, DAMAGE, MOVING, Endings
from brick_tui.games.creep.map_checks import map_problems
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_BLOCKS, CreepRules
from brick_tui.games.creep.vocabulary import WORDS
from brick_tui.twists import phrasebook_of

_MAP, _FACES, _TEAMS = "board.map", "dice.action_faces", "rules.teams"
_ENDING = ("rules.end", "rules.target_blocks", _TEAMS)


def problems(rules: CreepRules) -> Iterator[Problem]:
    on_map = [*_shared_symbols(rules), *map_problems(rules), *_odd_portals(rules)]
    in_teams = list(_team_problems(rules))
    yield from (*on_map, *in_teams, *_setup_problems(rules))
    if not in_teams:
        yield from _target_problems(rules)
    if not any(rules.dice.damage_faces):
        yield Problem(
            "dice.damage_faces",
            "Every face is 0, so the die does no damage and a game could never be won. "
            "Make at least one face 1 or more.",
        )
    if rules.twisted:
        yield from phrasebook_of(WORDS, rules).problems()
    if on_map or in_teams or rules.open_ended:
        return
    if SPAWN_WITH_CREEPER not in rules.board.map and CREEPER_FACE not in rules.dice.action_faces:
        yield Problem(
            _FACES,
            "No creeper could ever appear, so a game could never be won. "
            'Add a "C" to dice.action_faces, or an S to the map.',
            (_MAP,),
        )
    elif any(rules.dice.damage_faces) and (problem := _never_ending(rules, Endings(rules))):
        yield problem


def _shared_symbols(rules: CreepRules) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    for name, square in rules.squares.items():
        if (owner := owners.setdefault(square.symbol, name)) != name:
            message = (
                f'"{square.symbol}" already stands for {owner}. Give each square its own symbol.'
            )
            yield Problem(f"squares.{name}.symbol", message, (f"squares.{owner}.symbol",))


def _odd_portals(rules: CreepRules) -> Iterator[Problem]:
    for name, square in rules.squares.items():
        if square.effect == "portal" and (drawn := rules.board.map.count(square.symbol)) != 2:
            yield Problem(
                _MAP,
                f'The map has {count(drawn, "square")} with "{square.symbol}", the portal {name}. '
                "Draw exactly two. Another pair needs a name and a symbol of its own.",
                (f"squares.{name}.symbol", f"squares.{name}.effect"),
            )


def _team_problems(rules: CreepRules) -> Iterator[Problem]:
    teams = rules.rules.teams
    named = Counter(seat for team in teams for seat in team)
    twice = [seat for seat, times in named.items() if times > 1]
    left_out = [seat for seat in range(1, max(named, default=0)) if seat not in named]
    if len(teams) == 1:
        message = "One team has nobody to play against. Give two or more, like [[1, 3], [2, 4]]."
        yield Problem(_TEAMS, message)
    elif twice:
        yield Problem(_TEAMS, f"Seat {twice[0]} is named twice. Put each seat in one team, once.")
    elif left_out:
        message = f"Seat {left_out[0]} is in no team. Name each seat from 1 to {max(named)} once."
        yield Problem(_TEAMS, message)
    elif len(named) > len(rules.houses) > 1:
        yield Problem(
            _TEAMS,
            f"The teams have {len(named)} players, but the map has only {len(rules.houses)} "
            "houses. Draw more houses, or name fewer seats.",
            (_MAP,),
        )


def _setup_problems(rules: CreepRules) -> Iterator[Problem]:
    setup, head_start, houses = rules.setup, rules.head_start, len(rules.houses)
    if (starting := rules.board.map.count(SPAWN_WITH_CREEPER)) > setup.creepers:
        yield Problem(
            "setup.creepers",
            f"The map starts with {starting} creepers, but setup.creepers is {setup.creepers}. "
            f"Make it {starting} or more, or turn some S squares into s.",
            (_MAP,),
        )
    if head_start.blocks and head_start.seat > houses > 1:
        yield Problem(
            "head_start.seat",
            f"The head start is for player {head_start.seat}, but the map has only "
            f"{houses} houses. Give it to a player from 1 to {houses}.",
            (_MAP, "head_start.blocks"),
        )
    if (blocks := rules.starting_blocks(head_start.seat - 1)) > MAX_BLOCKS:
        yield Problem(
            "head_start.blocks",
            f"With the head start, a house would begin with {blocks} blocks. "
            f"The most is {MAX_BLOCKS}.",
            (f"seat.{head_start.seat}.blocks", "setup.blocks"),
        )


def _target_problems(rules: CreepRules) -> Iterator[Problem]:
    target, most = rules.rules.target_blocks, rules.largest_start
    if 0 < target <= most:
        yield Problem(
            "rules.target_blocks",
            f"A {'team' if rules.rules.teams else 'player'} starts with {count(most, 'block')}, "
            f"so a target of {target} is met before the first move. Make it {most + 1} or more.",
            BLOCKS,
        )


def _never_ending(rules: CreepRules, endings: Endings) -> Problem | None:
    fix = "Open a way on the map, or change the action faces or the movement."
    if rules.rules.exact_attack:
        fix = "No die can take one in with its last step. Add other action faces, such as a 1."
    if not endings.reach.bonus and not endings.treasure:
        message = f"No creeper could ever reach a house, so a game could never be won. {fix}"
        return Problem(_MAP, message, MOVING)
    if rules.rules.end != "last-standing":
        return None
    without_target = [seats for seats in rules.seats if not endings.can_reach_target(seats)]
    for seats in reversed(without_target):
        if len(safe := endings.safe_houses(seats)) < 2:
            continue
        if any(letter in endings.reach.bonus for letter in safe):
            return Problem(
                "dice.defence_faces",
                f"The defence die always cancels the damage to houses {listing(safe)}, so a game "
                "could never end. Give it a lower face, or give the damage die a higher one.",
                (*DAMAGE, *MOVING, *_ENDING),
            )
        message = f"No creeper could ever reach houses {listing(safe)}, so a game could never end."
        return Problem(_MAP, f"{message} {fix}", (*MOVING, *_ENDING))
    if rules.seats.start in without_target and not endings.has_creepers_enough(rules.seats.start):
        return Problem(
            _FACES,
            f"With no creeper face, the {count(endings.reach.attackers, 'creeper')} that "
            "can attack could never do enough damage to leave one house standing, so a game "
            'could never end. Add a "C" to dice.action_faces, or use fewer blocks.',
            (*MOVING, *DAMAGE, *BLOCKS, *_ENDING),
        )
    return None
