import pytest

from brick_tui import RulesetError, load_ruleset
from brick_tui.match.saverules import read_rules
from brick_tui.rulesets.chain import MAX_BYTES
from brick_tui.rulesets.document import MAX_MISTAKES
from brick_tui.storage.home import BUNDLED_RULESETS


def drawn(*rows):
    return 'board.map = """\n' + "\n".join(rows) + '\n"""'


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[setup]\nblocs = 3", 3, ["setup.blocs", "Did you mean setup.blocks?", "creepers"]),
        ("blocks = 3", 2, ["Did you mean setup.blocks?", "under [setup]"]),
        ("[setup]\nname = 'x'", 3, ["Did you mean name?", "at the top"]),
        ("[dice]\nsetup.blocks = 3", 3, ["dice.setup", "Did you mean setup?"]),
        ("[Setup]\nblocks = 3", 2, ["Setup", "Did you mean setup?"]),
        ("[setpu]", 2, ["Did you mean setup?"]),
        ('"setup.blocks" = 3', 2, ['"setup.blocks"', "Did you mean setup.blocks?"]),
        ("\nsetup = { blocks = 0 }", 3, ["setup.blocks", "from 1 to 1000"]),
        ("setup = 3", 2, ["heading", "blocks and creepers"]),
        ("[[setup]]\nblocks = 3", 2, ["heading"]),
        ("setup.blocks = true", 2, ["true is not allowed"]),
        ("setup.blocks = 8.0", 2, ["Did you mean 8?"]),
        ("setup.blocks = nan", 2, ["nan is not allowed"]),
        ('setup.blocks = "8"', 2, ["Did you mean 8, without quotes?"]),
        ("setup.blocks = 1,000", 2, ["plain digits"]),
        ("setup.blocks = 0x" + "f" * 5000, 2, ["a huge number"]),
        ("setup.blocks = " + "9" * 5000, 2, ["setup.blocks"]),
        ("setup.blocks =", 2, ["no value"]),
        ("setup.blocks: 3", 2, ["key = value"]),
        ("setup.blocks = 3\nsetup.blocks = 4", 3, ["already set on line 2"]),
        ("[setup]\n[setup]", 3, ["already on line 2"]),
        ("setup.blocks = 3\n[setup]\ncreepers = 4", 3, ["already begun"]),
        ("[setup\nblocks = 3", 2, ["heading"]),
        ('rules.end = "round"', 2, ['"last-standing" or "rounds"', 'Did you mean "rounds"?']),
        ("rules.end = rounds", 2, ["rules.end", "needs quotes"]),
        ("rules.must_use_all_steps = True", 2, ["Did you mean true?"]),
        ("rules.must_use_all_steps = 1", 2, ["true or false"]),
        ("name = “Big bangs”", 2, ["name", "curly quotes"]),
        ('name = "Big bangs”', 2, ["curly quotes"]),
        ("name = ‘Bob’s’", 2, ["curly quotes"]),
        ('name = "Big bangs', 2, ["never closed"]),
        ('name = " \\u001b "', 2, ["1 to 100 characters"]),
        ("dice.action_faces = [C, 1]", 2, ["quotes round letters"]),
        ('dice.action_faces = ["C", "X"]', 2, ['"X" is not a face', '"C" or a whole number']),
        ("dice.damage_faces = [1, -1]", 2, ["-1 is not a face"]),
        ("dice.damage_faces = [true]", 2, ["true is not a face"]),
        ("dice.damage_faces = []", 2, ["cannot have 0 faces"]),
        ("dice.damage_faces = 3", 2, ["a list of"]),
        ("dice.damage_faces = [1, 2\nsetup.blocks = 3", 2, ["never closed"]),
        ('game = "warriors"', 2, ["another game"]),
        ("format = 2\nnovelty = 1", 2, ["newer Brick TUI"]),
        ("format = true", 2, ["format"]),
        (drawn("A.s.B", "....", "....."), 4, ["ragged", "row 2 has 4 squares, not 5"]),
        (drawn("A.s.B", "..?.."), 4, ["Row 2, column 3", '"?"', "X wall"]),
        (drawn("A.s.b"), 3, ['Did you mean "B"?']),
        (drawn("A s B"), 3, ["a space"]),
        (drawn("A.s.."), 2, ["only house A"]),
        (drawn("A...B"), 2, ["no spawn square"]),
        (drawn(), 2, ["empty"]),
        ('board.map = ["A.s.B"]', 2, ['"""']),
        ('board.map = """\nA.s.B', 2, ["never closed"]),
        (drawn("A.s.B".ljust(27, ".")), 2, ["26 by 26"]),
        (drawn("AsB", *["..."] * 26), 2, ["26 by 26"]),
        (f"dice.damage_faces = {[1] * 101}", 2, ["cannot have 101 faces"]),
        (f"dice.damage_faces = {[1] * 50_000}", 2, ["limit of 10,000 values"]),
        ("dice.action_count = 13", 2, ["from 1 to 12"]),
        ("x = " + "[" * 100_000, 2, ["nested"]),
        ("x = " + "{a=" * 50_000, 2, ["nested"]),
        ("a." * 100_000 + "a = 1", 2, ["nested"]),
        ("[" + "'a'." * 50_000 + "a]", 2, ["nested"]),
        ("x = " + '"\\' * 100_000, 2, ["x"]),
    ],
    ids=lambda value: value[:28] if isinstance(value, str) else "",
)
def test_a_mistake_gets_its_file_line_and_fix(refusal, home, text, line, words):
    message = refusal(f'extends = "creep"\n{text}\n')
    assert message.startswith(f"{home.rulesets / 'mine.toml'}, line {line}: ")
    assert "\n" not in message
    for word in words:
        assert word in message


