from tests.ui.helpers import drive, make_app


async def step(user, label, times=1):
    for _ in range(times):
        await user.click((user.find("»")[0], user.find(label)[1]))


def test_every_choice_reaches_the_creep_match():
    async def script(user):
        await user.press("n")
        await step(user, "Players")
        await user.click("Player 1")
        await user.press(*"[b]Zoë", "enter")
        await step(user, "Player 2")
        await step(user, "Player 3", 3)
        for label in ("Who starts", "Direction", "Game ends", "Rounds", "Head start", "Dice  "):
            await step(user, label)
        await step(user, "Extra blocks", 2)
        await user.press("s")
        match = user.page.match
        seats = [(player.name, player.bot) for player in match.players]
        assert seats == [("[b]Zoë", None), ("Hard bot", "hard"), ("Yellow", None)]
        assert (match.engine.first, match.engine.clockwise, match.manual_dice) == (1, False, True)
        assert (match.rules.rules.end, match.rules.rules.rounds) == ("rounds", 15)
        assert match.position()["blocks"] == [10, 8, 8]

    drive(make_app(), script)


def test_warriors_starts_quick_and_its_ending_and_victory_can_change():
    async def script(user):
        await user.press("n")
        await user.click("Duel with")
        assert "quick" in user.screen
        await step(user, "Game ends")
        await step(user, "Winner has")
        await user.click("Start Warriors")
        rules = user.page.match.rules.rules
        assert (rules.end, rules.victory) == ("winnings", "gold")

    drive(make_app(), script)


def test_a_broken_ruleset_is_listed_and_stops_nothing(home):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "creep.toml").write_text('extends = "creep"\n[setup]\nblokcs = 3\n')

    async def script(user):
        await user.press("n")
        assert "blokcs" in user.screen
        await user.press("down", "enter")
        assert "(has a mistake)" in user.screen
        await user.press("escape", "s")
        assert user.page.match.position()["blocks"] == [8, 8]

    drive(make_app(), script)
