"""Stormchaser: dice pools, dragging, the body shield and the stealth choke."""

from dataclasses import replace

from rules import everyday
from rules.actions import bonuses, doors, flanking, grabbing, powers, swallowing, wielding
from rules.actions.dying import CHECK as DYING_CHECK
from rules.actions.opportunity import OPPORTUNITY
from rules.board import grid
from rules.conventions import Conventions
from rules.engine import health, turns
from rules.ruleset import Ruleset
from rules.scene import SECRET_TURNS, SWALLOWED
from rules.specialities import react
from rules.specialities.riding import climbing, throwing
from rules.specialities.riding import states as riding
from rules.specialities.stealth import hiding, suffocation
from rules.specialities.stealth.states import EXTRAS
from rules.stormchaser import attacking, dying, effects, facing, numbers, rolls, states, strikes, turn
from rules.stormchaser.grips import dragging, grappling, specialities
from rules.stormchaser.sheet import Sheet, Weapon

__all__ = ["RULESET", "Sheet", "Weapon"]

RULESET = Ruleset(
    key="stormchaser",
    name="Stormchaser",
    sheet=Sheet,
    manoeuvres=(
        DYING_CHECK,
        suffocation.CHECK,
        grappling.ESCAPE,
        dying.STABILISE,
        *climbing.borrowed(turn.ACTION, turn.ACTION),
        *specialities.HOLDS,
        grappling.SWALLOW,
        grappling.CONSTRICT,
        grappling.RESTRAIN,
        grappling.GRAPPLE,
        strikes.ATTACK,
        strikes.FULL_ATTACK,
        facing.FACE,
        replace(powers.POWER, perform=attacking.use_power),
        everyday.stand(turn.ACTION),
        doors.open_door(turn.ACTION),
        doors.close_door(turn.ACTION),
        everyday.RELEASE,
        hiding.hide(turn.ACTION),
        dragging.STEP,
        dragging.WALK,
        wielding.draw(turn.ACTION),
        wielding.stow(turn.ACTION),
        everyday.drop_prone(turn.ACTION),
        specialities.SPELL,
        everyday.OTHER,
        bonuses.bonus(dice=True),
        bonuses.CLEAR_BONUSES,
        everyday.END_TURN,
    ),
    house_rules={
        **grid.HOUSE_RULES,
        "shield_when_grappled": "A body shield need only be grappled",
        "full_breath": "A choked creature first holds its breath",
        **turns.HOUSE_RULES,
        **flanking.HOUSE_RULES,
        **health.HOUSE_RULES,
        **riding.HOUSE_RULES,
    },
    topics=(OPPORTUNITY, grabbing.GRAB, throwing.DIRECTION),
    stages={states.GRAPPLED: "grapples", states.RESTRAINED: "restrains", SWALLOWED: "has swallowed", **riding.STAGES},
    extras=EXTRAS,
    hit_points="Stamina",
    costs=tuple(turn.COSTS),
    actions_left=turn.actions_left,
    affords=turn.affords,
    initiative=numbers.initiative,
    roll_initiative=turn.roll_initiative,
    threatens=states.threatens,
    opportunity_attack=strikes.opportunity_attack,
    react=react,
    states=lambda scene, creature: dying.states(creature) + states.states(scene, creature),
    numbers=numbers.numbers,
    effects=effects.effects,
    start_turn=turn.start_turn,
    end_turn=suffocation.suffocate,
    usual_house_rules=frozenset({SECRET_TURNS, turns.HELPLESS_TURNS, flanking.FLANKING, health.DYING}),
    conventions=Conventions(pools=True, local=True),
    saves=numbers.SAVES,
    rolls=rolls.ROLLS,
    on_hit=(swallowing.cut, grabbing.grab),
    dying=dying.DYING,
    refusal=riding.refusal,
    riding=specialities.RIDING,
    stealth=specialities.STEALTH,
    borrowed={riding.HANGING_ON: riding.STAGES},
)
