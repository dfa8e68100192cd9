"""The editor's rows for teams: how many play, and each one's team."""

from functools import partial

from brick_tui.rulesets import gallery
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.ui.screens.rules.controls import Control
from brick_tui.ui.widgets.form import stepped

_USUAL_PLAYERS = 4


def is_teams(setting: Setting) -> bool:
    return setting.kind is setting.item.kind is Kind.LIST


def controls_for(draft: Draft, setting: Setting) -> list[Control]:
    teams = draft.values[setting.key]
    team_of = dict(sorted((seat, index) for index, team in enumerate(teams) for seat in team))

    def use(chosen: dict[int, int]) -> None:
        numbers = sorted({*chosen.values()})
        draft.set(setting.key, [[seat for seat in chosen if chosen[seat] == n] for n in numbers])
        gallery.fit(draft)

    def deal(players: int) -> None:
        use({seat: team_of.get(seat, (seat + 1) % 2) for seat in range(1, players + 1)})

    def step_players(by: int) -> None:
        deal(stepped(range(2, setting.item.item.limits[1] + 1), len(team_of), by))

    def step_team(seat: int, by: int) -> None:
        is_alone = len(teams[team_of[seat]]) == 1
        use(team_of | {seat: (team_of[seat] + by) % (len(teams) + (not is_alone))})

    about = "Partners cannot attack each other, and they win together."
    switch = Control(
        setting.key,
        "Teams",
        "on" if teams else "off",
        about,
        lambda _: deal(0 if teams else _USUAL_PLAYERS),
    )
    if not teams:
        return [switch]
    return [
        switch,
        Control("+players", "Players", str(len(team_of)), "How many play in all.", step_players),
        *(
            Control(
                f"+{seat}", f"Player {seat}", f"team {team + 1}", about, partial(step_team, seat)
            )
            for seat, team in team_of.items()
        ),
    ]
