"""The characters who can take a bot's seat, from the gentlest to the fiercest."""

from collections.abc import Mapping
from typing import NamedTuple

from brick_tui.core.errors import SetupError
from brick_tui.core.players import BOT_PREFIX, BotLevel, Look, Player, read_player
from brick_tui.core.text import listing

HELLO, AHEAD, BEHIND, WON, LOST = "hello", "ahead", "behind", "won", "lost"


class Rival(NamedTuple):
    slug: str
    name: str
    level: BotLevel
    style: str
    """A key of each game's styles."""
    about: str
    face: Look
    colour: str
    house: str
    remarks: Mapping[str, str]
    """By occasion, what they may say, with | between."""

    @property
    def player(self) -> Player:
        return Player(self.name, self.level, (self.face,), self.colour, self.house, self.slug)


_ALL = (
    Rival(
        "nib", "Nib", "easy", "collector", "A small collector of almost everything.",
        Look("", "yellow", "rosy", "cap", "peach", "dungarees", "lolly", "blue"), "blue", "tent",
        {
            HELLO: "I brought my whole collection!|Can we play? I'm nearly good at it.",
            AHEAD: "Did I do that?|One more for my collection!",
            BEHIND: "Ooh, show me how you did that!|That was a lovely one.",
            WON: "I won? I won! You'll get me next time.",
            LOST: "That was fun! Again?",
        },
    ),
    Rival(
        "dash", "Captain Dash", "easy", "bold", "A pirate who leaps first and looks later.",
        Look("", "orange", "patch", "pirate", "tan", "stripes", "sword", "white"), "orange", "tent",
        {
            HELLO: "All hands! No time for plans!|Full speed ahead, shipmate!",
            AHEAD: "Yo ho!|Fortune loves the bold!",
            BEHIND: "A fine broadside!|Ha! You'd make a good pirate.",
            WON: "What a voyage! Sail with me again?",
            LOST: "Sunk, and proud to be sunk by you!",
        },
    ),
    Rival(
        "moss", "Granny Moss", "normal", "careful", "A gardener who keeps a very tidy doorstep.",
        Look("", "green", "glasses", "straw", "brown", "checks", "pan", "white"), "teal", "cottage",
        {
            HELLO: "Wipe your feet, dear, and let's begin.|No hurry. The kettle is on.",
            AHEAD: "Slow and steady, dear.|There. Nice and tidy.",
            BEHIND: "Oh, well played, dear!|My, how you've grown.",
            WON: "Have a biscuit. You were so close.",
            LOST: "Beautifully done. I shall tell everyone.",
        },
    ),
    Rival(
        "grub", "Grub", "normal", "grudge", "A gentle troll who never forgets a bump.",
        Look("", "purple", "beard", "horns", "green", "tunic", "club", "orange"), "purple", "dome",
        {
            HELLO: "Grub is friendly. Unless you start it.|Grub remembers you. Hello!",
            AHEAD: "Now we are even.|Grub did say so.",
            BEHIND: "Good bump. Grub will remember it.|Ow. Clever.",
            WON: "Grub forgives you. Play again?",
            LOST: "You are strong. Grub likes you.",
        },
    ),
    Rival(
        "penny", "Duchess Penny", "normal", "hoarder", "She counts her coins twice before tea.",
        Look("", "pink", "smile", "top-hat", "deep", "sash", "flag", "yellow"), "pink", "castle",
        {
            HELLO: "Charmed! Do mind the silver.|A coin saved is a coin to count.",
            AHEAD: "Into the vault it goes.|I shall keep that very safe.",
            BEHIND: "Expensive, but splendid!|You have a head for this.",
            WON: "Patience pays. Yours will, too.",
            LOST: "Worth every penny. Well done!",
        },
    ),
    Rival(
        "vesper", "Vesper", "hard", "hunter", "A night hunter who spots every weak point.",
        Look("", "blue", "cat", "ears", "tan", "jacket", "spear", "purple"), "blue", "pagoda",
        {
            HELLO: "Good hunting to us both.|I have heard that you are good.",
            AHEAD: "Spotted it.|Watch the quiet corners.",
            BEHIND: "I never saw that coming.|Sharp eyes!",
            WON: "You made me work. Once more?",
            LOST: "The better hunter won.",
        },
    ),
    Rival(
        "ember", "Ember", "hard", "showy", "The dragon's keeper, who loves a grand finale.",
        Look("", "red", "grin", "crown", "brown", "bolt", "flame", "yellow"), "orange", "castle",
        {
            HELLO: "Welcome! Let's give them a show.|I have saved the best for last.",
            AHEAD: "Ta-da!|And the crowd goes wild!",
            BEHIND: "Bravo! Bravo!|Now that is how it's done.",
            WON: "What a show! Shall we have an encore?",
            LOST: "Magnificent. Take a bow!",
        },
    ),
)  # fmt: skip

RIVALS = {rival.slug: rival for rival in _ALL}
RIVAL_WORDS = [BOT_PREFIX + slug for slug in RIVALS]


def read_player_or_rival(text: str) -> Player:
    """As `read_player`, or a rival such as `bot:nib`."""
    prefix, colon, slug = text.lower().partition(":")
    if prefix + colon == BOT_PREFIX and slug.strip() in RIVALS:
        return RIVALS[slug.strip()].player
    try:
        return read_player(text)
    except SetupError as error:
        raise SetupError(f"{error} The rivals are {listing(RIVAL_WORDS)}.") from None
