"""Each panel alone: what it shows of what it is given, and what it posts."""

import pytest

from brick_tui.core.players import Look, Player
from brick_tui.games.warriors.ledger import Entry
from brick_tui.games.warriors.state import Purse
from brick_tui.ui.games.warriors.arena import Arena
from brick_tui.ui.games.warriors.art.outfit import look_of
from brick_tui.ui.games.warriors.art.shop import Sale, ShopCard
from brick_tui.ui.games.warriors.art.stage import Corner, Figure, Stage
from brick_tui.ui.games.warriors.camp import Camp
from brick_tui.ui.games.warriors.gold_ledger import GoldLedger, Holdings
from brick_tui.ui.games.warriors.squad_roster import Lineup, SquadRoster
from brick_tui.ui.widgets.buttons import Button, ButtonRow
from tests.ui.helpers import drive, host

ANN = Player("Ann", None, (Look("Pip"), Look("[/b]山田"), Look("Dot")))
SQUAD = tuple(
    Figure(n, ANN.look(n).name, look_of(ANN, n, "red"), "Knight", "knight", health, 40)
    for n, health in enumerate((40, 14, 0), 1)
)
PURSE = Purse(reserve=0, tokens=3, tribute=1, gold=150, winnings=200)


def heard(user, *kinds):
    return [(type(m), *vars(m).values()) for m in user.app.heard if isinstance(m, kinds)]


def test_the_roster_lists_health_and_follows_the_mouse_only_among_the_choices():
    roster = SquadRoster()

    async def script(user):
        roster.lineup = Lineup(SQUAD, fighting=2)
        await user.handled()
        assert all(text in user.screen for text in ("2*[/b]山田", "14", "fainted"))
        await user.hover("Pip")
        roster.lineup = Lineup(SQUAD, choices=(1, 2), cursor=1)
        await user.hover("Dot")
        await user.hover("山田")
        await user.click("山田")
        posted = heard(user, SquadRoster.Pointed, SquadRoster.Chosen)
        assert posted == [(SquadRoster.Pointed, 2), (SquadRoster.Chosen, roster, 2)]
        assert "›1 Pip" in user.screen

    drive(host(roster), script)


def test_the_roster_follows_a_change_of_theme_at_once():
    roster = SquadRoster()

    async def script(user):
        roster.lineup = Lineup(SQUAD)
        await user.handled()
        dark = user.style_at(*user.find("Pip")).bgcolor
        user.app.settings.theme = "light"
        user.app.apply_settings()
        await user.handled()
        assert dark != user.style_at(*user.find("Pip")).bgcolor

    drive(host(roster), script)


def test_the_ledger_has_a_brick_for_each_token_and_the_latest_entry_first():
    ledger = GoldLedger()

    async def script(user):
        entries = [Entry(1, 0, "won battle", 200, 200), Entry(2, 0, "[dice] 4", -50, 150)]
        ledger.holdings = Holdings(PURSE, tuple(entries), goal=500)
        await user.handled()
        assert all(
            text in user.screen for text in ("Gold ledger: 150", "3 ### ", "1 # ", "200/500", "-50")
        )
        assert user.find("[dice] 4")[1] < user.find("won battle")[1]
        await user.click("won battle")
        assert heard(user, GoldLedger.Opened)

    drive(host(ledger, unicode=False), script)


@pytest.mark.parametrize("size", [(80, 24), (160, 30)])
def test_the_arena_posts_its_buttons_and_the_figures_on_its_benches(size):
    arena = Arena()
    stage = Stage((Corner("red", SQUAD, PURSE, 1), Corner("blue", SQUAD[:1], PURSE, 1)))

    async def script(user):
        arena.stage, arena.cursor = stage, "strike"
        arena.buttons = Button("boost", "Boost", "2 tokens"), Button("strike", "Strike")
        await user.handled()
        assert user.screen.isascii() and "> Strike <" in user.screen
        await user.hover("Boost: 2 tokens")
        await user.click("Boost")
        await user.click("(x")  # the eyes of one who has fainted
        assert heard(user, ButtonRow.Pointed, ButtonRow.Pressed, Arena.Clicked) == [
            (ButtonRow.Pointed, "boost"),
            (ButtonRow.Pressed, "boost"),
            (Arena.Clicked, 0, 3),
        ]

    drive(host(arena, unicode=False), script, size)


def test_the_camp_asks_who_and_posts_what_is_clicked():
    camp = Camp(2)
    sales = tuple(
        Sale(f"promote {f.number}", "100 gold, 1 tribute", "has fainted" * (not f.health), f)
        for f in SQUAD
    )

    async def script(user):
        traits = "40 health", "can boost"
        card = ShopCard("Make {} a knight", "Who becomes a knight?", traits, sales, asks_who=True)
        camp.cards, camp.cursor = (card,), "promote 1"
        await user.handled()
        for text in (
            "Make Pip a knight",
            "100 gold, 1 tribute",
            "can boost",
            "knight? ›Pip‹",
            "(Dot)",
        ):
            assert text in user.screen
        for text in ("can boost", "山田", "Done"):
            await user.click(text)
        assert [move for _, move in heard(user, ButtonRow.Pressed)] == [
            "promote 1",
            "promote 2",
            "done",
        ]

    drive(host(camp), script)


@pytest.mark.parametrize("buttons", [2, 5])
def test_no_button_covers_a_purse(buttons):
    arena, rich = Arena(), PURSE._replace(gold=500, tokens=9, tribute=9)
    stage = Stage((Corner("red", SQUAD, rich, 1), Corner("blue", SQUAD, rich, 1)))

    async def script(user):
        arena.stage = stage
        arena.buttons = tuple(Button(str(n), "Boost", "1 token", key="b") for n in range(buttons))
        await user.handled()
        zones = [zone.area for zone in arena.canvas.zones if zone.hover]
        row = arena.canvas.pens[-2]
        assert any("purple" in pen for pen in row[: zones[0].x])
        assert any("purple" in pen for pen in row[zones[-1].right :])

    drive(host(arena), script, (160, 28))
