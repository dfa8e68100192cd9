"""Random twists on random house rules: the engine, saves, undo and the wording must all hold."""

import json
from random import Random

import pytest

from brick_tui import IllegalMove, Match
from brick_tui.games import GAMES, phrasebook
from brick_tui.twists import twists_of
from tests.games.random_rules import RANDOM_RULES, random_match, random_moves, sweep
from tests.games.test_against_naive import compare
from tests.twists.creep_model import TwistedCreep
from tests.twists.random_twists import with_random_twists


def twisted_match(game, seed):
    random = Random(seed)
    return random_match(with_random_twists(random, RANDOM_RULES[game](random)), random), random


@sweep(40, 700)
def test_creep_plays_as_the_plain_model_does(seeds):
    finished = sum(compare(TwistedCreep, *twisted_match("creep", seed), 120) for seed in seeds)
    assert finished > len(seeds) / 4


@pytest.mark.parametrize("game", RANDOM_RULES)
@sweep(15, 100)
def test_what_the_menus_offer_is_never_refused_and_has_a_sentence(seeds, game):
    for seed in seeds:
        rules = twisted_match(game, seed)[0].rules
        book = phrasebook(rules)
        assert not [problem for problem in book.problems() if "steps" not in problem.message]
        for entry in (*rules.twists.values(), *rules.cards.values()):
            sentence = book.sentence(entry)
            assert sentence[0] == sentence[0].upper() and not {*"{}[]|_"} & {*sentence}


@pytest.mark.parametrize("game", RANDOM_RULES)
@sweep(10, 100)
def test_every_moment_survives_its_position_and_can_be_told(seeds, game):
    waits = 0
    for seed in seeds:
        match, random = twisted_match(game, seed)
        engine, twists, players = match.engine, twists_of(match.engine), match.players
        events = engine.opening()
        for _ in random_moves(match, random, 50):
            state = match.state
            assert engine.restore(json.loads(json.dumps(match.position()))) == state
            hash(state)
            events += match.log.step(-1).events
            GAMES[game].describe(engine, state, players)
            if asked := twists.question(state):
                waits += 1
                assert asked.seat == state.seat and twists.prompt(state)
                assert all(twists.option_name(asked, each, players) for each in asked.options)
            usable = {offer.move for offer in twists.offers(state) if not offer.refusal}
            assert asked or usable == {m for m in match.legal_moves() if m.startswith("use")}
        assert not any("{" in GAMES[game].narrate(engine, event, players) for event in events)
    assert waits > len(seeds)


@pytest.mark.parametrize("game", RANDOM_RULES)
@sweep(12, 100)
def test_saves_and_undo_keep_a_twist_that_waits(seeds, game, tmp_path):
    path, saved = tmp_path / "game.json", 0
    for seed in seeds:
        match, random = twisted_match(game, seed)
        if next(iter(GAMES[game].problems(match.rules)), None):
            continue
        for number, _ in enumerate(random_moves(match, random, 60)):
            if number > 15 and match.state.memory.waiting:
                break
        match.save(path)
        path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True))
        loaded, history = Match.load(path), match.history
        assert loaded.rules == match.rules and loaded.state == match.state
        for _ in history:
            loaded.log.undo()
        assert loaded.state == match.engine.start()
        for _ in history:
            loaded.log.redo()
        assert (loaded.history, loaded.position()) == (history, match.position())
        saved += 1
    assert saved > len(seeds) / 4


@sweep(12, 100)
def test_a_creep_move_is_refused_unless_it_is_listed(seeds):
    refused = 0
    for seed in seeds:
        match, random = twisted_match("creep", seed)
        engine, seen = match.engine, set()
        for _ in random_moves(match, random, 40):
            legal = match.legal_moves()
            assert engine.some_choices(match.state, 10**6) == legal
            seen |= {*legal[:: max(1, len(legal) // 6)]}
            for move in sorted(seen - {*legal, "roll"})[::4]:
                with pytest.raises(IllegalMove):
                    match.play(move)
                refused += 1
    assert refused > 10 * len(seeds)


@sweep(20, 100)
def test_anyone_can_resign_at_any_moment_of_creep(seeds):
    for seed in seeds:
        match, random = twisted_match("creep", seed)
        for _ in random_moves(match, random, 60):
            playing = sorted({*range(match.engine.seats)} - {*match.state.resigned})
            if match.outcome is None and random.random() < 0.1:
                match.play(f"resign {random.choice([match.state.seat, *playing]) + 1}")
            assert match.state.seat not in match.state.resigned
            assert match.engine.restore(match.position()) == match.state
        assert not match.outcome or not {*match.outcome.winners} & {*match.state.resigned}
