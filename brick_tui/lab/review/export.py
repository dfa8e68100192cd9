"""A review as JSON data. The fields are listed in docs/reference/lab.md."""

from typing import Any

from brick_tui.lab.review.census import Faces
from brick_tui.lab.review.review import Point, Review

FORMAT = 1
_DIGITS = 4


def review_data(review: Review) -> dict[str, Any]:
    match = review.match
    earlier, outcome = len(match.log.earlier), match.outcome

    def point(at: Point) -> dict[str, Any]:
        split = {
            seat: round(chance / len(team), 2 * _DIGITS)
            for team, chance in zip(review.sides, at.chances, strict=True)
            for seat in team
        }
        chances = [split[seat] for seat in sorted(split)]
        return {"moves": earlier + at.moves, "stage": at.stage, "chances": chances}

    return {
        "format": FORMAT,
        "game": match.rules.game,
        "name": match.rules.name,
        "moves": earlier + len(match.log.moves),
        "judged_moves": review.judged_moves,
        "fitted_games": review.model.games,
        "winners": outcome.winners if outcome else None,
        "players": [
            {
                "name": name,
                "luck": round(review.luck[seat], _DIGITS),
                "skill": round(review.skill[seat], _DIGITS),
                "dice": [_faces(faces) for faces in review.faces if faces.seat == seat],
            }
            for seat, name in enumerate(review.names)
        ],
        "chart": [point(each) for each in review.chart],
        "turning_points": [
            {"before": point(start), "after": point(end), "story": story}
            for start, end, story, _ in review.turning_points
        ],
        "missed_moves": [
            miss._asdict() | {"moves": earlier + miss.moves, "cost": round(miss.cost, _DIGITS)}
            for miss in review.misses
        ],
        "grief": [
            {
                "attacker": grief.attacker,
                "victim": grief.victim,
                "attacks": grief.attacks,
                "destroyed": grief.amount,
                "as_griefer": grief.out_of_spite,
            }
            for grief in review.grief
        ],
    }


def _faces(faces: Faces) -> dict[str, Any]:
    return {
        "die": faces.die.kind,
        "faces": [
            {"face": face, "rolled": rolled, "expected": round(faces.expected(face), _DIGITS)}
            for face, rolled in faces.rolled.items()
        ],
    }
