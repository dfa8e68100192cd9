"""What screens, plain mode, bots and the lab ask about twists, whatever the game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.engine import Engine, Event, Position
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import ROLL
from brick_tui.core.players import Player
from brick_tui.core.text import capital, count, listing
from brick_tui.twists import position, story
from brick_tui.twists.english import with_article
from brick_tui.twists.memory import TABLE, Step
from brick_tui.twists.moves import Banned, Moves
from brick_tui.twists.runner import PASS, USE, StateT
from brick_tui.twists.scene import NOTHING, Acted
from brick_tui.twists.scripts import Script
from brick_tui.twists.tables import picture_of, title_of
from brick_tui.twists.words import PLAYER


class Option(NamedTuple):
    move: str
    label: str
    thing: int = NOTHING


class Question(NamedTuple):
    seat: int
    kind: Step
    key: str
    title: str
    picture: str
    sentence: str
    is_card: bool
    bots: bool
    price: str
    of: str
    """The sort of the options' things, or ""."""
    options: tuple[Option, ...]
    deck: str


class Offer(NamedTuple):
    move: str
    key: str
    title: str
    picture: str
    price: str
    sentence: str
    die: Face | None
    refusal: str
    bots: bool


class Badge(NamedTuple):
    key: str
    title: str
    symbol: str
    picture: str
    on: str
    thing: int
    value: int
    most: int


class Shown(NamedTuple):
    deck: str
    key: str
    title: str
    picture: str
    sentence: str
    left: int


class Acts(NamedTuple):
    key: str
    title: str
    is_card: bool
    times: int


