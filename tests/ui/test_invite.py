"""Invite friends, from the host's own app. It listens on loopback only."""

import socket
import subprocess
import sys
from functools import partial
from urllib.parse import parse_qs, urlsplit

import pytest
import segno

from brick_tui.adventure import Adventures, Journey
from brick_tui.core.players import Look
from brick_tui.server import inviting
from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.screens.qr_code import QrCode
from brick_tui.storage.players import Players
from brick_tui.storage.saves.results import Results
from brick_tui.ui.screens.navigation import OpenAdventure
from tests.server.chromium import needs_chromium, tablet
from tests.server.helpers import new_key, plain
from tests.server.test_lobby_together import PAIR, write_adventure
from tests.ui.helpers import drive, host, make_app

ACCESS = Access.by_invitation(LOOPBACK, 0, 0)
GRANS_KEY = new_key()


def hosting_app(start=None):
    invite, share = (partial(one, access=ACCESS) for one in (inviting.invite, inviting.share_stage))
    return make_app(start, invite=invite, share_stage=share)


async def invite(user):
    await user.click("Invite friends")
    await user.click("Invite them")
    await user.until("?key=")
    return user.app.hosting.server


def shown_link(user):
    return next(word for word in user.screen.split() if word.startswith("http://"))


async def friend(user, name="gran"):
    server = user.app.hosting.server
    return await plain(server, f"{name}+{server.context.links.secret}", GRANS_KEY)


