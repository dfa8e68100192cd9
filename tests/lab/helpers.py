from random import Random

from brick_tui import Match, load_ruleset
from brick_tui.bots import levels
from brick_tui.lab.report import summarise
from brick_tui.lab.trial import plan_trials, play_games
from brick_tui.rulesets import with_settings

NAMES = ("Red", "Blue", "Gold", "Plum", "Lime", "Rust")


def rules_of(name, /, **settings):
    """Keys are written with two underscores for a dot."""
    dotted = {key.replace("__", "."): value for key, value in settings.items()}
    return with_settings(load_ruleset(name), dotted)


def trial_of(rules, bots=("normal", "normal"), games=40, seed=1, max_turns=2000, first=None):
    players = [f"bot:{bot}" for bot in bots]
    return plan_trials([(rules.name, rules)], players, games, seed, max_turns, first)[0]


def report_of(*arguments, **options):
    trial = trial_of(*arguments, **options)
    return summarise(trial, play_games(trial, range(trial.games)).tally)


def played(rules, bots=("normal", "normal"), seed=1, moves=100_000, names=NAMES):
    """A match between people who play just as these bots would."""
    match = Match.new(rules, names[: len(bots)], seed=seed)
    random, known = Random(seed), levels(rules.game)
    while match.outcome is None and len(match.log.moves) < moves:
        if match.engine.dice_due(match.state):
            match.play("roll")
        else:
            match.play(known[bots[match.state.seat]](match.engine, match.state, random))
    return match
