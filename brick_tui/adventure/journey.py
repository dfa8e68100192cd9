"""A player's way through an adventure: what is open, and starting and finishing a stage."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from brick_tui.adventure.library import BUNDLED, Adventures
from brick_tui.adventure.stages import Adventure, Stage
from brick_tui.core.errors import SaveError, SetupError
from brick_tui.core.players import CUSTOM_BOT, MAX_NAME, Player, read_player
from brick_tui.core.rivals import RIVALS, read_player_or_rival
from brick_tui.core.text import clean, fold
from brick_tui.match import AdventureStage, Match
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.players_file import StageProgress
from brick_tui.storage.saves import Opened, SaveFolder
from brick_tui.storage.saves.manage import SaveManager
from brick_tui.table import Moved, Notice, Table, Update

LOSSES_BEFORE_HELP = 3
PARTNER_LEVEL = "hard"  # a stage should never be lost through a partner's slip


def bot_partners(adventure: Adventure) -> list[Player]:
    """Who can join someone alone: the rivals who have no other part in it."""
    busy = {bot.rival for stage in adventure.stages for bot in stage.opponents}
    free = [replace(RIVALS[slug].player, bot=PARTNER_LEVEL) for slug in RIVALS if slug not in busy]
    return free or [read_player(f"bot:{PARTNER_LEVEL}")]


def read_partner(text: str, beside: str) -> Player:
    """Another person's name, or a bot such as `bot:moss`. Raises `SetupError`."""
    partner = read_player_or_rival(clean(text))
    if partner.bot == CUSTOM_BOT:
        raise SetupError("A bot of your own cannot be a partner. Choose a rival, like bot:moss.")
    if not partner.name or fold(partner.name) == fold(beside) or len(partner.name) > MAX_NAME:
        raise SetupError("Give your partner a name of their own, to keep their stars under.")
    return replace(partner, bot=PARTNER_LEVEL) if partner.rival else partner


