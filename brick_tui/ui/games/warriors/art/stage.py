"""One frame of the arena: what is in it, and where each thing stands."""

from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.players import Look
from brick_tui.games.warriors.state import Purse
from brick_tui.twists import Badge
from brick_tui.ui.art.geometry import Point, Rect
from brick_tui.ui.games.warriors.art.figures import HEIGHT, WIDTH
from brick_tui.ui.games.warriors.art.poses import Pose
from brick_tui.ui.games.warriors.art.props import Prop

UPRIGHT_FROM = 30  # rows


class Figure(NamedTuple):
    number: int
    name: str
    look: Look
    rank: str
    """What its rank is called."""
    rank_look: str
    health: int
    full: int
    stars: int = 0
    """Worn to tell its rank from weaker ones of the same look."""
    badges: tuple[Badge, ...] = ()

    @property
    def described(self) -> str:
        health = f"{self.health} of {self.full} health" if self.health else "fainted"
        counters = "".join(f", {badge.title} {badge.value}" for badge in self.badges)
        return f"{self.name}: {self.rank}, {health}{counters}."


class Tag(NamedTuple):
    """A few words beside a fighter, on a brick's colour."""

    text: str
    colour: str


class Flight(NamedTuple):
    """Coins or bricks on their way between a side's purse and the middle of the arena."""

    prop: Prop
    amount: int
    progress: float
    arriving: bool
    from_enemy: bool = False


@dataclass
class Corner:
    """One side's half of the frame."""

    colour: str
    squad: tuple[Figure, ...]
    purse: Purse
    fighting: int = 0
    """The number of the figure in the middle, or 0."""
    pose: Pose = "stand"
    forward: float = 0.0
    """How far the fighter has gone: 1 is at the enemy, and -1 at the bench."""
    tags: tuple[Tag, ...] = ()
    twists: tuple[Tag, ...] = ()
    """What twists have done to this side since the turn's first roll."""
    guarded: bool = False
    aura: Prop | None = None
    aura_progress: float = 0.0
    shot: float = 0.0
    """How far an arrow, a spell or a flame has flown."""
    blast: tuple[int, float] = (0, 0.0)
    """The damage that is landing on the fighter, and how far its flash has come."""
    clang: bool = False
    """Whether a blow is glancing off it."""
    prize: Prop | None = None
    """A chest or a barrel, which takes the fighter's place."""
    prize_drop: float = 0.0
    cheering: bool = False
    flights: tuple[Flight, ...] = ()

    @property
    def fighter(self) -> Figure | None:
        return self.squad[self.fighting - 1] if self.fighting else None

    def set_health(self, health: int, number: int = 0) -> None:
        """The fighter's, unless told whose."""
        number = number or self.fighting
        if 0 < number <= len(self.squad):  # a twist's recruit is not drawn until its move is over
            squad = list(self.squad)
            squad[number - 1] = squad[number - 1]._replace(health=health)
            self.squad = tuple(squad)

    def add(self, resource: str, amount: int) -> None:
        self.purse = self.purse._replace(**{resource: getattr(self.purse, resource) + amount})


@dataclass
class Stage:
    corners: tuple[Corner, ...]
    title: str = ""
    banner: str = ""
    scenery: str = ""
    boss: Figure | None = None
    """A foe of both sides, who stands between them."""


class Plan:
    """Where things stand in an arena of this size. Side 1 mirrors side 0."""

    def __init__(self, area: Rect, pixels: bool, has_boss: bool = False) -> None:
        self.area = area
        across = area.width // (56 + 6 * has_boss)
        self.upright = pixels and across < 2 and area.height >= UPRIGHT_FROM and not has_boss
        """Whether the benches stand behind the fighters, who then have all of the width."""
        self.scale = (
            max(1 + self.upright, min((area.height - 2) // HEIGHT, across)) if pixels else 1
        )
        spare = area.height - HEIGHT * self.scale - 2
        self.foreground = min(3 + 3 * self.upright, spare // 2) if pixels else 0
        """Rows of ground in front of the fighters, where there is room for the purses."""
        self.floor = area.height - 1 - self.foreground
        self.horizon = self.floor - (HEIGHT if self.upright else 3) * self.scale + 1
        self.gap = max(2, (area.width - 4 * WIDTH * self.scale) // 7)
        self.gap += has_boss * (WIDTH * self.scale // 2 - 1)

    def _placed(self, seat: int, rect: Rect) -> Rect:
        return rect._replace(x=self.area.width - rect.right) if seat else rect

    def fighter(self, seat: int, forward: float = 0.0) -> Rect:
        width, height = WIDTH * self.scale, HEIGHT * self.scale
        x = self.area.width // 2 - self.gap - width
        x += round(forward * (self.gap if forward > 0 else width))
        return self._placed(seat, Rect(x, self.floor - height, width, height))

    @property
    def middle(self) -> Rect:
        """Where a boss stands."""
        place = self.fighter(0)
        return place._replace(x=(self.area.width - place.width) // 2)

    def wing(self, seat: int) -> Rect:
        """All that is behind the fighter, down to the floor."""
        if self.upright:
            return self._placed(seat, Rect(1, 1, self.area.width // 2 - 5, self.horizon))
        return self._placed(seat, Rect(1, 1, max(2, self.fighter(0).x - 1), self.floor - 1))

    def foot(self, seat: int) -> Point:
        place = self.fighter(seat)
        return place.x + place.width // 2, 2 * self.floor

    def heart(self, seat: int) -> Point:
        return self.foot(seat)[0], 2 * self.floor - 6 * self.scale

    def purse(self, seat: int) -> Point:
        return self._placed(seat, Rect(8, 0, 1, 1)).x, 2 * self.area.height + 1
