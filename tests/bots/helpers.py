from brick_tui.bots import ask_bot, ask_hint, levels


def choice(level, match):
    return ask_bot(levels(match.game.key)[level], match.engine, match.state, 1)


def hint(match):
    return ask_hint(match.engine, match.state, 1)
