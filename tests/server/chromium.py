"""The page in real Chromium, worked by finger."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from tests.server.helpers import PATIENCE

CHROMIUM = shutil.which("chromium")
TABLET, UPRIGHT_TABLET, PHONE = (1180, 820), (820, 1180), (844, 340)
_READ = """async () => {
  const { terminal } = await import("./page.js");
  const row = (y) => terminal.buffer.active.getLine(y).translateToString();
  const playing = document.body.classList.contains("playing");
  return playing ? Array.from({ length: terminal.rows }, (_, y) => row(y)) : [];
}"""

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")


class Tablet:
    def __init__(self, page, touches):
        self.page = page
        self.rows = []
        self.faults = []
        self.asked = []
        self._touches = touches
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", self.faults.append)
        page.on("request", lambda request: self.asked.append(request.url))
        page.on("console", lambda said: "Policy" in said.text and self.faults.append(said.text))

    async def arrive(self, link, name):
        await self.page.goto(link)
        await self.page.get_by_label("What is your name?").fill(name)
        await self.button("Play")

    async def button(self, name):
        await self.page.get_by_role("button", name=name, exact=True).tap()

    async def text(self):
        self.rows = await self.page.evaluate(_READ)
        return "\n".join(self.rows)

    async def see(self, pattern):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := re.search(pattern, await self.text())):
                    await asyncio.sleep(0.05)
        except TimeoutError:
            raise AssertionError("\n".join([f"No {pattern!r} on:", *self.rows])) from None
        return found

    def cells(self, pattern):
        """The middle of each match, on the screen as it was last read."""
        found = [(one, y) for y, row in enumerate(self.rows) for one in re.finditer(pattern, row)]
        return [(sum(one.span()) // 2, y) for one, y in found]

    async def find(self, pattern):
        await self.see(pattern)
        return self.cells(pattern)[-1]

    async def box(self):
        return await self.page.locator(".xterm-screen").bounding_box()

    async def _touch(self, kind, *cells):
        box, points = await self.box(), []
        for x, y in cells:
            across, down = (x + 0.5) / len(self.rows[0]), (y + 0.5) / len(self.rows)
            points.append(
                {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
            )
        await self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def swipe(self, first, *others):
        await self._touch("touchStart", first)
        for cell in others:
            await self._touch("touchMove", cell)
        await self._touch("touchEnd")

    async def tap(self, pattern, then=""):
        await self.swipe(await self.find(pattern))
        return await self.see(then)


@asynccontextmanager
async def tablet(size=TABLET, flags=(), **options):
    # No name can be looked up, so the browser reaches nothing but this computer.
    rules = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=[rules, "--no-proxy-server", *flags]
        )
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = await browser.new_context(
            **{"viewport": viewport, "has_touch": True, "is_mobile": True} | options
        )
        page = await context.new_page()
        made = Tablet(page, await context.new_cdp_session(page))
        yield made
        assert made.faults == []
