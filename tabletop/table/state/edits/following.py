"""Carrying the campaign, as it is now saved, into a fight."""

from dataclasses import dataclass, replace

from rules import RefusedError, Scene, resolve
from rules.changes.preparation import Reconcile, fog_after_edit
from rules.dice import Dice
from rules.engine.resolve import Result
from rules.events import Event
from tabletop import limits
from tabletop.table.models import Fight
from tabletop.table.state import roster
from tabletop.table.state.campaign_state import CampaignState
from tabletop.table.state.edits import rows
from tabletop.table.state.edits.harm import Harm, harms, restored
from tabletop.table.state.party.record import Party
from tabletop.table.state.snapshot import read_scene
from tabletop.table.state.travel import arriving, keeping_up

FAILURES = (ValueError, TypeError, RefusedError)
"""What an unreadable sheet, map or scene raises."""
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
    unharmed, start, spared = starting_point(fight, campaign_state)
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
    party = _with_newcomers(keeping_up.after_leaving(campaign_state.asides.party, start, scene), campaign_state, scene)
    return Followed(scene, party, tuple(events), unharmed if harmed or spared else None)


def _set_up(fight: Fight, campaign_state: CampaignState, dice: Dice) -> Followed:
    prepared = roster.preparation(campaign_state, fight.encounter_id)
    # Drawing the first wall would otherwise uncover the rest of the map under the players' eyes.
    if campaign_state.seats and (last := keeping_up.saved_scene(fight)) and last.fog.covered:
        prepared = replace(prepared, fog=fog_after_edit(last.fog, prepared))
    scene = prepared.opening_scene(campaign_state.ruleset)
    party = _with_newcomers(campaign_state.asides.party, campaign_state, scene)
    if party.due or not party.has_set_out:
        return Followed(scene, party)
    scene = resolve(scene, arriving.first_arrival(campaign_state.campaign, party, scene), dice=dice).scene
    return Followed(scene, keeping_up.after_setting_up(party, scene))


def _with_newcomers(party: Party, campaign_state: CampaignState, scene: Scene) -> Party:
    played = campaign_state.asides.played if campaign_state.campaign.party_lasts else ()
    return keeping_up.with_newcomers(party, played, scene)


def starting_point(fight: Fight, campaign_state: CampaignState) -> tuple[Scene, Scene, set[str]]:
    """The scene without any edit's harm, the scene without the harm that edits no longer do, and who that spares."""
    now = read_scene(fight.scene, campaign_state.board)
    before, after = rows.around_newest_edit(fight, campaign_state.board) or (now, now)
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
    tried = trial(scene, fight, campaign_state)
    return {harm.creature for harm in done.difference(harms(scene, tried))} & tried.creatures.keys()


def _reconciled(scene: Scene, fight: Fight, campaign_state: CampaignState, dice: Dice) -> Result:
    prepared = roster.preparation_for(scene, campaign_state, fight.encounter_id)
    return resolve(scene, Reconcile(arriving.with_party(prepared, campaign_state.asides.party, scene)), dice=dice)


def trial(scene: Scene, fight: Fight, campaign_state: CampaignState) -> Scene:
    """What the campaign would make of this scene. Every die shows 1, so that it comes out the same each time."""
    return _reconciled(scene, fight, campaign_state, lambda _sides: 1).scene
