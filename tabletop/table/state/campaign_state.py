"""The part of a campaign that play reads and never undoes: seats, habits, looks and the map."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.db.models import Q

from rules import Habits, Terrain, codec
from rules.board.fog import Fog
from rules.board.region import Region
from rules.creature import Creature
from rules.ruleset import Ruleset
from rules.scene import Scene
from tabletop.campaigns.looks import colours_for
from tabletop.campaigns.models import Campaign, Encounter, Map, Seat
from tabletop.campaigns.names import comparable
from tabletop.table.cache import InUse
from tabletop.table.models import Rejoin, Table
from tabletop.table.state.party.asides import Asides, read_asides


@dataclass(frozen=True, eq=False)
class Board:
    """A map as it is drawn."""

    revision: str
    terrain: Terrain
    picture: str = ""
    picture_box: tuple[float, ...] = ()
    unreadable: str = ""
    """Why the map cannot be read, if this only stands in for it."""
    key: str = ""


@dataclass(frozen=True, eq=False)
class CampaignState:
    campaign: Campaign
    encounter_name: str
    board: Board
    seats: Mapping[int, Seat]
    controllers: Mapping[str, int]
    """Seat ids. This and the next two are by a creature's ``origin``."""
    habits: Mapping[str, Habits]
    pictures: Mapping[str, str]
    rejoins: tuple[Rejoin, ...] = ()
    """Those that wait for the GM."""
    tv_shows_invitation: bool = True
    kinds: Mapping[str, str] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)
    """Of the player characters. This and the kinds are by ``origin`` too."""
    fog: Fog = field(default_factory=Fog)
    """As the encounter starts."""
    asides: Asides = field(default_factory=Asides)

    @property
    def ruleset(self) -> Ruleset:
        return self.campaign.ruleset

    @cached_property
    def address(self) -> str:
        return self.campaign.get_absolute_url()

    def seat_of(self, creature: Creature) -> Seat | None:
        return self.seats.get(self.controllers.get(creature.origin, 0)) if creature.playable else None

    def seat_named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats.values() if comparable(seat.name) == comparable(name)), None)

    def played_by(self, seat: Seat, scene: Scene) -> list[Creature]:
        return [each for each in scene if each.playable and self.controllers.get(each.origin) == seat.pk]

    def habits_in(self, scene: Scene) -> dict[str, Habits]:
        return {creature.id: self.habits[creature.origin] for creature in scene if creature.origin in self.habits}


_states: InUse[CampaignState] = InUse(16)
_boards: InUse[Board] = InUse(16)
_NO_BOARD = Board("none", Terrain(12, 8))


def campaign_state_of(table: Table) -> CampaignState:
    return _states.get((table.pk, table.stamp, table.fight_id), lambda: _read(table))


def _read(table: Table) -> CampaignState:
    campaign = Campaign.objects.get(pk=table.pk)
    encounter = Encounter.objects.filter(fight=table.fight_id).first() if table.fight_id else None
    notable = campaign.creatures.filter(Q(playable=True) | ~Q(seat=None, picture="", kind="", habits={}))
    columns = ("key", "name", "playable", "seat_id", "habits", "picture", "kind", "colour")
    creatures = list(notable.order_by("pk").values_list(*columns, named=True))
    habits = {}
    for each in creatures:
        if each.habits:
            with suppress(ValueError):  # The usual answers will do, and its player can set them again.
                habits[each.key] = codec.decode(Habits, each.habits)
    board = _board(encounter.map_id) if encounter else _NO_BOARD
    return CampaignState(
        campaign,
        encounter.name if encounter else "",
        board,
        seats={seat.pk: seat for seat in campaign.seats.all()},
        controllers={each.key: each.seat_id for each in creatures if each.seat_id},
        habits={key: each if campaign.typed_dice else replace(each, own_dice=False) for key, each in habits.items()},
        pictures={each.key: each.picture for each in creatures if each.picture},
        rejoins=tuple(Rejoin.objects.filter(seat__campaign=campaign, approved=False).select_related("seat")),
        tv_shows_invitation=table.tv_shows_invitation,
        kinds={each.key: each.kind for each in creatures if each.kind},
        colours=colours_for({each.key: each.colour for each in creatures if each.playable}),
        fog=_fog(encounter, board) if encounter else Fog(),
        asides=read_asides(
            table, campaign, {each.key: each.name for each in creatures if each.playable and each.seat_id}
        ),
    )


def _fog(encounter: Encounter, board: Board) -> Fog:
    """A picture with no walls drawn on it would be in plain sight from end to end, so it starts covered."""
    terrain = board.terrain
    by_hand = encounter.fog and board.picture and not (encounter.sight or terrain.walls or terrain.doors)
    covered = Region.box(0, 0, terrain.columns, terrain.rows) if by_hand else Region()
    return Fog(encounter.fog, encounter.sight, covered=covered, map=board.key)


def _board(map_id: int) -> Board:
    def read() -> Board:
        row = Map.objects.get(pk=map_id)
        try:
            box = tuple(row.picture_box or (0, 0, row.columns, row.rows))
            return Board(row.revision, row.terrain(), row.picture.name or "", box, key=row.key)
        except (ValueError, TypeError):
            return replace(_NO_BOARD, unreadable=f"The map “{row.name}” cannot be read. Give the encounter another.")

    return _boards.get((map_id, Map.objects.values_list("revision", flat=True).get(pk=map_id)), read)
