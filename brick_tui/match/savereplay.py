"""From a save's data to a live log, believing nothing that can be checked."""

from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import ROLL, is_roll
from brick_tui.core.text import quote
from brick_tui.match.log import RETOLD_MOVES, Log
from brick_tui.match.saveformat import Earlier, Save, Unreadable


def replay(log: Log, save: Save) -> None:
    """Play the saved moves into a fresh log. They must lead to the saved position."""
    if save.earlier is not None:
        _begin_at(log, save.earlier)
    if save.inherited > len(save.moves):
        raise Unreadable("it inherits more moves than it has")
    seeded_from = len(save.moves) if save.manual_dice else save.inherited
    for index, written in enumerate(save.moves):
        try:
            move = log.engine.spell(written)
            if index >= seeded_from and is_roll(move):
                log.play(ROLL)
                if log.moves[-1] != move:
                    raise IllegalMove(f'The seed gives "{log.moves[-1]}".')
            else:
                log.append(move)
        except IllegalMove as error:
            number = len(log.earlier) + index + 1
            raise Unreadable(f"move {number}, {quote(written)}, is wrong: {error}") from None
    log.inherited = save.inherited
    if not _agrees(log.engine.position(log.states[-1]), save.position):
        raise Unreadable("its moves do not lead to its position")
    if log.dice.rolled != save.rolled:
        raise Unreadable("its count of dice rolled does not match its moves")
    if log.engine.twisted:  # now, away from the event loop that draws every table
        list(log.steps(-RETOLD_MOVES))


def _agrees(replayed: object, saved: object) -> bool:
    """Equal, but for the keys that positions have gained since the save was written."""
    if isinstance(replayed, dict) and isinstance(saved, dict) and saved:
        return all(key in replayed and _agrees(replayed[key], saved[key]) for key in saved)
    if isinstance(replayed, list) and isinstance(saved, list):
        return len(replayed) == len(saved) and all(map(_agrees, replayed, saved))
    return replayed == saved


def offer_redo(log: Log, save: Save) -> None:
    """Give a replayed log the moves that were taken back, if they can all follow."""
    played = len(log.moves)
    try:
        for move in reversed(save.undone):
            log.append(log.engine.spell(move))
    except IllegalMove:
        raise Unreadable("a move that was taken back cannot be played again") from None
    finally:
        while len(log.moves) > played:
            log.undo()


def jump_to_position(log: Log, save: Save) -> None:
    """Start a fresh log at the saved position, with the same dice to come."""
    moves = (save.earlier.moves if save.earlier else []) + save.moves
    _begin_at(log, Earlier.model_construct(position=save.position, rolled=save.rolled, moves=moves))


def _begin_at(log: Log, earlier: Earlier) -> None:
    if len(earlier.rolled) != log.engine.seats:
        raise Unreadable("its count of dice rolled does not match its players")
    try:
        log.states = [log.engine.restore(earlier.position)]
    except ValueError:
        raise Unreadable("its position cannot occur under its rules") from None
    log.earlier = list(earlier.moves)
    for counts, saved in zip(log.dice.rolled, earlier.rolled, strict=True):
        counts.update({kind: number for kind, number in saved.items() if number})
