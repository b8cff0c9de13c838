"""The tables that are measured."""

from typing import NamedTuple


class Plan(NamedTuple):
    game: str = "d20r"
    tokens: int = 30
    columns: int = 30
    rows: int = 20
    walls: int = 60
    players: int = 7
    spots: int = 0
    """Free places, scattered among the tokens and walls."""
    spot_width: int = 2
    history: int = 0
    """Actions already in the log: grapples and releases by turns."""
    open_sheet: bool = False
    """Players are shown odds against the first victim only if the GM has opened its sheet."""
    combat: bool = True
    """The heroes go first, in the order of their seats."""
    fog: bool = False
    side: str = "foes"
    """Of all but the heroes."""
    dragging: int = 0
    """If set, there is one hero, who holds so many victims."""
    seed: int = 0


SMALL = Plan(spots=64, history=30)  # Its log is one page long, so that pages of equal length are compared.
LONG = SMALL._replace(history=10_000)
BIG = SMALL._replace(tokens=300, columns=100, rows=100, walls=2_000)
DRAGGING = BIG._replace(game="stormchaser", history=0, open_sheet=True)  # Only in this game does a walk drag a victim.
FREE = SMALL._replace(combat=False)
OF_SIX = Plan(players=5)
FREE_PLAY = OF_SIX._replace(combat=False)
CLEAR = BIG._replace(players=4, spots=34, spot_width=7, history=0, combat=False, side="party")
FOGGY = CLEAR._replace(fog=True)
USUAL_SEARCH = Plan("stormchaser", columns=70, rows=70, walls=90, players=1, open_sheet=True, dragging=1)
WORST_SEARCH = USUAL_SEARCH._replace(dragging=8)