class Twists(Moves[StateT]):
    """Every engine has one. Without twists, its answers are empty."""

    def question(self, state: StateT) -> Question | None:
        if (waiting := state.memory.waiting) is None:
            return None
        script, step = self.waiter(waiting), waiting.run.step
        return Question(
            seat=state.seat,
            kind=step,
            key=script.key,
            title=script.title,
            picture=script.picture,
            sentence=script.gist,
            is_card=script.is_card,
            bots=script.entry.bots,
            price=script.price,
            of=script.kind.sort if script.kind and step in ("choose", "random") else "",
            options=tuple(self._options(state, script, step, waiting.run.left)),
            deck=script.draw if step == "draw" else "",
        )

    def _options(
        self, state: StateT, script: Script, step: Step, left: Sequence[int]
    ) -> Iterable[Option]:
        if step == "ask":
            return Option(script.use, f"Use {script.title}"), Option(PASS, "Pass")
        if step == "die":
            return (Option(f"{ROLL} {face}", str(face)) for face in script.dice[0].distinct_faces)
        if step == "draw":
            keys, spell = dict.fromkeys(self.cards_left(state, script.draw)), self.engine.spell
            return (Option(spell(f"{ROLL} {key}"), self.cards[key].title) for key in keys)
        verb, labels = ROLL if step == "random" else step, self.labels(script, left)
        return (Option(f"{verb} {one}", one, it) for one, it in zip(labels, left, strict=True))

    def name(self, players: Sequence[Player], sort: str, thing: int) -> str:
        if sort == TABLE or thing == NOTHING:
            return ""
        return self.words.sort(sort).name(self.host, thing, players)

    def option_name(self, question: Question, option: Option, players: Sequence[Player]) -> str:
        return self.name(players, question.of, option.thing) if question.of else option.label

    def prompt(self, state: StateT) -> str:
        """What a waiting twist wants, or ""."""
        if (asked := self.question(state)) is None:
            return ""
        script = (self.cards if asked.is_card else self.scripts)[asked.key]
        noun = with_article(script.kind.english) if script.kind else ""
        needs = listing(sorted({*script.entry.needs}), "or")
        wanted = {
            "ask": f"use it{f' for {asked.price}' * bool(asked.price)}, or pass?",
            "choose": f"choose {noun}",
            "random": f"roll to pick {noun}",
            "die": f"roll the die{f'. It needs a {needs}' * bool(needs)}",
            "draw": f"draw a card from the {asked.deck} deck",
        }
        return f"{asked.title}: {wanted[asked.kind]}"

    def plain_prompt(self, state: StateT) -> str:
        """The same, with what to type."""
        if (asked := self.question(state)) is None:
            return ""
        moves = [f'"{option.move}"' for option in asked.options]
        typed = listing(moves[:12] + [f"{len(moves) - 12} more"] * (len(moves) > 12), "or")
        how = f"Say {typed}." if asked.kind in ("ask", "choose") else ""
        told = asked.sentence * (asked.kind == "ask")
        prompt = self.prompt(state)
        return " ".join(filter(None, [prompt + "." * (not prompt.endswith("?")), told, how]))

    def offers(self, state: StateT) -> list[Offer]:
        if state.memory.waiting or not self.at or not (scene := self.host.open_scene(state)):
            return []
        offers = []
        for move, script, face in self.actions(scene):
            looks = script.key, script.title, script.picture, script.price, script.gist
            refusal = self.refusal(script, scene, face)
            offers.append(Offer(move, *looks, face, refusal, script.entry.bots))
        return offers

    def badges(self, state: StateT) -> list[Badge]:
        badges = []
        for key, (on, thing), _, value in position.counters(self, state):
            counter = self.rules.counters[key]
            if counter.show and (value or on in (TABLE, PLAYER)):
                looks = title_of(key, counter), counter.symbol, picture_of(key, counter)
                badges.append(Badge(key, *looks, on, thing, value, counter.most))
        return badges

    def showing(self, state: StateT) -> list[Shown]:
        shown = []
        for deck, drawn in sorted(state.memory.drawn.items()):
            card, left = self.cards[drawn[-1]], len(self.decks[deck].cards) - len(drawn)
            sentence = self.book.card_text(card.key, in_play=True)
            shown.append(Shown(deck, card.key, card.title, card.picture, sentence, left))
        return shown

    def describe(self, state: StateT, players: Sequence[Player]) -> list[str]:
        """Counters, the cards showing and the actions that can be used, as lines of text."""
        held: dict[str, list[str]] = {}
        for badge in self.badges(state):
            owner = self.name(players, badge.on, badge.thing)
            held.setdefault(badge.title, []).append(f"{owner} {badge.value}".strip())
        return [
            *(f"{title}: {', '.join(values)}." for title, values in held.items()),
            *(
                f"The {deck} deck shows {title}, with {count(left, 'card')} left. {sentence}"
                for deck, _, title, _, sentence, left in self.showing(state)
            ),
            *(
                f'{offer.title} ("{offer.move}"): {offer.sentence}'
                for offer in self.offers(state)
                if not offer.refusal
            ),
        ]

    def say_move(self, state: StateT, move: str, players: Sequence[Player]) -> str:
        """As an order, or "" if it is no twist's move."""
        if asked := self.question(state):
            option = next((each for each in asked.options if each.move == move), None)
            if asked.kind == "choose" and option:
                return f"Choose {self.option_name(asked, option, players)} for {asked.title}"
            if asked.kind == "ask":
                return f"{'Do not use' if move == PASS else 'Use'} {asked.title}"
            return capital(self.prompt(state).removeprefix(f"{asked.title}: "))
        for offer in self.offers(state) if move.startswith(USE) else ():
            if offer.move == move:
                return f"Use {offer.title}" + f" with the {offer.die}" * (offer.die is not None)
        return ""

    def narrate(self, event: Event, players: Sequence[Player]) -> str | None:
        return story.narrate(event, partial(self.name, players))

    def told(self, event: Acted, players: Sequence[Player]) -> str:
        return story.told(event, partial(self.name, players))

    def ban_on(self, state: StateT, move: str) -> str:
        """The twist that bans a move, and why, or ""."""
        try:
            if self.bans:
                self.engine.choose(state, move)
        except IllegalMove as refusal:
            return str(refusal) * isinstance(refusal, Banned)
        return ""

    def for_bots(self, state: StateT, moves: Iterable[str]) -> list[str]:
        waiting = state.memory.waiting
        scripts = [self.waiter(waiting)] if waiting else self.scripts.values()
        shunned = {script.use for script in scripts if not script.entry.bots}
        return [move for move in moves if " ".join(move.split()[:2]) not in shunned]

    def acted(self, state: StateT, bans: Mapping[str, int] = {}) -> list[Acts]:
        """How often each twist and card has acted. A state keeps no count of its `bans`."""
        times = state.memory.acted | {self.scripts[key].tally: bans[key] for key in bans}
        return [
            Acts(each.key, each.title, each.is_card, times.get(each.tally, 0))
            for each in (*self.scripts.values(), *self.cards.values())
        ]

    def position(self, state: StateT) -> Position:
        return position.write(self, state) if self.rules.twisted else {}

    def restored(self, state: StateT, data: Mapping[str, Any]) -> StateT:
        """The state with the memory that a position holds, or `ValueError`."""
        whole: StateT = state._replace(memory=position.read(self, state, data))
        try:
            self.question(whole)
        except LookupError:
            raise ValueError("a twist of the position waits on what is not there") from None
        return whole


def twists_of(engine: Engine[StateT]) -> Twists[StateT]:
    twists: Twists[StateT] = engine.twists
    return twists
