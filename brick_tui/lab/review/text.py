"""A review in words, shared by the command and the screen."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len

from brick_tui.core.dice import Face
from brick_tui.core.text import count, percent
from brick_tui.lab.drawing import WIDTH, columns, page, paragraph
from brick_tui.lab.review.census import Faces, Grief
from brick_tui.lab.review.chart import bands, column_of, column_points
from brick_tui.lab.review.review import Miss, Review, TurningPoint
from brick_tui.lab.trial import USUAL_BOT

LUCK_AND_SKILL = (
    "Luck is the winning chance that a player's own dice added, against average dice. "
    f"Skill is what their choices added, against the {USUAL_BOT} bot's."
)
NO_TURNING_POINT = "No turn has changed the chances by much."
NO_MISS = "No move stands out as a mistake."
SHADES, ASCII_SHADES = "█░▓▒▞≡", "#.o+=x"
_CHART_WIDTH, _CHART_HEIGHT = 70, 10


def points(chance: float) -> str:
    return f"{round(chance * 100):+d}" if round(chance * 100) else "0"


def expected_times(faces: Faces, face: Face) -> str:
    return f"{faces.expected(face):.{1 if faces.total < 100 else 0}f}"


def _tally(faces: Faces, face: Face) -> str:
    return f"{faces.rolled[face]}/{expected_times(faces, face)}"


def headline(review: Review) -> str:
    match = review.match
    return match.verdict() or f"Unfinished, in {match.engine.stage(match.state)}."


def turn_in_words(review: Review, turn: TurningPoint) -> str:
    before, after = percent(turn.start.chances[turn.side]), percent(turn.end.chances[turn.side])
    goes = "go" if all(review.sides) and review.sides[turn.side][1:] else "goes"
    return f"{review.side_names[turn.side]} {goes} from {before} to {after}."


def chosen_in_words(review: Review, miss: Miss) -> str:
    return f"{review.names[miss.seat]} chose to {_move_in_words(review, miss, miss.played)}"


def miss_in_words(review: Review, miss: Miss) -> str:
    why = f" {miss.why[0].upper()}{miss.why[1:].removesuffix('.')}." if miss.why else ""
    return (
        f"{chosen_in_words(review, miss)}, and lost about {miss.cost:.0%} of the win. "
        f"Better was to {_move_in_words(review, miss, miss.better)}.{why}"
    )


def _move_in_words(review: Review, miss: Miss, move: str) -> str:
    match = review.match
    order = match.game.say_move(match.engine, match.log.states[miss.moves], move, match.players)
    return order[:1].lower() + order[1:].removesuffix(".")


def grief_in_words(review: Review, grief: Grief) -> str:
    amount = count(grief.amount, review.match.game.score_name(review.match.rules))
    spite = f" ({grief.out_of_spite} as a griefer)" if grief.out_of_spite else ""
    return f"{amount} in {count(grief.attacks, 'attack')}{spite}"


def caveats(review: Review) -> list[str]:
    games, log = review.model.games, review.match.log
    notes = [
        f"Chances are estimates, fitted to {count(games, 'game')} between {USUAL_BOT} bots "
        "under these rules."
        if games >= 30
        else "Chances are rough guesses: games under these rules are too long to practise many."
    ]
    if review.judged_moves < len(log.moves):
        notes.append(
            f"This game is very long, so all but the dice and grief covers {review.judged_moves:,} "
            f"of its {len(log.moves):,} moves, evenly spread."
        )
    if log.earlier:
        notes.append(f"The first {len(log.earlier):,} moves, under older rules, are left out.")
    return notes


def review_text(review: Review, ascii_only: bool) -> str:
    names, match = review.names, review.match
    turns = [
        line
        for number, turn in enumerate(review.turning_points, 1)
        for line in paragraph(
            f"{turn.stage.capitalize()}: {turn.story} {turn_in_words(review, turn)}",
            f"  {number} ",
        )
    ]
    skill = zip(names, map(points, review.luck), map(points, review.skill), strict=True)
    grief = [
        (f"{names[each.attacker]} -> {names[each.victim]}", grief_in_words(review, each))
        for each in review.grief
    ]
    misses = [
        line
        for miss in review.misses
        for line in paragraph(
            f"Move {len(match.log.earlier) + miss.moves + 1}, {miss.stage}: "
            f"{miss_in_words(review, miss)}",
            "  * ",
        )
    ]
    return page(
        [
            [match.title or match.rules.name, *paragraph(headline(review))],
            ["Winning chances", *_chart(review, ASCII_SHADES if ascii_only else SHADES)],
            ["Turning points", *(turns or [f"  {NO_TURNING_POINT}"])],
            [
                "Luck and skill, in percentage points",
                *columns([("", "luck", "skill"), *skill], "<>>"),
                *paragraph(LUCK_AND_SKILL, "  "),
            ],
            *(_faces(names, [*rolls]) for _, rolls in groupby(review.faces, lambda f: f.die)),
            ["Who griefed whom", *columns(grief, "<<")] if grief else [],
            ["Missed moves", *(misses or [f"  {NO_MISS}"])],
            paragraph(" ".join(caveats(review))),
        ]
    )


def _chart(review: Review, shades: str) -> list[str]:
    chart = review.chart
    wall = [bands(chart[n].chances, _CHART_HEIGHT) for n in column_points(chart, _CHART_WIDTH)]
    labels = {_CHART_HEIGHT - 1: "100%", _CHART_HEIGHT // 2 - 1: "50%"}
    lines = [
        f"  {labels.get(row, ''):>4} {''.join(shades[column[row]] for column in wall)}"
        for row in reversed(range(_CHART_HEIGHT))
    ]
    axis = ["-"] * _CHART_WIDTH
    for number, turn in enumerate(review.turning_points, 1):
        axis[column_of(chart, chart.index(turn.end), _CHART_WIDTH)] = str(number)
    legend = [
        (shade * 2, name, f"{chart[0].chances[seat]:.0%} at first,", f"{chance:.0%} at last")
        for seat, (shade, name, chance) in enumerate(
            zip(shades, review.side_names, chart[-1].chances, strict=False)
        )
    ]
    return [*lines, f"{'':7}{''.join(axis)}", *(f"{'':5}{row}" for row in columns(legend, "<<>>"))]


def _faces(names: Sequence[str], rolls: Sequence[Faces]) -> list[str]:
    die = rolls[0].die
    lines = [f"{die.kind.capitalize()} dice: rolled/expected"]
    cell = 2 + max(len(_tally(own, face)) for own in rolls for face in own.rolled)
    across = max(3, (WIDTH - 2 - max(4, *map(cell_len, names))) // cell)
    for start in range(0, len(die.distinct_faces), across):
        faces = die.distinct_faces[start : start + across]
        rows = [[names[own.seat], *(_tally(own, face) for face in faces)] for own in rolls]
        lines += columns([["face", *map(str, faces)], *rows], "<" + ">" * len(faces))
    means = [(names[own.seat], *own.averages) for own in rolls if own.averages]
    if means:
        each = ", ".join(f"{name} {rolled:.2f}" for name, rolled, _ in means)
        lines += paragraph(f"Average: {each}; expected {means[0][2]:.2f}.", "  ")
    return lines
