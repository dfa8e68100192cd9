"""Playing by finger in real Chromium, and the manual's recipe for HTTPS."""

import asyncio
import json
import re
import shutil
import socket
import subprocess

import pytest
from yarl import URL

from brick_tui.server.access import LOOPBACK
from tests.server.chromium import PHONE, TABLET, UPRIGHT_TABLET, needs_chromium, tablet
from tests.server.helpers import asynchronous, new_key, plain, server_process, serving, until

pytestmark = needs_chromium
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
SHORT_GAME = "creep-rounds rules.rounds=2 dice.action_count=2"


async def tap_through_turn(gran, ann):
    """On a lit square where there is one, and otherwise on whatever the bar says Enter does."""
    anns_moves = asyncio.create_task(ann.legal_moves())
    while not anns_moves.done():
        if "Gran: " in await gran.text():
            for cell in (gran.cells(r"(?<= )\+(?= )") or gran.cells(r"Enter \w+"))[-1:]:
                await gran.swipe(cell)
        await asyncio.wait([anns_moves], timeout=0.2)
    return anns_moves.result()


async def type_through_turn(ann, moves):
    while not (await ann.ask(moves[0], "(Waiting for Gran)|Ann: "))[1]:
        moves = await ann.legal_moves()


async def titled(gran, words):
    await gran.page.wait_for_function("words => document.title.includes(words)", arg=words)


@asynchronous
async def test_a_tablet_plays_an_ssh_player_through_a_reload_and_a_killed_server(home):
    key = new_key()
    async with tablet(PHONE) as gran:
        async with server_process("--web-port", "0") as first:
            ann = await plain(first, "ann", key)
            code = await ann.open(SHORT_GAME)
            await gran.arrive(f"{first.link}&table={code}", "gran")
            await gran.tap("Sit down", then=f"table {code}")
            assert "key" not in gran.page.url and await gran.page.evaluate("document.cookie") == ""
            await type_through_turn(ann, await ann.legal_moves())
            await titled(gran, "Your move")

            await gran.page.reload()
            await type_through_turn(ann, await tap_through_turn(gran, ann))
            (save,) = home.root.glob("server/tables/*/saves/*.json")
            await until(lambda: json.loads(save.read_bytes())["position"]["seat"] == 1)
        await gran.page.get_by_text("Looking for the game again").wait_for()

        async with server_process("--web-port", str(URL(first.link).port)) as second:
            await gran.see(f"table {code}")
            ann = await plain(second, "ann", key)
            await ann.ask(f"join {code}", "Waiting for Gran")
            assert await tap_through_turn(gran, ann) == []
            assert "Gran rolls" in ann.text
            await gran.see("(?i)rematch")
    assert {URL(asked).origin() for asked in gran.asked} == {URL(first.link).origin()}


@pytest.mark.slow
@asynchronous
async def test_the_table_fits_lists_scroll_and_only_a_field_raises_the_keyboard(home):
    def wants_keyboard():
        return gran.page.evaluate("document.activeElement.matches('#typing *')")

    async with serving(home, {"web_port": 0}) as server, tablet(UPRIGHT_TABLET) as gran:
        await gran.arrive(server.context.links.link(), "gran")
        await gran.see("Play with friends")
        (session,) = server.visits
        for width, height in (UPRIGHT_TABLET, TABLET, PHONE):
            before = session.size if height != UPRIGHT_TABLET[1] else None
            await gran.page.set_viewport_size({"width": width, "height": height})
            await until(lambda before=before: session.size != before)
            box, room = await gran.box(), await gran.page.locator("main").bounding_box()
            assert session.size[0] >= 80 and session.size[1] >= 24
            assert 0.8 * width < box["width"] <= room["width"]
            assert 0.8 * height < box["height"] <= room["height"]

        await gran.see(r"\A(.*\n){23}.*Enter choose")
        await gran.tap("Rules", then="Creep & Grief: fair")
        column, row = await gran.find("Creep & Grief: fair")
        await gran.swipe((column, row + 12), (column, row + 6), (column, row))
        await gran.see(r"(?s)\A(?!.*Grief: fair).*Warriors of Brick")

        await gran.button("Back")
        await gran.tap("Play with friends", then="enter a code")
        assert not await wants_keyboard()
        await gran.tap("enter a code", then="Join a table")
        await gran.page.get_by_label("Type here").wait_for()
        assert await wants_keyboard()
        await gran.page.keyboard.type("22222\n")
        await gran.see('No table has the code "22222"')
        await gran.button("Back")
        await gran.page.get_by_label("Type here").wait_for(state="hidden")
        assert not await wants_keyboard()

        server.context.links.replace_secret()
        session.end("The server is stopping.")
        await gran.page.get_by_text("You need the link").wait_for()


@pytest.mark.slow
@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
@asynchronous
async def test_the_recipe_for_https_works_with_nginx(home, tmp_path, pytestconfig, caplog):
    caplog.set_level("INFO", "brick_tui")
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=games.test -keyout privkey.pem"
    subprocess.run(
        ["openssl", *certificate.split(), "-out", "fullchain.pem"], cwd=tmp_path, check=True
    )
    access = {"web_port": 0, "public_url": f"https://games.test:{port}/", "proxies": (LOOPBACK,)}
    async with serving(home, access) as server, tablet(ignore_https_errors=True) as gran:
        links = server.context.links
        manual = (pytestconfig.rootpath / "docs" / "reference" / "server.md").read_text()
        recipe = re.search(r"(?s)```nginx\n(.*?)```", manual)[1]
        for theirs, ours in {
            "listen 443": f"listen {LOOPBACK}:{port}",
            "/etc/letsencrypt/live/games.example.org": str(tmp_path),
            ":8022": f":{links.web_port}",
        }.items():
            recipe = recipe.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
        (config := tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path / 'pid'}; events {{}}"
            f"http {{ access_log {tmp_path / 'access'}; {folders} {recipe} }}"
        )
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", config]) as nginx:
            try:
                await until((tmp_path / "pid").exists)
                await gran.arrive(links.link(), "gran")
                await gran.tap("Play with friends", then="Open a table")
                (cookie,) = await gran.page.context.cookies()
            finally:
                nginx.terminate()
    assert cookie["secure"] and cookie["httpOnly"] and f"from a proxy at {LOOPBACK}" in caplog.text
    assert links.secret not in (tmp_path / "access").read_text()