class Journey:
    def __init__(
        self, home: Home, adventure: Adventure, name: str, partner: Player | None = None
    ) -> None:
        """In an adventure for two, a stage cannot begin until there is a `partner`."""
        self.home, self.adventure, self.partner = home, adventure, partner
        self._players = Players(home)
        self._saves = SaveFolder(home)
        self.profile = self._players.get(name)
        with suppress(SaveError):  # the changes hold all the same, and `problem` says so
            self._follow_renames()
        self.refresh()
        self._award_missed()

    @classmethod
    def of(cls, home: Home, match: Match) -> "tuple[Journey, Stage] | None":
        """Whose stage a saved game is, if that stage is still to be found."""
        if (found := Adventures(home).stage_of(match)) is None:
            return None
        adventure, stage = found
        first, second, *_ = match.players
        return cls(home, adventure, first.name, second if stage.people > 1 else None), stage

    def _follow_renames(self) -> None:
        """Stars are kept under names, which the author may since have corrected."""
        adventure, kept = self.adventure, self.profile.adventures
        source = adventure.key
        if source not in kept and source not in BUNDLED:
            files = Adventures(self.home).files()
            gone = (key for key in kept if key not in files)
            source = next((key for key in gone if all(map(adventure.stage_named, kept[key]))), "")
        now = {old: adventure.stage_named(old) for old in kept.get(source, ())}
        moves = {
            old: stage.name
            for old, stage in now.items()
            if stage and (source != adventure.key or stage.name not in now)
        }
        if moves:
            self._players.move_stages(self.profile.name, source, adventure.key, moves)

    def _award_missed(self) -> None:
        """A kill may have come between a stage's last move and its stars."""
        for stage in self.adventure.stages:
            if save := self.progress(stage).save:
                with suppress(SaveError):
                    match, _ = self._saves.read(save)
                    if match.outcome and match.adventure:
                        self.award(self.as_begun(stage, match), match)

    def as_begun(self, stage: Stage, match: Match) -> Stage:
        """The stage with the goals that this game of it is played for."""
        found = stage.adventure in BUNDLED and Adventures(self.home).stage_of(match)
        return found[1] if found else stage

    def progress(self, stage: Stage) -> StageProgress:
        return self.profile.stage(self.adventure.key, stage.name)

    @property
    def stars(self) -> int:
        return sum(self.progress(stage).stars for stage in self.adventure.stages)

    @property
    def most_stars(self) -> int:
        return sum(len(stage.stars) for stage in self.adventure.stages)

    @property
    def problem(self) -> str:
        """What to tell the player if some stars are not on disk."""
        try:
            self._players.save()
        except SaveError as error:
            return f"{error} This is tried again until you quit."
        return ""

    @property
    def furthest(self) -> int:
        """The index of the last stage that is open: the one after the last that is won."""
        stages = self.adventure.stages
        won = [stage.number for stage in stages if self.progress(stage).stars]
        return min(max(won, default=0), len(stages) - 1)

    def head_start(self, stage: Stage) -> str:
        """The help that is on offer, in words, or ""."""
        is_stuck = self.progress(stage).losses >= LOSSES_BEFORE_HELP
        return stage.head_start.words if is_stuck and stage.head_start else ""

    def check_open(self, stage: Stage) -> None:
        if stage.number - 1 > self.furthest:
            before = self.adventure.stages[self.furthest].name
            raise SetupError(f"That stage is not open yet. Win {before} first.")

    def begin(self, stage: Stage, afresh: bool = False, head_start: bool = False) -> Opened:
        """The stage's game in progress, or a new one. Raises `SaveError` or `SetupError`."""
        self.check_open(stage)
        if not afresh and self.is_running(stage):
            return self._saves.open(self.progress(stage).save)
        people = [Player(self.profile.name), *filter(None, [self.partner])][: stage.people]
        match = stage.new_match(self._players.dressed(people), head_start)
        self._clear_away(stage)
        slot, notices = self._saves.new(match), []
        try:
            self._players.begin_stage(_people_in(stage, match), match, slot.path)
        except SaveError as error:  # it is tried again with each move
            notices.append(str(error))
        self.refresh()
        return Opened(match, slot, notices)

    def is_running(self, stage: Stage) -> bool:
        if save := self.progress(stage).save:
            with suppress(SaveError):
                return self._saves.read(save)[0].outcome is None
        return False

    def _clear_away(self, stage: Stage) -> None:
        """A stage keeps its latest try, and any that has been given a title of its own."""
        manager = SaveManager(self._saves)
        for entry in self._saves.entries():
            match = self._saves.summary(entry).match if entry.title == stage.name else None
            if (
                match
                and match.adventure == AdventureStage(stage.adventure, stage.name)
                and fold(self.profile.name) in map(fold, _people_in(stage, match))
            ):
                with suppress(SaveError):  # it is open in another window
                    (manager.discard if entry.finished else manager.delete)(entry.path)

    def watch(self, stage: Stage, table: Table) -> None:
        """Give everyone at this keyboard their stars when the game ends."""
        table.watch(partial(self._hear, stage, table))

    def _hear(self, stage: Stage, table: Table, update: Update) -> None:
        if isinstance(update, Moved) and table.match.outcome:
            try:
                self.award(stage, table.match, _people_in(stage, table.match))
            except SaveError as error:
                table.tell(Notice(str(error), warning=True))

    def award(self, stage: Stage, match: Match, names: list[str] | None = None) -> None:
        """To this journey's own player, unless `names` are given. Raises `SaveError`."""
        place, stars = (stage.adventure, stage.name), stage.stars_of(match)
        try:
            self._players.finish_stage(names or [self.profile.name], place, match.id, stars)
        finally:
            self.refresh()

    def refresh(self) -> None:
        self.profile = self._players.get(self.profile.name)


def _people_in(stage: Stage, match: Match) -> list[str]:
    return [player.name for player in match.players[: stage.people] if not player.bot]
