"""What the lobby says, on a screen and in plain text alike."""

from brick_tui.core.text import count, listing
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.people import Person
from brick_tui.table.clock import say_duration


def players(shared: SharedTable) -> str:
    names = [seat.name or "(free)" for seat in shared.file.seats]
    teams = [" & ".join(names[seat] for seat in team) for team in shared.file.teams]
    return " v ".join(teams or names)


def is_it_yours(seat: Seat) -> str:
    return f"A guest called {seat.name} already has a seat at this table. Is it yours?"


def differences(shared: SharedTable) -> list[str]:
    return [f"House rule: {sentence}" for sentence in shared.file.differences or ()]


def team_of(shared: SharedTable, seat: int) -> str:
    """Such as "team 1", or "" where each plays alone."""
    if len(shared.file.teams) == 1:
        return "together"
    teams = enumerate(shared.file.teams, 1)
    return next((f"team {number}" for number, team in teams if seat in team), "")


def your_move(shared: SharedTable) -> str:
    return f"It is your move at table {shared.code}: {players(shared)}."


def status(shared: SharedTable, person: Person) -> str:
    standing, seats = shared.standing, shared.file.seats
    if not shared.started:
        return f"{count(len(shared.free_seats), 'seat')} free"
    if standing is None:
        return "does not open"
    if shared.over:
        return "finished, copy waiting" if person.id in shared.copies.problems else "finished"
    whose = "your move" if shared.awaits(person) else f"{seats[standing.turn].name}'s move"
    if (left := shared.time_left) is None:
        return whose
    return f"{whose}, {say_duration(left)} left" if left else f"{whose}, overdue"


def terms(options: Options) -> str:
    aids = {"hints": options.hints, "undo": options.undo}
    allowed = [aid for aid, on in aids.items() if on]
    who = "Anyone here may join or watch" if options.listed else "Only those who are invited get in"
    limit = f" {say_duration(options.time_limit)} for each move." if options.time_limit else ""
    return f"{who}. {f'Allows {listing(allowed)}' if allowed else 'No hints or undo'}.{limit}"


def guest_reminder(person: Person) -> str:
    return (
        f"You are a guest. Write down your guest code, {person.guest_code}, and keep it to "
        "yourself: it gets you your seats and games back next time."
    )
