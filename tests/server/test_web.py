"""The guards and limits for browsers, tried with a client that is no browser."""

import asyncio
import re
import stat
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request
from yarl import URL

from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.hosting import Hosting
from brick_tui.server.links import Links
from brick_tui.server.visit import pacing
from brick_tui.server.web import listener, site
from brick_tui.server.web.guards import COOKIE, Guards
from brick_tui.server.web.textual_serve_private import terminal_script
from tests.server.helpers import asynchronous, plain, server_process, serving, until

WEB = {"web_port": 0}
PUBLIC = "https://games.test/bricks/"


class Browser:
    def __init__(self, http, links):
        self.http = http
        self.links = links
        self.page = URL.build(scheme="http", host=LOOPBACK, port=links.web_port)

    async def get(self, path="/", **headers):
        async with self.http.get(
            f"{self.page}{path}", headers=headers, allow_redirects=False
        ) as got:
            await got.read()
            return got

    async def follow_link(self, **headers):
        return await self.get(f"/?key={self.links.secret}", **headers)

    async def connect(self, query="name=gran", autoping=True, **headers):
        headers = {"Origin": str(self.page)} | headers
        sent = {name: value for name, value in headers.items() if value}
        return await self.http.ws_connect(
            f"{self.page}/ws?{query}", headers=sent, autoping=autoping
        )

    async def is_refused(self, **headers):
        try:
            await (await self.connect(**headers)).close()
        except aiohttp.WSServerHandshakeError as error:
            return error.status == 403
        return False


@asynccontextmanager
async def browser(server):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        yield Browser(http, server.context.links)


async def told(socket, kind):
    async for message in socket:
        if message.type is aiohttp.WSMsgType.TEXT and message.json()[0] == kind:
            return message.json()[1]
    raise AssertionError(f"The socket closed without {kind}.")


async def shown(socket, text):
    async for message in socket:
        if message.type is aiohttp.WSMsgType.BINARY and text.encode() in message.data:
            return
    raise AssertionError(f"The socket closed without {text}.")


@asynchronous
async def test_the_link_is_exchanged_for_a_cookie_and_nothing_else_gets_in(home, caplog):
    caplog.set_level("DEBUG")
    async with serving(home, WEB) as server, browser(server) as gran:
        secret = server.context.links.secret
        for query in ("", "?key=", f"?key={secret[:-1]}", f"?key={secret}x", "?key=é%ff"):
            assert (await gran.get(f"/{query}")).status == 403
        assert await gran.is_refused()
        assert await gran.is_refused(Cookie=f"{COOKIE}={'0' * 32}.{'0' * 64}")

        answer = await gran.get(f"/?key={secret}).&table=K7MQ2")
        assert (answer.status, answer.headers["Location"]) == (303, "./?table=K7MQ2")
        cookie = answer.cookies[COOKIE]
        assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
        assert secret not in cookie.value
        assert (await gran.get()).status == 200

        reader, writer = await asyncio.open_connection(LOOPBACK, gran.page.port)
        writer.write(f"GET /?key={secret} \0 HTTP/9\r\n\r\n".encode())
        assert b" 400 " in await reader.read()
        writer.close()
    assert "without the link" in caplog.text
    assert secret not in caplog.text and cookie.value not in caplog.text


@asynchronous
async def test_a_new_link_shuts_out_old_cookies_but_keeps_who_a_browser_is(home):
    async with serving(home, WEB) as server, browser(server) as gran:
        await gran.follow_link()
        socket = await gran.connect()
        (before,) = server.visitors
        await socket.close()
        await until(lambda: not server.visits)
        old = server.context.links.link().partition("/?")[2]
        server.context.links.replace_secret()
        assert await gran.is_refused() and (await gran.get(f"/?{old}")).status == 403
        await gran.follow_link()
        await gran.connect()
        assert server.visitors == [before] and before.name == "Gran"
        link = server.context.links.secret
    for new_link in (False, True):
        async with serving(home, WEB | {"new_link": new_link}) as server:
            assert (server.context.links.secret == link) != new_link


