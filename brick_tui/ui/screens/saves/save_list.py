"""The list of saves: for each its title, when it was played, the scores and the last move."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from textual.content import Content
from textual.css.styles import RulesMap
from textual.message import Message

from brick_tui.core.players import Player
from brick_tui.match import Match
from brick_tui.storage.saves import Entry
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.screens.saves.catalogue import Known
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Columns, Fitted, literal

ROW_HEIGHT = 4
BETWEEN = " · "


def when(entry: Entry) -> str:
    if entry.sample:
        return "sample"
    played, now = entry.played, datetime.now()
    if played.date() == now.date():
        return f"{played:%H:%M}"
    return f"{played.day} {played:%b}" + ("" if played.year == now.year else f" {played.year}")


def _short_name(player: Player, suffix: str = " bot") -> str:
    """A bot's number would run into its score, and its colour tells it apart."""
    return f"{player.bot.title()}{suffix}" if player.bot and not player.rival else player.name


def _score_line(scores: Sequence[tuple[Player, int, str]], width: int) -> Content:
    """Names are cut short, the longest first, so that every score shows."""
    room = width - sum(len(f" {score}{BETWEEN}") for _, score, _ in scores) + len(BETWEEN)
    names = [_short_name(player) for player, *_ in scores]
    if sum(map(width_of, names)) > room:
        names = [_short_name(player, suffix="") for player, *_ in scores]
    widest = width
    while widest > 1 and sum(min(widest, width_of(name)) for name in names) > room:
        widest -= 1
    return literal(BETWEEN, "dim").join(
        literal(fit(name, widest), f"{colour}_text") + literal(f" {score}", bold=True)
        for name, (_, score, colour) in zip(names, scores, strict=True)
    )


def _score_lines(match: Match, width: int) -> list[Content]:
    players = match.players
    scores = list(
        zip(players, match.engine.scores(match.state), seat_colours(players), strict=True)
    )
    whole = BETWEEN.join(f"{_short_name(player)} {score}" for player, score, _ in scores)
    half = len(scores) if width_of(whole) <= width or len(scores) < 3 else (len(scores) + 1) // 2
    return [_score_line(part, width) for part in (scores[:half], scores[half:]) if part]


class _SaveRow(Fitted):
    def __init__(self, entry: Entry, known: Mapping[Entry, Known]) -> None:
        self._entry, self._known = entry, known

    def get_height(self, rules: RulesMap, width: int) -> int:
        return ROW_HEIGHT

    def rows(self, width: int) -> list[Content]:
        known = self._known.get(self._entry)
        title = literal(known.summary.title if known else "…", bold=True)
        rows = Columns((title, literal(when(self._entry), "dim"))).rows(width)
        if known:
            rows += _details(known, width)
        return (rows + [Content(" ")] * ROW_HEIGHT)[:ROW_HEIGHT]


def _details(known: Known, width: int) -> list[Content]:
    summary, story = known
    if (match := summary.match) is None:
        return [literal("! does not open", "bad")]
    if summary.problem:
        last = literal("! damaged, but it has a backup", "bad")
    elif match.outcome:
        last = literal(fit(match.verdict(), width), "dim")
    else:
        words = [match.engine.stage(match.state), *(story or ())[:1]]
        words += ["no moves yet"] * (not summary.last_move)
        last = literal(fit(BETWEEN.join(words), width), "dim")
    return [*_score_lines(match, width), last]


class SaveList(Choices):
    DEFAULT_CSS = "SaveList, SaveList:focus { height: 1fr; max-height: 100%; background: $panel; }"

    class Moved(Message):
        """Other saves may have come into view."""

    def __init__(self) -> None:
        super().__init__(one_click=False)
        self._entries: Sequence[Entry] = ()
        self._known: Mapping[Entry, Known] = {}

    def show_saves(
        self, entries: Sequence[Entry], known: Mapping[Entry, Known], file_name: str = ""
    ) -> None:
        """The cursor goes to that file, or else stays where it is."""
        self._entries, self._known = entries, known
        at = next((at for at, entry in enumerate(entries) if entry.file_name == file_name), None)
        self.show((_SaveRow(entry, known) for entry in entries), at)
        self.post_message(self.Moved())

    def update_rows(self, entries: Sequence[Entry]) -> None:
        for index in self._in_view():
            if (entry := self._entries[index]) in entries:
                self.replace_option_prompt_at_index(index, _SaveRow(entry, self._known))

    @property
    def selected(self) -> Entry | None:
        return None if self.highlighted is None else self._entries[self.highlighted]

    def _in_view(self) -> range:
        top = self.scroll_offset.y
        end = -(-(top + self.size.height) // ROW_HEIGHT)
        return range(top // ROW_HEIGHT, min(end, len(self._entries)))

    @property
    def wanted(self) -> list[Entry]:
        """The chosen save, and those in view."""
        entries = [self.selected, *(self._entries[index] for index in self._in_view())]
        return [entry for entry in dict.fromkeys(entries) if entry]

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.post_message(self.Moved())

    def on_resize(self) -> None:
        self.post_message(self.Moved())

    def on_option_list_option_highlighted(self) -> None:
        self.post_message(self.Moved())
