"""The rules in words, written from a ruleset's own values."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from brick_tui.core.rulebook import Chapter, Rule, faces_in_words, keys_in
from brick_tui.core.text import capital, count, listing
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.settings import CREEPER_FACE, SYMBOLS, CreepRules, Square
from brick_tui.games.creep.vocabulary import WORDS
from brick_tui.twists import Card, Twist, phrasebook_of, title_of
from brick_tui.twists.syntax import spelt

_PATHS = {
    "free": "A path may turn and double back, but a walk must end on another square.",
    "no-u-turn": (
        "A path may turn, but never back onto the square just left. "
        "A walk must end on another square."
    ),
    "straight": "A creeper goes in one straight line, to walk or to attack.",
}
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


def rulebook(rules: CreepRules) -> list[Chapter]:
    chapters = [
        Chapter("The goal", list(_goal(rules))),
        Chapter("Set-up", list(_setup(rules))),
        Chapter("A turn", [*_roll(rules), *_uses_of_a_die(rules)]),
        Chapter("Special squares", list(_squares(rules))),
        Chapter("Attacks", [*_attacks(rules), *_spoils(rules)] * _has_attacks(rules)),
        *phrasebook_of(WORDS, rules).chapters(),
    ]
    return [chapter for chapter in chapters if chapter.rules]


def _has_attacks(rules: CreepRules) -> bool:
    return not any(twist.forbid == "attack" and not twist.if_ for twist in rules.twists.values())


def _goal(rules: CreepRules) -> Iterator[Rule]:
    play = rules.rules
    if _has_attacks(rules):
        yield Rule("Everyone steers the same creepers. Send them into the other players' houses.")
    if rules.one_team:
        yield Rule("You are all on one side, and win or lose together.", ("twists",))
    book = phrasebook_of(WORDS, rules)
    for key, twist in rules.twists.items():
        if any(effect.lower().split()[0] == "win" for effect in twist.do):
            yield Rule(book.sentence(twist), (f"twists.{key}",))
    if rules.one_team and play.end == "last-standing" and not (play.teams or play.target_blocks):
        return
    if play.teams:
        teams = (f"player{'s' * (len(team) > 1)} {listing(team)}" for team in play.teams)
        yield Rule(
            f"The game is played in teams: {' against '.join(teams)}. Partners cannot attack each "
            "other. A team's blocks are added up, and all its players win together.",
            ("rules.teams",),
        )
    if play.end == "rounds":
        yield Rule(
            f"The game lasts {count(play.rounds, 'round')}, of one turn each. "
            "Then the most blocks win, and a tie is shared.",
            ("rules.end", "rules.rounds"),
        )
    else:
        yours = "team" if play.teams else "house"
        yield Rule(f"You win the moment yours is the only {yours} with blocks.", ("rules.end",))
    if play.target_blocks:
        yield Rule(
            f"You also win the moment {'your team has' if play.teams else 'you have'} "
            f"{play.target_blocks} blocks.",
            ("rules.target_blocks",),
        )


def _setup(rules: CreepRules) -> Iterator[Rule]:
    board, setup, head_start = Board(rules.board.map), rules.setup, rules.head_start
    yield Rule(
        f"The game is for {listing(rules.seats, 'or')} players. Each house starts with "
        f"{count(setup.blocks, 'block')}.",
        ("setup.blocks",),
    )
    for seat, own in sorted(rules.seat.items()):
        if int(seat) < rules.seats.stop:
            text = f"Player {seat} starts with {count(own.blocks, 'block')} instead."
            yield Rule(text, (f"seat.{seat}.blocks",))
    if head_start.blocks:
        yield Rule(
            f"Player {head_start.seat} has a head start of "
            f"{count(head_start.blocks, 'extra block')}.",
            ("head_start.seat", "head_start.blocks"),
        )
    starting = board.starting.bit_count()
    yield Rule(
        f"The game has {count(setup.creepers, 'creeper')}: {starting} on the board at the start, "
        f"and {setup.creepers - starting} in the pile.",
        ("setup.creepers",),
    )
    seating = f"Players take the houses in order: {listing(board.houses)}."
    if len(board.houses) == 4 and 2 in rules.seats:
        seating += f" Two players take {listing(board.seat_letters(2))}."
    yield Rule(seating)
    yield Rule(_drawing(board), ("board.map",), verbatim=True)
    names = SYMBOLS | {square.symbol: name for name, square in rules.squares.items()}
    used = (symbol for symbol in names if symbol in rules.board.map and symbol not in board.houses)
    yield Rule(f"On the map: {', '.join(f'{symbol} {names[symbol]}' for symbol in used)}.")


def _drawing(board: Board) -> str:
    rows = [f"{number:2} {' '.join(row)}" for number, row in enumerate(board.rows, 1)]
    return "\n".join([f"   {' '.join(ascii_lowercase[: board.width])}", *rows])


def _roll(rules: CreepRules) -> Iterator[Rule]:
    dice = rules.dice
    yield Rule(
        f"Roll {count(dice.action_count, 'action die', 'action dice')} with the faces "
        f"{faces_in_words(dice.action_faces)}. Spend each die whole, on any one creeper, "
        "in the order you like.",
        ("dice.action_count", "dice.action_faces"),
    )
    if dice.opening_counts:
        rolls = (
            f"the {place} to play rolls {count(amount, 'die', 'dice')}"
            for place, amount in zip(_PLACES, dice.opening_counts, strict=False)
        )
        yield Rule(f"In round 1 only, {listing(rolls)}.", ("dice.opening_counts",))
    if dice.again_on_matching:
        yield Rule(
            f"If {dice.again_on_matching} or more of your dice match when first rolled, you get "
            "another turn straight after this one. That turn earns no more.",
            ("dice.again_on_matching",),
        )
    if times := rules.actions.reroll.per_turn:
        yield Rule(
            f"{'Once' if times == 1 else f'Up to {times} times'} a turn, you may re-roll one "
            "unspent die.",
            ("actions.reroll.per_turn",),
        )


def _uses_of_a_die(rules: CreepRules) -> Iterator[Rule]:
    play, repair = rules.rules, rules.actions.repair
    if CREEPER_FACE in rules.dice.action_faces:
        yield Rule(
            f"A creeper face ({CREEPER_FACE}) summons a creeper from the pile to a free spawn "
            "square. While the pile is empty or no spawn square is free, it counts as a 1."
        )
    yield Rule(
        f"A number walks a creeper {'exactly' if play.must_use_all_steps else 'up to'} that many "
        f"steps, {'in any of eight directions' if play.diagonals else 'never diagonally'}.",
        keys_in("rules", "must_use_all_steps", "diagonals"),
    )
    yield Rule(
        "Houses, walls and the spawner block the way. A creeper may jump over others, but must "
        "stop on a free square."
        if play.jump
        else "Other creepers, houses, walls and the spawner block the way.",
        ("rules.jump",),
    )
    yield Rule(_PATHS[play.movement], ("rules.movement",))
    if repair.faces:
        flat = " A house with no blocks cannot be repaired." if play.end != "rounds" else ""
        yield Rule(
            f"A die that shows {listing(dict.fromkeys(repair.faces), 'or')} may instead repair "
            f"your own house by {count(repair.blocks, 'block')}, up to its starting size.{flat}",
            keys_in("actions.repair", "faces", "blocks"),
        )
    yield Rule("Your turn goes on while any die can be used. Dice that cannot be used are lost.")


def _squares(rules: CreepRules) -> Iterator[Rule]:
    if effects := {square.effect for square in rules.squares.values()}:
        but = ", unless they are walls" * ("wall" in effects)
        yield Rule(
            f"Paths cross these squares freely{but}. They act only when a walk ends on them."
        )
    for name, square in rules.squares.items():
        amount = ("amount",) if square.effect in ("charge", "treasure") else ()
        yield Rule(
            f"{capital(name)} ({square.symbol}, {square.colour}): "
            f"{_effect_in_words(square)}{_used_by(rules, name)}",
            keys_in(f"squares.{name}", "symbol", "effect", "colour", "picture", *amount),
        )
    has_treasure = any(square.effect == "treasure" for square in rules.squares.values())
    if has_treasure and rules.rules.end == "last-standing":
        yield Rule("A house with no blocks gains nothing from a treasure, but still uses it up.")


def _used_by(rules: CreepRules, kind: str) -> str:
    word = re.compile(rf"(on\.|near\.|paint \w+ ){re.escape(spelt(kind))}(?![\w-])", re.IGNORECASE)
    entries: list[tuple[str, Twist | Card]] = [*rules.twists.items(), *rules.cards.items()]
    users = [title_of(*each) for each in entries if any(map(word.search, each[1].if_ + each[1].do))]
    return f" See {listing(dict.fromkeys(users))}." if users else ""


def _effect_in_words(square: Square) -> str:
    return {
        "none": "it does nothing by itself.",
        "wall": "it blocks the way, like any wall.",
        "sink": "the creeper goes back to the pile.",
        "portal": "the creeper goes on to the other one, unless another creeper is there.",
        "charge": f"the creeper's attack will do {square.amount} more damage. It keeps the charge "
        "until it gets a new one, or goes back to the pile.",
        "treasure": f"your house gains {count(square.amount, 'block')}, and the square is plain "
        "ground from then on.",
    }[square.effect]


def _attacks(rules: CreepRules) -> Iterator[Rule]:
    play, dice = rules.rules, rules.dice
    way = (
        "with the die's very last step. It may wander on the way, and then"
        if play.exact_attack
        else "within the die's steps. It takes the shortest way,"
    )
    yield Rule(
        f"A creeper can attack another player's house if it can step into it {way} explodes, "
        "and goes back to the pile.",
        ("rules.exact_attack",),
    )
    yield Rule(
        f"Roll the damage die, with the faces {faces_in_words(dice.damage_faces)}. "
        "The house loses that many blocks, or all it has.",
        ("dice.damage_faces",),
    )
    if not play.exact_attack:
        yield Rule(
            "Each step left over after entering the house adds 1 to the damage."
            if play.leftover_steps_add_damage
            else "Steps left over after entering the house are wasted.",
            ("rules.leftover_steps_add_damage",),
        )
    if dice.defence_faces:
        yield Rule(
            f"The victim then rolls the defence die, with the faces "
            f"{faces_in_words(dice.defence_faces)}. It comes off the whole damage.",
            ("dice.defence_faces",),
        )


def _spoils(rules: CreepRules) -> Iterator[Rule]:
    play = rules.rules
    if play.steal:
        when = "even if you had none left" if play.end == "rounds" else "if you still have blocks"
        yield Rule(f"You steal the blocks you destroy, {when}.", ("rules.end", "rules.steal"))
    else:
        yield Rule("Nobody steals. Blocks that are destroyed leave the game.", ("rules.steal",))
    if play.end == "last-standing":
        fate = "can only win with their team" if play.teams else "cannot win"
        yield Rule(
            f"A player without blocks {fate}, but keeps taking turns as a griefer. "
            "Blocks that a griefer destroys leave the game."
            if play.blockless_keep_playing
            else f"A player without blocks {fate}, and takes no more turns.",
            ("rules.blockless_keep_playing",),
        )
    yield Rule("You cannot attack your own house, an empty one, or one without a player.")
