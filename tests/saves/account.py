"""An account of a campaign, to compare with what a later version finds in it."""

from rules import codec
from rules.events import Event
from tabletop.table.display import log
from tabletop.table.models import Fight
from tabletop.table.state import writer
from tabletop.table.state.campaign_state import campaign_state_of
from tabletop.table.state.snapshot import read_scene


def account(campaign):
    """What the players would miss if it were lost, as JSON values that owe nothing to the saved format."""
    snapshot = writer.read_snapshot(campaign.pk)
    return {
        "name": campaign.name,
        "game": campaign.game,
        "house rules": campaign.house_rules,
        "creatures": [
            [
                *(each.name, each.playable, each.seat and each.seat.name, bool(each.picture), _sheet(each.sheet())),
                *each.notes.splitlines(),
            ]
            for each in campaign.creatures.all()
        ],
        "maps": [
            [each.name, each.columns, each.rows, len(each.walls), len(each.doors), bool(each.picture), each.picture_box]
            for each in campaign.maps.all()
        ],
        "at": snapshot.campaign_state.encounter_name,
        "question": snapshot.question and [snapshot.question.prompt, snapshot.question.standing],
        "fights": {str(each): _fight(each) for each in Fight.objects.filter(encounter__campaign=campaign)},
        **_since_format_2(campaign, snapshot),
    }


def _since_format_2(campaign, snapshot):
    """Whatever is unused is left out, so that an older set's account stays as it was."""
    found = {
        "settings": [each for each in ("party_lasts", "own_characters", "sheets_locked") if getattr(campaign, each)],
        "odds": campaign.players_odds != "never" and campaign.players_odds,
        "looks": [[each.name, each.kind, each.colour] for each in campaign.creatures.exclude(kind="", colour="")],
        "notes": [[each.name, each.notes] for each in campaign.encounters.exclude(notes="")],
        "carried": sorted(each.damage for each in snapshot.campaign_state.asides.party.latest.values()),
    }
    return {name: value for name, value in found.items() if value}


def _sheet(sheet):
    weapons = ", ".join(f"{weapon.name} {weapon.damage}" for weapon in sheet.weapons)
    powers = "".join(f"; {power.name}" for power in sheet.powers)
    return f"{sheet.size.label}, {sheet.hp} hp, Str {sheet.strength}, Dex {sheet.dexterity}; {weapons}{powers}"


def _fight(fight):
    campaign = fight.encounter.campaign
    board = campaign_state_of(campaign.table).board
    undoable = fight.entries.exclude(depth=None).order_by("-depth")
    return {
        "scene": _scene(read_scene(fight.scene, board)),
        "undo": [_scene(read_scene(entry.before, board)) for entry in undoable],
        "log": [
            {"text": event.text, "dice": _faces(event), "undone": entry.undone, "secret": event.gm_only}
            for entry in log.entries(fight.pk, gm=True).order_by("version")
            for event in (codec.decode(Event, saved) for saved in entry.events)
        ],
    }


def _scene(scene):
    return {
        "tokens": {
            each.name: [
                *each.at,
                each.hp,
                each.concealed,
                len(each.hidden_from),
                *sorted(each.conditions),
                *_lasting(each),
            ]
            for each in scene
        },
        "grips": [
            [scene[grip.holder].name, grip.stage, scene[grip.held].name, *sorted(grip.extras)] for grip in scene.grips
        ],
        "turn": scene.combat and f"{scene[scene.combat.active].name}, round {scene.combat.round}",
        "open doors": len(scene.open_doors),
        **({"fog": _fog(scene)} if scene.fog.on else {}),
    }


def _fog(scene):
    squares = f"{len(list(scene.fog.explored))} squares explored, {len(list(scene.fog.covered))} covered"
    return [
        squares,
        f"sight {scene.fog.sight}",
        len(scene.door_settings),
        *sorted(scene[each].name for each in scene.bystanders),
    ]


def _lasting(creature):
    below = [f"{creature.below_zero} below 0"] if creature.below_zero else []
    return [*(each.effect.name for each in creature.effects), *creature.used, *below]


def _faces(event):
    return [f"d{die.sides} shows {die.face}" for tally in (event.roll, *event.against) if tally for die in tally.dice]
