"""One player's way through an adventure: what is open, and starting and finishing a stage."""

from contextlib import suppress
from functools import partial

from brick_tui.adventure.library import Adventures
from brick_tui.adventure.stages import SEAT, Adventure, Stage
from brick_tui.core.errors import RulesetError, SaveError, SetupError
from brick_tui.core.players import Player
from brick_tui.match import AdventureStage, Match
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.players_file import StageProgress
from brick_tui.storage.saves import Opened, SaveFolder
from brick_tui.storage.saves.manage import SaveManager
from brick_tui.storage.saves.slot import stem_for
from brick_tui.table import Moved, Notice, Table, Update

LOSSES_BEFORE_HELP = 3


class Journey:
    def __init__(self, home: Home, adventure: Adventure, name: str) -> None:
        self.adventure = adventure
        self._players = Players(home)
        self._saves = SaveFolder(home)
        self.profile = self._players.get(name)
        self._award_missed()

    @classmethod
    def of(cls, home: Home, match: Match) -> "tuple[Journey, Stage] | None":
        """Whose stage a saved game is, if that stage is still to be found."""
        place, adventures = match.adventure, Adventures(home)
        if place is None or place.seat != SEAT or place.adventure not in adventures.files():
            return None
        try:
            adventure = adventures.load(place.adventure)
        except RulesetError:
            return None
        stage = adventure.stage_named(place.stage)
        if stage is None or stage.rules.game != match.rules.game:
            return None
        return cls(home, adventure, match.players[SEAT].name), stage

    def _award_missed(self) -> None:
        """A kill may have come between a stage's last move and its stars."""
        for stage in self.adventure.stages:
            if save := self.progress(stage).save:
                with suppress(SaveError):
                    match, _ = self._saves.read(save)
                    if match.outcome and match.adventure:
                        self.award(stage, match)

    def progress(self, stage: Stage) -> StageProgress:
        return self.profile.stage(self.adventure.key, stage.name)

    @property
    def stars(self) -> int:
        return sum(self.progress(stage).stars for stage in self.adventure.stages)

    @property
    def most_stars(self) -> int:
        return sum(len(stage.stars) for stage in self.adventure.stages)

    @property
    def furthest(self) -> int:
        """The index of the last stage that is open: the one after the last that is won."""
        stages = self.adventure.stages
        won = [index for index, stage in enumerate(stages) if self.progress(stage).stars]
        return min(won[-1] + 1, len(stages) - 1) if won else 0

    def following(self, stage: Stage) -> Stage | None:
        stages = self.adventure.stages
        return next(iter(stages[stages.index(stage) + 1 :]), None)

    def head_start(self, stage: Stage) -> str:
        """The help that is on offer, in words, or ""."""
        is_stuck = self.progress(stage).losses >= LOSSES_BEFORE_HELP
        offer = stage.head_start() if is_stuck else None
        return offer[0] if offer else ""

    def begin(self, stage: Stage, afresh: bool = False, head_start: bool = False) -> Opened:
        """The stage's game in progress, or a new one. Raises `SaveError` or `SetupError`."""
        if self.adventure.stages.index(stage) > self.furthest:
            before = self.adventure.stages[self.furthest].name
            raise SetupError(f"That stage is not open yet. Win {before} first.")
        progress = self.progress(stage)
        if progress.save and not afresh and self._is_running(progress.save):
            return self._saves.open(progress.save)
        offer = stage.head_start() if head_start else None
        players = self._players.dressed([Player(self.profile.name), *stage.opponents])
        match = Match.new(offer[1] if offer else stage.rules, players, first=stage.first)
        match.title = stage.name
        match.adventure = AdventureStage(self.adventure.key, stage.name, SEAT)
        self._clear_away(stage, progress.save or stem_for(stage.rules.game, progress.last_game))
        slot, notices = self._saves.new(match), []
        try:
            self._players.begin_stage(match, slot.path)
        except SaveError as error:  # it is tried again with each move
            notices.append(str(error))
        self.refresh()
        return Opened(match, slot, notices)

    def _is_running(self, save: str) -> bool:
        try:
            return self._saves.read(save)[0].outcome is None
        except SaveError:
            return False

    def _clear_away(self, stage: Stage, save: str) -> None:
        """A stage keeps its latest try, and any that has been given a title of its own."""
        with suppress(SaveError):
            match, _ = self._saves.read(save)
            if match.adventure and match.title == stage.name:
                SaveManager(self._saves).delete(save)

    def watch(self, stage: Stage, table: Table) -> None:
        table.watch(partial(self._hear, stage, table))

    def _hear(self, stage: Stage, table: Table, update: Update) -> None:
        if isinstance(update, Moved) and table.match.outcome:
            try:
                self.award(stage, table.match)
            except SaveError as error:
                table.tell(Notice(str(error), warning=True))

    def award(self, stage: Stage, match: Match) -> None:
        try:
            self._players.finish_stage(match, stage.stars_of(match))
        finally:
            self.refresh()

    def refresh(self) -> None:
        self.profile = self._players.get(self.profile.name)
