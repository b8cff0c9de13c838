"""How a fight follows the GM's edits, and gets back what one cost it when the edit is reversed.

An edit that harms anyone takes a row in the log. It keeps the scene without the harm, and the next row
keeps the scene with it. Each later edit tries itself on the first, to see who would now be spared.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from rules import RefusedError, Scene, Terrain, resolve
from rules.changes.preparation import Reconcile, fog_after_edit
from rules.dice import Dice
from rules.engine.resolve import Result
from rules.events import Event
from rules.storage import saves
from tabletop import limits
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models import Campaign, Encounter, new_key
from tabletop.campaigns.signals import Consequence
from tabletop.table.models import Entry, Fight
from tabletop.table.state import roster
from tabletop.table.state.campaign_state import Board, CampaignState
from tabletop.table.state.harm import Harm, harms, restored
from tabletop.table.state.party.record import Party
from tabletop.table.state.snapshot import read_scene
from tabletop.table.state.travel import arriving, keeping_up

FAILURES = (ValueError, TypeError, RefusedError)
"""What an unreadable sheet, map or scene raises."""
_KEY = "admin edit "
_ADVICE = "An edit in the admin did this. Undo passes over it: to take it back, reverse the edit there."


@dataclass(frozen=True)
class Followed:
    scene: Scene
    party: Party
    events: tuple[Event, ...] = ()
    unharmed: Scene | None = None
    """For the log, if anyone was harmed or spared."""


def follow(fight: Fight, campaign_state: CampaignState, dice: Dice) -> Followed:
    if fight.depth == 0:  # Nothing has happened yet, so even the starting places follow the GM's edits.
        return _set_up(fight, campaign_state, dice)
    unharmed, start, spared = _starting_point(fight, campaign_state)
    result = _reconciled(start, fight, campaign_state, dice)
    scene, harmed = result.scene, harms(start, result.scene)
    events = [
        Event(f"{each.name} is put back as before the edit.", gm_only=each.id in scene.unseen)
        for each in scene
        if each.id in spared
    ]
    events += result.events
    if harmed:
        events.append(Event(_ADVICE, gm_only=True))
    party = keeping_up.after_leaving(campaign_state.asides.party, start, scene)
    return Followed(scene, party, tuple(events), unharmed if harmed or spared else None)


def predict(campaign_id: int, **_: object) -> list[Consequence]:
    """What the campaign, as it is now saved, will do to each fight that is under way."""
    found: list[Consequence] = []
    campaign = Campaign.objects.get(pk=campaign_id)
    for fight in Fight.objects.filter(encounter__campaign=campaign, depth__gt=0).select_related("encounter__map"):
        with suppress(*FAILURES):
            found += _predicted(fight, _campaign_state(campaign, fight.encounter))
    return found


def list_fights(encounters: list[Encounter], **_: object) -> list[str]:
    """A sentence for each fight that is under way."""
    found = []
    for fight in Fight.objects.filter(encounter__in=encounters, depth__gt=0).select_related("encounter"):
        with suppress(*FAILURES):
            names = [isolated(each.name) for each in saves.load_scene(json.loads(fight.scene), Terrain())]
            found.append(f"The fight in “{fight.encounter}” is under way, with {', '.join(names) or 'nobody left'}.")
    return found


def new_edit_key() -> str:
    return _KEY + new_key()


def is_edit(entry: Entry) -> bool:
    return entry.key.startswith(_KEY)


def newest_edit(fight: Fight) -> Entry | None:
    """The last edit that stands in the log."""
    return fight.entries.filter(depth__isnull=False, key__startswith=_KEY).order_by("-depth").first()


def drop_last_edit(fight: Fight) -> None:
    """If the newest row is an edit's, leave it in the log as a mere note. The caller saves the fight."""
    if fight.entries.filter(depth=fight.depth, key__startswith=_KEY).update(depth=None, before=""):
        fight.depth -= 1


def forget_harm(fight: Fight) -> None:
    """For a reset, after which nobody should come back from the earlier fight."""
    if row := newest_edit(fight):
        row.before = _scene_after(row, fight)
        row.save(update_fields=["before"])


