"""The form of each change that a GM can make to a fight."""

from collections.abc import Callable

from django import forms
from django.http import QueryDict

from rules import RefusedError, Size, gm
from rules.changes.party import ResetWithParty, characters
from rules.changes.preparation import Reset
from rules.engine.change import Change
from tabletop import limits
from tabletop.campaigns.models import LONGEST_NAME
from tabletop.campaigns.names import comparable
from tabletop.table.forms import abilities, exploring, health
from tabletop.table.forms.base import Form, KeyField, KeysField, SquareField
from tabletop.table.state import roster
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.travel import arriving, keeping_up

Maker = Callable[[Snapshot, QueryDict], Change]


def _initiative(*, required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(label="Initiative", min_value=-999, max_value=999, required=required)


def _flag() -> forms.BooleanField:
    return forms.BooleanField(required=False)


def _not_blank(name: str) -> None:
    if not comparable(name):
        raise forms.ValidationError("A creature needs a name.")


def _form(**fields: forms.Field) -> type[Form]:
    return type("ChangeForm", (Form,), fields)


def _plain(change: Callable[..., Change], **fields: forms.Field) -> Maker:
    """For a change whose form has the same fields as the change itself."""
    form = _form(**fields)

    def make(_snapshot: Snapshot, data: QueryDict) -> Change:
        values = form.read(data)
        return change(
            **{name: frozenset(value) if isinstance(value, list) else value for name, value in values.items()}
        )

    return make


def _on_target(change: Callable[..., Change], **fields: forms.Field) -> Maker:
    return _plain(change, target=KeyField(required=True), **fields)


class _AddForm(Form):
    creature = KeyField(required=True)
    count = forms.IntegerField(label="How many", min_value=1, max_value=50)
    to = SquareField(required=False)
    concealed = _flag()
    initiative = _initiative(required=False)


def _add(snapshot: Snapshot, data: QueryDict) -> Change:
    values = _AddForm.read(data)
    row = snapshot.campaign.creatures.filter(key=values["creature"]).first()
    if row is None:
        raise RefusedError("This campaign has no such creature.")
    if len(snapshot.scene.creatures) + values["count"] > limits.TOKENS:
        raise RefusedError(f"An encounter holds at most {limits.TOKENS} tokens.")
    at = values["to"] or (snapshot.scene.terrain.columns // 2, snapshot.scene.terrain.rows // 2)
    tokens = roster.newcomers(snapshot.scene, row, values["count"], at, concealed=values["concealed"])
    party = snapshot.campaign_state.asides.party
    return gm.Add(arriving.as_last_seen(party, snapshot.scene, tokens), values["initiative"])


def _reset(snapshot: Snapshot, _data: QueryDict) -> Change:
    state = snapshot.campaign_state
    prepared = roster.preparation(state, snapshot.encounter_id)
    if not state.campaign.party_lasts:
        return Reset(prepared)
    opening = prepared.opening_scene(state.ruleset)
    added_by_hand = [each for each in characters(snapshot.scene) if each not in characters(opening)]
    party = keeping_up.with_travellers(state.asides.party, added_by_hand)
    if not party.has_set_out:
        return Reset(prepared)
    return ResetWithParty(prepared, arriving.first_arrival(state.campaign, party, opening))


CHANGES: dict[str, Maker] = {
    "add": _add,
    "remove": _on_target(gm.Remove),
    "place": _on_target(gm.Place, to=SquareField(), force=_flag()),
    "resize": _on_target(
        gm.Resize,
        size=forms.TypedChoiceField(choices=[(each.name, each.label) for each in Size], coerce=Size.__getitem__),
    ),
    "rename": _on_target(gm.Rename, name=forms.CharField(max_length=LONGEST_NAME, validators=[_not_blank])),
    "hit-points": health.hit_points,
    "damage": health.several,
    "amend": health.amend,
    "rest": health.rest,
    "effect": abilities.add_effect,
    "end-effect": _on_target(gm.EndEffect, name=KeyField(required=True)),
    "condition": _on_target(gm.SetCondition, condition=KeyField(required=True), on=_flag()),
    "grip": _on_target(
        gm.SetGrip, holder=KeyField(required=True), stage=KeyField(empty_value=None), extras=KeysField()
    ),
    "hidden": _on_target(gm.SetHidden, hidden_from=KeysField()),
    "conceal": _on_target(gm.Conceal, on=_flag()),
    "open-sheet": _on_target(gm.OpenSheet, on=_flag()),
    **exploring.CHANGES,
    "end-combat": _plain(gm.EndCombat),
    "skip-turn": _plain(gm.SkipTurn),
    "initiative": _on_target(gm.SetInitiative, initiative=_initiative()),
    "reorder": _on_target(gm.Reorder, earlier=_flag()),
    "reset": _reset,
}