def test_nothing_listens_or_loads_until_the_host_says_yes(home):
    code = """if True:
        import sys
        from brick_tui.cli import menu
        from brick_tui.ui import launch
        launch.run = lambda *_, **given: print(*given, *sys.modules)
        menu.open_app(False)
        import brick_tui.server.inviting
        print("then", *sys.modules)"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    at_first, when_asked = (set(line.split()) for line in ran.stdout.splitlines())
    assert {"invite", "share_stage"} <= at_first and "brick_tui.server" not in at_first
    assert not when_asked & {"asyncssh", "aiohttp", "segno"}

    async def script(user):
        await user.press("i", "enter")
        await user.settle()
        assert user.app.hosting is None and not (home.root / "server").exists()

    drive(hosting_app(), script)


def test_the_host_plays_as_themselves_and_the_table_goes_on_next_time(home):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "ours.toml").write_text('extends = "warriors"\nname = "Ours"\n')
    home.settings.write_text('{"name": "Ann", "ruleset": "ours"}')
    Players(home).remember("Ann", figures=[Look("Pip")])
    kept = {}

    async def first_evening(user):
        server = await invite(user)
        assert server.context.links.ssh_command() in user.screen
        await user.click("Open a table")
        await user.until("Start Warriors")
        await user.press("s")
        await user.until("&table=")
        kept.update(parse_qs(urlsplit(shown_link(user)).query))
        gran = await friend(user)
        await gran.ask(f"join {kept['table'][0]}", "Waiting for Ann")
        await user.until("Send in Pip")
        await user.press("enter")
        await gran.expect("Ann sends in Pip")
        await user.press("ctrl+c")
        await user.until("Gran will be cut off")

    async def next_evening(user):
        await invite(user)
        assert shown_link(user).endswith(kept["key"][0])
        gran = await friend(user)
        await user.until("Gran")
        await gran.ask("join\npick 2", "Waiting for Ann")
        await user.until("your move!")
        await user.press("escape")
        await user.click("Your move")
        await user.until("t talk")
        await gran.ask("resign\nyes", "Ann wins")

    for evening in (first_evening, next_evening):
        drive(hosting_app(), evening)
    ((ann, gran),) = (result.seats for result in Results(home).all())
    assert (ann.name, ann.won, gran.name) == ("Ann", True, "Gran")


def test_a_nameless_host_is_asked_and_can_replace_the_link_and_stop():
    async def script(user):
        await user.press("i", "y")
        await user.until("What is your name?")
        user.send(*"[b]Bo", "enter")
        await user.until("?key=")
        assert "[b]Bo" in user.screen and user.app.settings.name == "[b]Bo"
        old, port = shown_link(user), user.app.hosting.server.port
        await user.click("Make a new link")
        await user.click("New link")
        await user.click("Copy the link")
        assert user.app.clipboard == shown_link(user) != old
        await user.click("Stop inviting")
        await user.until("Nobody can come in now")
        assert user.app.hosting is None
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection((LOOPBACK, port))

    drive(hosting_app(), script)


def test_a_stage_is_shared_with_a_friend_and_both_go_on_to_the_next(home):
    write_adventure(home)
    adventure = Adventures(home).load(PAIR)

    async def script(user):
        await user.settle()
        user.app.env.share_stage(user.app, adventure.stages[0], "Mia")
        await user.until("Invite them")
        await user.press("y")
        await user.until("&table=")
        gran = await friend(user)
        await gran.ask(f"join {shown_link(user)[-5:]}", "(?s)Star 1.*Waiting for Mia")
        await user.until("Once upon a First")
        await user.press("enter", "enter")
        await gran.expect('(?s)You earn 1 star.*"next"')
        await user.until("Next")
        await user.press("enter")
        await user.until("Adventure: Second")
        await gran.ask("next", "Second: Mia and Gran")
        await user.until("Once upon a Second")

    drive(hosting_app(OpenAdventure(adventure, "Mia")), script)
    assert Journey(home, adventure, "Mia").stars == 1


@pytest.mark.parametrize(("size", "looks"), [((44, 20), {}), ((90, 40), {"unicode": False})])
def test_the_qr_code_is_the_links(size, looks):
    link = f"http://192.168.100.200:8022/?key={'k' * 22}&table=K7MQ2"
    picture = QrCode()
    picture.link = link

    async def script(user):
        canvas, rows = picture.canvas, []
        for chars, pens in zip(canvas.chars, canvas.pens, strict=True):
            halves = [[pen[c != "▀"] for c, pen in zip(chars, pens, strict=True)]]
            halves.append([pen[1] for pen in pens])
            rows += [halves[1][::2]] if looks else halves
        drawn = [[int(one == "black") for one in row if one != "ground"] for row in rows]
        drawn = list(filter(None, drawn))
        code = segno.make_qr(link, error="L")
        margin = (len(drawn) - len(code.matrix)) // 2
        assert margin >= 2 and drawn == [list(row) for row in code.matrix_iter(border=margin)]

    app = host(picture, **looks)
    app.CSS = f"QrCode {{ width: {size[0]}; height: {size[1]}; }}"
    drive(app, script, size=(100, 44))


@needs_chromium
@pytest.mark.slow
def test_a_tablet_follows_the_tables_link_and_plays_by_finger(home):
    home.root.mkdir(parents=True)
    home.settings.write_text('{"name": "Ann"}')

    async def script(user):
        await invite(user)
        await user.click("Open a table")
        await user.until("Head start")
        await user.click("nobody")
        await user.press("s")
        await user.until("&table=")
        async with tablet() as gran:
            await gran.arrive(shown_link(user), "Gran")
            await gran.see("(?s)house rule.*Sit down")
            await gran.tap("Sit down", "t talk")
            await user.until("t talk")
            await gran.page.reload()
            await gran.tap("q leave", "Play with friends")
            await gran.tap("Play with friends", "Ann v Gran")
            await gran.tap("Open a table", "Choose any ruleset")
            await gran.tap("Open a table", "Start Creep")
            await gran.tap("Start Creep", "Go to the table")
            await gran.tap("Go to the table", "Show the link")
            await gran.tap("Free seat", "Who takes seat 2")
            await gran.tap("Nib", "t talk")
            await gran.tap("q leave", "Join with a code")
            await gran.button("Back")
            await gran.tap("New game", "Start Creep")
            await gran.tap("Start Creep", "· saved")
            await gran.page.reload()
            await gran.tap("q leave", "New game")
            await gran.page.wait_for_url(lambda url: "table" not in url)

    drive(hosting_app(), script)