@pytest.mark.posix
def test_the_secret_is_long_private_and_made_again_if_damaged(tmp_path):
    (path := tmp_path / "secret").write_bytes(b"\xffshort")
    (links := Links(Access(**WEB), path)).load_secret()
    assert re.fullmatch("[A-Za-z0-9]{22}", links.secret) and 62**22 > 2**128
    assert (path.read_text().strip(), stat.S_IMODE(path.stat().st_mode)) == (links.secret, 0o600)


@asynchronous
async def test_only_an_open_server_with_guests_needs_no_link(home):
    for no_guests, status in [(False, 200), (True, 403)]:
        access = WEB | {"open": True, "no_guests": no_guests}
        async with serving(home, access) as server, browser(server) as gran:
            assert (await gran.get()).status == status
            assert ("key=" in server.context.links.link()) == no_guests


@asynchronous
async def test_other_sites_and_other_names_are_refused(home):
    async with serving(home, WEB | {"public_url": PUBLIC}) as server, browser(server) as gran:
        assert server.context.links.link("K7MQ2").startswith(f"{PUBLIC}?key=")
        for name in ("evil.test", "games.test.evil.test", "[", "a:b"):
            assert (await gran.follow_link(Host=name)).status in (400, 403)
        assert (await gran.follow_link(Host="games.test")).cookies[COOKIE]["secure"]
        await gran.follow_link()
        others = ("", "null", "https://evil.test", "http://games.test", f"http://{LOOPBACK}:1")
        for origin in others:
            assert await gran.is_refused(Origin=origin)
        assert await gran.is_refused(Origin="http://evil.test", Host="evil.test")
        assert not await gran.is_refused(Origin="https://games.test")


@asynchronous
async def test_the_page_has_a_policy_and_only_its_own_files_are_served(home):
    async with serving(home, WEB | {"open": True}) as server, browser(server) as gran:
        page = await gran.get()
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        for name in re.findall(r'(?:src|href)="(.*?)"', await page.text()):
            tag = (await gran.get(f"/{name}")).headers["ETag"]
            assert (await gran.get(f"/{name}", **{"If-None-Match": tag})).status == 304
        for name in ("site.py", "..%2Fsite.py", "index.html", "secret"):
            assert (await gran.get(f"/{name}")).status == 404


def test_textual_serve_still_has_the_terminal_that_the_page_uses():
    script = terminal_script()
    name = re.search(rb"window\.TextualTerminal=(\w+),", script)[1]
    assert re.search(rb"class %s\{constructor\(.{0,300}this\.terminal=new" % name, script)


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "2001:db8::7", "2001:db8::/64"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("10.0.0.1", LOOPBACK, f"a proxy at {LOOPBACK}"),
        (LOOPBACK, "198.51.100.1", f"a proxy at {LOOPBACK}"),
        (LOOPBACK, None, LOOPBACK),
    ],
)
def test_a_forwarded_address_counts_only_from_a_named_proxy(tmp_path, peer, forwarded, counted_as):
    access = Access(**WEB, proxies=("10.0.0.0/8",))
    headers = {"Host": "localhost"} | ({"X-Forwarded-For": forwarded} if forwarded else {})
    request = make_mocked_request("GET", "/", headers).clone(remote=peer)
    assert Guards(access, Links(access, tmp_path)).address_of(request) == counted_as


@asynchronous
async def test_browsers_share_the_limits_of_ssh_visitors(home):
    access = WEB | {"open": True, "proxies": (LOOPBACK,)}
    limits = {"connections": 3, "address_connections": 1, "columns": 90}
    async with serving(home, access, **limits) as server, browser(server) as gran:
        await gran.get()

        def from_house(number):
            return gran.connect("width=9999&height=x", **{"X-Forwarded-For": f"192.0.2.{number}"})

        first = await from_house(1)
        assert [session.size for session in server.visits] == [(90, 24)]
        assert "from your address" in (await told(await from_house(1), "goodbye"))["text"]
        others = await from_house(2), await plain(server)
        assert "is full" in (await told(await from_house(3), "goodbye"))["text"]
        await first.close()
        await until(lambda: len(server.visits) == len(others))
        await shown(await from_house(1), "friends")


