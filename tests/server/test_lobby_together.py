"""A stage of an adventure for two, at a shared table."""

from brick_tui.adventure import Adventures, Journey
from brick_tui.server.people import Person
from tests.server.helpers import asynchronous, new_key, plain, serving, until

PAIR = "pair"
STAGE = """
[[stage]]
name = "{0}"
story = "Once upon a {0}."
[stage.rules]
extends = "creep"
twists.dawn = {{ when = "rolled", do = "win everyone" }}
"""


def write_adventure(home):
    """Each stage is won by its first roll."""
    (home.rulesets / "adventures").mkdir(parents=True)
    text = 'name = "Pair"\npeople = 2\n' + STAGE.format("First") + STAGE.format("Second")
    (home.rulesets / "adventures" / f"{PAIR}.toml").write_text(text)


@asynchronous
async def test_both_earn_the_stars_though_one_is_away_and_the_server_has_restarted(home):
    write_adventure(home)
    keys = {"Ann": new_key(), "Bob": new_key()}
    async with serving(home) as server:
        ann, bob = [await plain(server, name, key) for name, key in keys.items()]
        await ann.ask(f"together {PAIR} 2", "open as far as stage 1")
        await ann.ask("together baseplate-road", f"Name an adventure for two: .*{PAIR}")
        code = (await ann.ask(f"together {PAIR}", r"Table (\w+): Adventure: First"))[1]
        await ann.ask(f"quit\ntogether {PAIR}", f"Table {code}")
        await bob.ask(f"join {code}", "Waiting for Ann")
    async with serving(home) as server:
        ann = await plain(server, "ann", keys["Ann"])
        await ann.ask("join\nroll", "You earn 1 star")
        await ann.ask("next", "Adventure: Second")
        await until(lambda: server.context.lobby.find(code).file.handed_out)
        for name, key in keys.items():
            own = server.context.home_of(Person.with_key(key.public_data, name).id)
            assert Journey(own, Adventures(own).load(PAIR), name).stars == 1
