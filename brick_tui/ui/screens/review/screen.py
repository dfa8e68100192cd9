"""The review: a chart to move along, and tabs for what decided the game."""

from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, TabbedContent, TabPane, Tabs

from brick_tui.core.errors import SetupError
from brick_tui.lab.review import Review, review
from brick_tui.lab.review.text import NO_MISS, NO_TURNING_POINT, headline
from brick_tui.match import Match
from brick_tui.ui.screens.base import LOADING
from brick_tui.ui.screens.lab.working import WorkingScreen, Workshop
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.review.chart import ChancesChart, ChartView
from brick_tui.ui.screens.review.moments import Moment, Moments, missed_moves, turning_points
from brick_tui.ui.screens.review.tabs import dice_tab, grief_tab, luck_tab
from brick_tui.ui.widgets.bars import KeyBar, TitleBar

_FAR = 10


def _hidden(keys: str, action: str, tooltip: str = "") -> Binding:
    return Binding(keys, action, show=False, priority=True, tooltip=tooltip)


class ReviewScreen(WorkingScreen[None]):
    DEFAULT_CSS = """
    ReviewScreen > .result { padding: 0 1; }
    ReviewScreen ChancesChart { height: 1fr; min-height: 9; }
    ReviewScreen TabbedContent { height: 2fr; }
    ReviewScreen ContentTabs { height: 1; background: $raised; }
    ReviewScreen Underline { display: none; }
    ReviewScreen ContentSwitcher, ReviewScreen TabPane { height: 1fr; }
    ReviewScreen TabPane { background: $panel; padding: 1 0 0 1; }
    ReviewScreen TabPane > DataTable, ReviewScreen Reading { height: 1fr; background: $panel; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_tab(1)", "next tab", priority=True),
        Binding("enter", "play_again", "try it again", priority=True),
        Binding("enter", "play_on", "play from here", priority=True),
        Binding(
            "s",
            "swap_dice",
            "swap the dice",
            tooltip="Play again, each with the next player's rolls",
        ),
        Binding("s", "why_no_swap", show=False),
        _hidden("space", "play_again"),
        _hidden("shift+tab", "next_tab(-1)"),
        _hidden("left", "step(-1)", "Earlier in the game"),
        _hidden("right", "step(1)", "Later in the game"),
        _hidden("pageup", f"step({-_FAR})"),
        _hidden("pagedown", f"step({_FAR})"),
        _hidden("home", "point_at(0)", "To the start"),
        _hidden("end", "point_at(1000000)", "To the end"),
        *(_hidden(str(number + 1), f"open_tab({number})") for number in range(5)),
    ]
    _WHILE_WAITING = ("back", "try_again")

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.review: Review | None = None
        self.cursor = 0
        self._chart = ChancesChart()
        self._panes: list[TabPane] = []

    def compose(self) -> ComposeResult:
        yield TitleBar("Review")
        yield Workshop()
        yield Vertical(self._chart, classes="result")
        yield KeyBar()

    def on_mount(self) -> None:
        self.work_on("Going back over the game…", partial(review, self.match), self._show)

    def _show(self, found: Review) -> None:
        self.query_one(TitleBar).note = headline(found)
        self._panes = [
            TabPane("Turning points", Moments(self.match, turning_points(found), NO_TURNING_POINT)),
            TabPane("Missed moves", Moments(self.match, missed_moves(found), NO_MISS)),
            TabPane("Luck and skill", *luck_tab(found)),
            TabPane("Dice", *dice_tab(found)),
            *([TabPane("Grief", *grief_tab(found))] if found.grief else []),
        ]
        self._mount_tabs(found)

    @work(group=LOADING, description="")
    async def _mount_tabs(self, found: Review) -> None:
        tabs = TabbedContent()
        for pane in self._panes:
            tabs.compose_add_child(pane)
        await self.query_one(".result").mount(tabs)
        self.query_one(Tabs).can_focus = False
        self.review, self.cursor = found, len(found.chart) - 1
        self.on_tabbed_content_tab_activated()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.review is None and action not in self._WHILE_WAITING:
            return False
        if action == "play_again":
            return self._moment is not None
        if action == "play_on":
            return self._moment is None
        if action == "swap_dice":
            return not self._why_no_swap()
        return super().check_action(action, parameters)

    @property
    def _pane(self) -> TabPane:
        return self.query_one(TabbedContent).active_pane or self._panes[0]

    @property
    def _moments(self) -> Moments | None:
        return next(iter(self._pane.query(Moments)), None) if self.review else None

    @property
    def _moment(self) -> Moment | None:
        """The chosen line of the list, unless the chart's cursor has left it."""
        chosen = self._moments.chosen if self._moments else None
        return chosen if chosen and chosen.point == self.cursor else None

    @property
    def _moves(self) -> int:
        """How far into the game the position on show is."""
        assert self.review
        return (self._moment or self.review.chart[self.cursor]).moves

    def _update(self) -> None:
        assert self.review
        state, moments, moment = self.match.log.states[self._moves], self._moments, self._moment
        listed = moments.moments if moments else []
        marks = {each.point: str(number) for number, each in enumerate(listed, 1)}
        stage = self.match.engine.stage(state)
        self._chart.view = ChartView(self.review, self.cursor, marks, stage)
        if moments:
            is_over = self.match.engine.outcome(state) is not None
            here = headline(self.review) if is_over else f"This is how things stood in {stage}."
            moments.show(state, moment.detail if moment else here)
        self.refresh_bindings()

    def action_open_tab(self, number: int) -> None:
        if number < len(self._panes) and self._panes[number] is not self._pane:
            self.set_focus(None)
            self.query_one(TabbedContent).active = str(self._panes[number].id)

    def action_next_tab(self, by: int) -> None:
        self.action_open_tab((self._panes.index(self._pane) + by) % len(self._panes))

    def on_tabbed_content_tab_activated(self) -> None:
        if self.review:
            self.set_focus(next((each for each in self._pane.query("*") if each.can_focus), None))
            self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        if self._moments and self._moments.chosen:
            self.cursor = self._moments.chosen.point
        if self.review:
            self._update()

    def on_option_list_option_selected(self) -> None:
        if self._moment:
            self.action_play_on()
        else:
            self.on_option_list_option_highlighted()

    def on_chances_chart_pointed(self, message: ChancesChart.Pointed) -> None:
        self.action_point_at(message.index)

    def action_step(self, by: int) -> None:
        self.action_point_at(self.cursor + by)

    def action_point_at(self, index: int) -> None:
        assert self.review
        self.cursor = max(0, min(index, len(self.review.chart) - 1))
        if moments := self._moments:
            for number, moment in enumerate(moments.moments):
                if moment.point == self.cursor:
                    with moments.list.prevent(OptionList.OptionHighlighted):
                        moments.list.highlighted = number
        self._update()

    def action_play_again(self) -> None:
        self.action_play_on()

    def action_play_on(self) -> None:
        if self.match.outcome and self._moves == len(self.match.log.moves):
            raise SetupError("The game is over here. Go left to an earlier position.")
        notices = [self._moment.challenge] if self._moment and self._moment.challenge else []
        self.go(Play(self.match.fork(self._moves), notices=notices))

    def _why_no_swap(self) -> str:
        if self.match.manual_dice:
            return "This game was played with real dice, so the program has no rolls to swap."
        if self.match.log.inherited:
            return "This game began as part of another, so its rolls cannot be swapped."
        if self.match.outcome is None:
            return "Finish the game first: swapping now would show the dice to come."
        return ""

    def action_why_no_swap(self) -> None:
        self.say(self._why_no_swap(), warning=True)

    def action_swap_dice(self) -> None:
        self.go(Play(self.match.swap_dice()))