@asynchronous
async def test_bad_messages_harm_nobody_and_pings_do_not_keep_a_seat_warm(home, caplog):
    async with serving(home, WEB | {"open": True}) as server, browser(server) as gran:
        await gran.get()
        socket = await gran.connect("name=%1b[31m[b]%00")
        await shown(socket, "friends")
        (session,) = server.visits
        typed = session.last_input
        for text in (
            "",
            "[" * 9000,
            "7",
            '["stdin"]',
            '["stdin", 5]',
            '["resize", {"width": 1e999}]',
        ):
            await socket.send_str(text)
        await socket.send_bytes(b"\xff")
        await socket.pong(b"9" * 100)
        await socket.send_json(["ping", 7])
        assert await told(socket, "pong") == 7 and session.last_input == typed
        await socket.send_json(["resize", {"width": -1, "height": 10**30}])
        await socket.send_json(["stdin", "\ud800\r"])
        await shown(socket, "Tables")
        assert "\x1b" not in server.visitors[0].name
        await socket.send_json(["stdin", "x" * site.MAX_MESSAGE])
        await until(lambda: not server.visits)
    assert "Traceback" not in caplog.text


@asynchronous
async def test_a_browser_that_takes_nothing_is_sent_no_more(home):
    async with serving(home, WEB | {"open": True}) as server, browser(server) as gran:
        await gran.get()
        socket = await gran.connect(autoping=False)
        (session,) = server.visits
        await until(lambda: session.behind)
        sent = session._pacing.sent
        await socket.send_json(["stdin", "r"])
        await until(lambda: "Rules" in type(session.on_flowing.__self__._app.screen).__name__)
        await (await plain(server)).ask("help", "tables: list")
        assert pacing.LEAST_WINDOW < sent == pytest.approx(session._pacing.sent, abs=50)
        async for message in socket:
            if message.type is aiohttp.WSMsgType.PING:
                await socket.pong(message.data)
            elif b"Rules" in message.data and session._pacing.sent > sent + 50:
                break


@asynchronous
async def test_sockets_that_never_play_are_few_and_short_lived(home, monkeypatch):
    monkeypatch.setattr(listener, "SPARE_SOCKETS", 0)
    async with serving(home, WEB, connections=1, login_seconds=1) as server:
        port = server.context.links.web_port
        loiterer, extra = [await asyncio.open_connection(LOOPBACK, port) for _ in range(2)]
        loiterer[1].write(b"GET / HT")
        for reader, writer in (extra, loiterer):
            assert not loiterer[0].at_eof()
            with suppress(ConnectionError):
                assert await reader.read() == b""
            writer.close()
        async with browser(server) as gran:
            assert (await gran.get()).status == 403


@asynchronous
async def test_hosting_from_the_app_finds_free_ports_and_tells_browsers_to_come_back(home):
    async with await asyncio.start_server(lambda *ends: None, LOOPBACK, 0) as other:
        taken = other.sockets[0].getsockname()[1]
        hosting = Hosting(home, Access.by_invitation(LOOPBACK, taken, taken))
        server = await hosting.start()
    assert taken not in (server.port, server.context.links.web_port)
    assert server.context.host_visit("Dad").home is home
    async with browser(server) as gran:
        await gran.follow_link()
        socket = await gran.connect()
        await shown(socket, "friends")
        goodbye, _ = await asyncio.gather(told(socket, "goodbye"), hosting.stop())
    assert goodbye == {"text": "The server is stopping. Your games are saved.", "for_now": True}
    await hosting.stop()
    assert "Gran leaves" in (server.folder / "log").read_text()


@pytest.mark.slow
@asynchronous
async def test_nothing_for_browsers_is_loaded_unless_they_are_served(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    async with server_process() as server:
        server.terminate()
        said, imports = await server.communicate()
    assert b"asyncssh" in imports and b"aiohttp" not in imports and b"http" not in said