def _set_up(fight: Fight, campaign_state: CampaignState, dice: Dice) -> Followed:
    party = campaign_state.asides.party
    prepared = roster.preparation(campaign_state, fight.encounter_id)
    # Drawing the first wall would otherwise uncover the rest of the map under the players' eyes.
    if campaign_state.seats and (last := keeping_up.saved_scene(fight)) and last.fog.covered:
        prepared = replace(prepared, fog=fog_after_edit(last.fog, prepared))
    scene = prepared.opening_scene(campaign_state.ruleset)
    if party.due or not party.arrived:
        return Followed(scene, party)
    scene = resolve(scene, arriving.first_arrival(campaign_state.campaign, party, scene), dice=dice).scene
    return Followed(scene, keeping_up.after_setting_up(party, scene))


def _starting_point(fight: Fight, campaign_state: CampaignState) -> tuple[Scene, Scene, set[str]]:
    """The scene without any edit's harm, the scene without the harm that edits no longer do, and who that spares."""
    now = read_scene(fight.scene, campaign_state.board)
    before, after = _around_newest_edit(fight, campaign_state.board) or (now, now)
    unharmed = restored(now, before, after, before.creatures) if harms(before, after) else now
    if len(unharmed.creatures) > limits.TOKENS:
        unharmed = now
    roster.recognise_tokens(unharmed, campaign_state.campaign, fight.encounter_id)
    lasting = set(harms(unharmed, now))
    if not lasting:
        return now, now, set()
    spared = _spared(unharmed, lasting, fight, campaign_state)
    # Play, such as healing, can also make an edit look harmless. Only a change to the edit takes it back.
    if overtaken := spared and spared - _spared(before, set(harms(before, after)), fight, campaign_state):
        unharmed, spared = restored(now, before, after, before.creatures.keys() - overtaken), spared - overtaken
    if not spared:
        return unharmed, now, spared
    start = arriving.up_to_date(campaign_state.asides.party, restored(now, before, after, spared), since=now)
    return unharmed, start, spared


def _spared(scene: Scene, done: set[Harm], fight: Fight, campaign_state: CampaignState) -> set[str]:
    """Who would escape any of that harm, if the campaign as it is now were carried into this scene."""
    trial = _reconciled(scene, fight, campaign_state, _worst_roll).scene
    return {harm.creature for harm in done.difference(harms(scene, trial))} & trial.creatures.keys()


def _around_newest_edit(fight: Fight, board: Board) -> tuple[Scene, Scene] | None:
    if row := newest_edit(fight):
        with suppress(ValueError):  # An unreadable row must not keep edits from the fight.
            return read_scene(row.before, board), read_scene(_scene_after(row, fight), board)
    return None


def _scene_after(row: Entry, fight: Fight) -> str:
    following = fight.entries.filter(depth__gt=row.depth).order_by("depth").first()
    return following.before if following else fight.scene


def _reconciled(scene: Scene, fight: Fight, campaign_state: CampaignState, dice: Dice) -> Result:
    prepared = roster.preparation_for(scene, campaign_state, fight.encounter_id)
    return resolve(scene, Reconcile(arriving.with_party(prepared, campaign_state.asides.party, scene)), dice=dice)


def _worst_roll(_sides: int) -> int:
    """For a trial, which must come out the same each time."""
    return 1


def _predicted(fight: Fight, campaign_state: CampaignState) -> Iterator[Consequence]:
    _, start, _ = _starting_point(fight, campaign_state)
    for harm in harms(start, _reconciled(start, fight, campaign_state, _worst_roll).scene):
        yield Consequence(f"{fight.pk} {' '.join(harm)}", f"In “{fight.encounter}”, {_in_words(harm, start)}.")


def _in_words(harm: Harm, scene: Scene) -> str:
    other = f" {isolated(scene[harm.other].name)}" if harm.other else ""
    return f"{isolated(scene[harm.creature].name)} {harm.what}{other}"


def _campaign_state(campaign: Campaign, encounter: Encounter) -> CampaignState:
    """As much as a reconciliation reads, for a fight that need not be the one on the table."""
    return CampaignState(
        campaign, encounter.name, Board(encounter.map.revision, encounter.map.terrain()), {}, {}, {}, {}
    )