RANK = "[ranks.dragon]\nhealth = 9\nrecruitable = true\n"
LAVA = '[squares.lava]\nsymbol = "~"\neffect = "sink"\n'


@pytest.mark.parametrize(
    ("game", "text", "line", "words"),
    [
        ("creep", "rules.teams = [1, 2]", 2, ["[[1, 3], [2, 4]]"]),
        ("creep", "rules.teams = [[1, 2]]", 2, ["two or more"]),
        ("creep", "rules.teams = [[1, 2], [2]]", 2, ["Seat 2 is named twice"]),
        ("creep", "rules.teams = [[1], [3]]", 2, ["Seat 2 is in no team"]),
        ("creep", "rules.teams = [[1], [2], []]", 2, ["1 to 6 items"]),
        ("creep", "rules.teams = [[0], [1]]", 2, ["from 1 to 6"]),
        ("creep", "rules.teams = [[1, 2, 3], [4, 5]]", 2, ["only 4 houses"]),
        ("creep", "rules.diagonal = true", 2, ["Did you mean rules.diagonals?"]),
        ("creep", "dice.defense_faces = [1]", 2, ["Did you mean dice.defence_faces?"]),
        ("creep", "dice.again_on_matching = 1", 2, ["2 or more"]),
        ("creep", "dice.opening_counts = 2", 2, ["something like [2, 3]"]),
        ("creep", "dice.opening_counts = [0]", 2, ["from 1 to 12"]),
        ("creep", "actions.reroll = 1", 2, ["[actions.reroll]", "per_turn"]),
        ("creep", "actions.rerol.per_turn = 1", 2, ["Did you mean actions.reroll?"]),
        ("creep", 'actions.repair.faces = ["X"]', 2, ['"X" is not a face']),
        ("creep", "actions.guard.tokens = 1", 2, ["Warriors of Brick"]),
        ("creep", "[seat.7]\nblocks = 3", 2, ["from 1 to 6"]),
        ("creep", "[seat.2]\nblocks = 0", 3, ["seat.2.blocks", "from 1 to 1000"]),
        ("creep", "[seat]\nblocks = 3", 3, ["a seat from 1 to 6"]),
        ("creep", "[[seat]]\nblocks = 3", 2, ["[seat.N]"]),
        ("creep", "[seats.2]\nblocks = 3", 2, ["Did you mean seat?"]),
        ("creep", LAVA.replace("~", "S"), 3, ["squares.lava.symbol", "any of"]),
        ("creep", LAVA.replace("~", "~~"), 3, ["one ASCII character"]),
        ("creep", LAVA.replace("~", "é"), 3, ["one ASCII character"]),
        ("creep", LAVA.replace("sink", "sinks"), 4, ['Did you mean "sink"?']),
        ("creep", LAVA.replace("sink", "portal"), 3, ["exactly two"]),
        ("creep", LAVA + 'color = "red"', 5, ["Did you mean squares.lava.colour?"]),
        ("creep", LAVA + LAVA.replace("lava", "pit"), 6, ["already stands for lava"]),
        ("creep", '[squares.lava]\neffect = "sink"', 2, ["squares.lava.symbol", "missing"]),
        ("creep", LAVA.replace("lava", '"[b]"'), 2, ["letters, digits"]),
        ("creep", drawn("A.s.B", "", "..~.."), 5, ["Row 2", "[squares.NAME]"]),
        ("creep", "squares.lava = false", 2, ["none has this"]),
        ("creep", "setup = {\n  creepers = 9,\n  blocks = 0,\n}", 4, ["setup.blocks"]),
        ("creep", "setup = {\n  blocks = 3,", 2, ["{ is never closed"]),
        ("creep", "[[setup]]\nblocks = 3\n[[setup]]\nblocks = 4", 2, ["not a setting"]),
        ("warriors", "[ranks.upgradd]\nhealth = 50", 2, ["Did you mean ranks.upgraded?"]),
        ("warriors", "[ranks.upgradd]\ngold = 50", 2, ["Did you mean ranks.upgraded?"]),
        ("warriors", "[ranks.dragon]\nhealth = 50", 2, ["no way to get", "recruitable"]),
        ("warriors", "[ranks.dragon]\nrecruitable = true", 2, ["dragon.health", "missing"]),
        ("warriors", RANK.replace("health", "helth"), 3, ["Did you mean ranks.dragon.health?"]),
        ("warriors", RANK.replace("recruitable", "recruitible"), 4, ["dragon.recruitable?"]),
        ("warriors", RANK.replace("dragon", "Ice_Dragon"), 2, ["Did you mean ice-dragon?"]),
        ("warriors", RANK.replace("dragon", "дракон"), 2, ["needs quotes"]),
        ("warriors", RANK + "armor = 1", 5, ["Did you mean ranks.dragon.armour?"]),
        ("warriors", RANK + 'look = "wizzard"', 5, ['Did you mean "wizard"?']),
        ("warriors", RANK + 'promoted_from = "basic"', 5, ['something like ["basic"]']),
        ("warriors", RANK + 'promoted_from = ["basci"]', 5, ["Did you mean basic?"]),
        ("warriors", RANK + 'promoted_from = ["dragon"]', 5, ["loop"]),
        ("warriors", RANK + "bonus_against = { archer = 2 }", 5, ['no rank "archer"']),
        ("warriors", RANK + "bonus_against = { basic = -2 }", 5, ["from 0 to 1000"]),
        ("warriors", RANK + 'bonus_against = ["basic"]', 5, ["bonus_against = {"]),
        ("warriors", 'ranks.basic.promoted_from = ["superb"]', 2, ["loop"]),
        ("warriors", "ranks.superb = false", 2, ["enabled = false"]),
        ("warriors", "".join(RANK.replace("dragon", f"r{n}") for n in range(10)), 2, ["13", "12"]),
        ("warriors", 'setup.figures = ["Basic"]', 2, ['Did you mean "basic"?']),
        ("warriors", 'setup.figures = ["basic", "wizard"]', 2, ["[ranks.wizard]"]),
        ("warriors", "seat.2.figures = []", 2, ["1 to 100 items"]),
        ("warriors", "seat.3.gold = 1", 2, ["seat 1 or 2"]),
        ("warriors", "[actions.guard]\ntokens = 1", 3, ["needs its amount"]),
        ("warriors", 'rules.tie_break = ["knockout"]', 2, ['Did you mean "knockouts"?']),
        ("warriors", 'rules.blows = "lead_first"', 2, ['Did you mean "lead-first"?']),
    ],
    ids=lambda value: value[-28:] if isinstance(value, str) else "",
)
def test_a_mistake_in_an_option_gets_its_line_and_fix(refusal, game, text, line, words):
    message = refusal(f'extends = "{game}"\n{text}\n')
    assert f"mine.toml, line {line}: " in message and "\n" not in message
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("warriors", "rules.steal = false"),
        ("creep", "rewards.loser_tokens = 1"),
        ("warriors", "rewards.winner_tribute = 1"),
        ("warriors", "ranks.basic.strikes_last = true"),
        ("warriors", 'ranks.basic.promoted_to = ["upgraded"]'),
        ("warriors", "ranks.basic.disabled = true"),
        ("warriors", "ranks.basic.unrecruitable = true"),
        ("warriors", "ranks.basic.cannot_boost = true"),
        ("warriors", "rules.recruits_leave = true"),
        ("warriors", "dice.defence_faces = [1]"),
        ("creep", "rules.no_steal = true"),
        ("creep", "rules.inexact_attack = true"),
        ("creep", "dice.attack_faces = [1]"),
        ("creep", 'rules.movement = "u-turn"'),
        ("creep", "rules.banana = 1"),
        ("warriors", "actions.swap.amount = 1"),
        ("warriors", "actions.heal.health = 5"),
        ("creep", 'squares.gem = { symbol = "$", effect = "treasure", blocks = 2 }'),
    ],
)
def test_nothing_far_off_or_opposite_is_suggested(refusal, game, text):
    assert "Did you mean" not in refusal(f'extends = "{game}"\n{text}')


