"""House rules at shared tables: saying what differs, bringing one, and taking one away."""

import json

import pytest

from brick_tui import load_ruleset
from brick_tui.rulesets import Rulesets
from brick_tui.rulesets.sharing import export_text
from brick_tui.server.people import Person
from tests.server.helpers import asynchronous, new_key, plain, serving

NIGHT = 'extends = "creep"\nname = "Night"\n[twists.night]\nwhen = "attack"\ndo = "damage += 1"\n'


def home_of(server, key):
    return server.context.home_of(Person.with_key(key.public_data, "").id)


@asynchronous
async def test_a_changed_table_is_not_listed_as_the_stock_game(home):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "nameless.toml").write_text('extends = "creep"\nsetup.blocks = 31\n')
    async with serving(home) as server:
        for words in ("creep", "nameless", "creep me friend seat.1.blocks=40"):
            code = await (await plain(server)).open(f"{words} listed")
    file = server.folder / "tables" / code / "table.json"
    as_released = json.loads(file.read_text()) | {"format": 2, "title": "Creep & Grief"}
    del as_released["differences"]
    file.write_text(json.dumps(as_released))
    async with serving(home) as server:
        bob = await plain(server, "bob")
        assert bob.text.count("Creep & Grief: Ann") == 1
        assert bob.text.count("Creep & Grief (changed): Ann") == 2
        rules = [line for line in bob.text.splitlines() if "House rule: " in line]
        assert any("31" in line for line in rules) and any("40" in line for line in rules)
        await bob.ask(f"join {code}", "(?s)House rule: [^\n]*40.*Waiting for Ann")


@asynchronous
async def test_a_pasted_rule_is_played_and_anyone_at_the_table_can_keep_it(home):
    keys = [new_key() for _ in range(3)]
    async with serving(home) as server:
        ann, bob, cat = [await plain(server, "kim", key) for key in keys]
        await ann.ask(f"paste\n```toml\n{NIGHT}```\nend", 'Type "open night"')
        await bob.ask("open night", 'no ruleset "night"')
        code = await ann.open("night setup.blocks=5")
        await cat.ask(f"watch {code}\nkeep rules Dark one", "your house rule")
        await bob.ask(f"join {code}\nkeep rules\nkeep rules", '(?s)(house rule "night"\\..*){2}')
        played = server.context.lobby.find(code).table.match.rules
        for key in keys[1:]:
            listed = Rulesets(home_of(server, key)).listed()
            assert [entry.rules for entry in listed if not entry.bundled] == [played]
    assert not home.rulesets.exists()


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ('extends = "creep"\nquit = 1\nopen creep', "line 3"),
        ('extends = "../../secret.toml"', "Files cannot be opened here"),
        (f"# {'x' * 900}\n" * 30, "limit"),
        (f'name = "{"x" * 2000}"', "Line 1 is longer"),
        ("", "Nothing was pasted"),
    ],
    ids=["commands", "a path", "large", "a long line", "empty"],
)
@asynchronous
async def test_a_bad_paste_is_read_to_its_end_and_refused(home, monkeypatch, text, answer):
    monkeypatch.setattr("brick_tui.plain.house_rules.MAX_BYTES", 20_000)
    monkeypatch.setattr("brick_tui.rulesets.sharing.MAX_BYTES", 20_000)
    key = new_key()
    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        reply = await ann.ask(f"paste\n{text}\nend", r"(?s)own\.\s+(.*?)Lobby:")
        assert answer in reply[1] and str(home.root) not in ann.text
        assert not home_of(server, key).rulesets.exists() and not server.context.lobby.tables


@asynchronous
async def test_an_export_can_be_pasted(home):
    key = new_key()
    async with serving(home) as server:
        ann = await plain(server, "ann", key)
        for name in ("creep-wild", "warriors-champions"):
            await ann.ask(f"paste my-{name}\n{export_text(load_ruleset(name))}end", "is now your")
            assert Rulesets(home_of(server, key)).load(f"my-{name}") == load_ruleset(name)
