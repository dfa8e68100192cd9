"""The manual holds together, and its pictures are those of the app."""

import asyncio
import re
from pathlib import Path

import pytest

from scripts import make_pictures

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    assert links or page.parent.name == "reference"
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.is_file(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    names = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [name for name in names if f"({name})" not in readme] == []


@pytest.mark.parametrize("name", make_pictures.PICTURES)
def test_the_pictures_are_current(name):
    stored = (make_pictures.FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    is_current = asyncio.run(make_pictures.picture(name)) == stored
    assert is_current, "Run python -m scripts.make_pictures, and look at the result."