@pytest.mark.parametrize("heading", ["[ranks.r{}]", "[ranks.r{}]\nhealth = 1", "[seat.{}]"])
def test_a_flood_of_entries_is_refused(refusal, heading):
    text = "\n".join(heading.format(number) for number in range(1000))
    assert len(refusal(f'extends = "warriors"\n{text}').splitlines()) <= MAX_MISTAKES + 1


def test_mistakes_of_every_kind_come_at_once(write, refusal):
    write('extends = "warriors"\n[limits]\ntokns = 3\nsquad = 0', "parent.toml")
    message = refusal("""
        extends = "parent"
        name = “Mine”
        [setup]
        gold = 5000
        tribute = "one"
        [dice]
        attack_faces = [0]
        [rules]
        end = battles
        victory = "knockout"
        [limits]
        squad = 9
    """)
    heading, *lines = message.splitlines()
    assert "8 mistakes" in heading
    assert [line.rpartition("rulesets")[2][1:].split(": ")[:2] for line in lines] == [
        ["mine.toml, line 2", "name"],
        ["mine.toml, line 4", "setup.gold"],
        ["mine.toml, line 5", "setup.tribute"],
        ["mine.toml, line 7", "dice.attack_faces"],
        ["mine.toml, line 9", "rules.end"],
        ["mine.toml, line 10", "rules.victory"],
        ["parent.toml, line 3", "limits.tokns"],
        ["parent.toml, line 4", "limits.squad"],
    ]


def test_a_clash_with_an_inherited_value_is_put_down_to_the_change(refusal):
    message = refusal('extends = "warriors"\n[limits]\ntokens = 1')
    assert "mine.toml, line 3: limits.tokens: setup.tokens is 2" in message


def test_one_mistake_does_not_look_like_two(refusal):
    assert "\n" not in refusal('extends = "warriors"\nsetup.tokens = 9\nlimits.tokns = 9')
    assert "\n" not in refusal('extend = "warriors"\nsetup.tokens = 3')
    base = (BUNDLED_RULESETS / "creep.toml").read_text()
    assert "\n" not in refusal(base.replace("blocks = 8", "bloks = 8"))


def test_a_square_with_a_bad_name_is_not_also_missed_on_the_map(refusal):
    text = 'extends = "creep"\nboard.map = "A~SB"\nsquares."<>" = { symbol = "~", effect = "sink" }'
    assert "no map symbol" not in refusal(text)


def test_without_its_parent_a_file_is_still_checked(refusal):
    message = refusal('extends = "wariors"\n[rewards]\nwinner_glod = 1')
    assert 'line 1: extends: There is no ruleset "wariors". Did you mean "warriors"?' in message
    assert "Did you mean rewards.winner_gold?" in message


def test_a_file_that_extends_nothing_must_be_complete(refusal):
    assert 'extends = "creep"' in refusal("")
    message = refusal('game = "creep"\nname = "Mine"')
    assert "setup.blocks: This is missing" in message and "head_start" not in message


def test_a_parent_need_not_be_playable_by_itself(write):
    write('extends = "warriors"\nsetup.tokens = 9', "parent.toml")
    assert load_ruleset(write('extends = "parent"\nlimits.tokens = 9')).setup.tokens == 9


def test_a_flood_of_mistakes_is_cut_short(refusal):
    wrong = "".join(f"key{number} = 1\n" for number in range(1500))
    message = refusal(f'extends = "creep"\n{wrong}setup.blocks = 0')
    assert len(message.splitlines()) == MAX_MISTAKES + 1 and "at least" in message


def test_a_file_may_reach_the_size_limit_but_not_pass_it(write, refusal):
    text = 'extends = "creep"\n#'.ljust(MAX_BYTES, "-")
    assert load_ruleset(write(text)).game == "creep"
    assert f"{MAX_BYTES:,} bytes" in refusal(f"{text}-")


def test_a_message_carries_no_escape_sequence(refusal):
    message = refusal('extends = "creep"\n"\\u001b[2J" = 1\nboard.map = "A\\u001bsB"')
    message += refusal("\x1b[0m")
    assert "2 mistakes" in message and "[0m" in message and "\x1b" not in message


@pytest.mark.parametrize("data", [{}, {"game": []}, {"game": "creep", "dice": None}])
def test_rules_from_a_save_may_be_any_json(data):
    with pytest.raises(RulesetError):
        read_rules(data)
