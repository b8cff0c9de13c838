"""Stormchaser: dice pools, dragging, the body shield and the stealth choke."""

from dataclasses import replace

from rules import everyday
from rules.actions import bonuses, doors, flanking, grabbing, powers, swallowing, wielding
from rules.actions.dying import CHECK as DYING_CHECK
from rules.actions.opportunity import OPPORTUNITY
from rules.board import grid
from rules.conventions import Conventions
from rules.engine import health, turns
from rules.play import Play
from rules.ruleset import Ruleset
from rules.scene import SECRET_TURNS, SHIELD, SWALLOWED, Scene
from rules.stormchaser import attacking, cover, dying, effects, facing, numbers, rolls, states, strikes, turn
from rules.stormchaser.grips import dragging, grappling, hiding, stealth, suffocation
from rules.stormchaser.sheet import Sheet, Weapon

__all__ = ["RULESET", "Sheet", "Weapon"]


def _react(play: Play, before: Scene) -> None:
    suffocation.react(play)
    cover.react(play, before)
    hiding.react(play)


RULESET = Ruleset(
    key="stormchaser",
    name="Stormchaser",
    sheet=Sheet,
    manoeuvres=(
        DYING_CHECK,
        suffocation.CHECK,
        grappling.ESCAPE,
        dying.STABILISE,
        stealth.TAKEDOWN,
        stealth.STEALTH_GRAPPLE,
        stealth.GAG_VICTIM,
        stealth.CHOKE_HOLD,
        hiding.STEALTH_DRAG,
        cover.BODY_SHIELD,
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
        hiding.HIDE,
        dragging.STEP,
        dragging.WALK,
        wielding.draw(turn.ACTION),
        wielding.stow(turn.ACTION),
        everyday.drop_prone(turn.ACTION),
        stealth.SPELL,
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
    },
    topics=(OPPORTUNITY, grabbing.GRAB),
    stages={states.GRAPPLED: "grapples", states.RESTRAINED: "restrains", SWALLOWED: "has swallowed"},
    extras={
        states.STEALTH: "by stealth",
        states.GAG: "with a gag",
        states.CHOKE: "in a choke hold",
        SHIELD: "as a body shield",
        states.DRAG: "dragging at full speed",
    },
    hit_points="Stamina",
    costs=tuple(turn.COSTS),
    actions_left=turn.actions_left,
    affords=turn.affords,
    initiative=numbers.initiative,
    roll_initiative=turn.roll_initiative,
    threatens=states.threatens,
    opportunity_attack=strikes.opportunity_attack,
    react=_react,
    states=lambda scene, creature: dying.states(creature) + states.states(scene, creature),
    numbers=numbers.numbers,
    effects=effects.effects,
    start_turn=turn.start_turn,
    end_turn=suffocation.suffocate,
    usual_house_rules=frozenset({SECRET_TURNS, turns.HELPLESS_TURNS, flanking.FLANKING, health.DYING}),
    conventions=Conventions(pools=True),
    saves=numbers.SAVES,
    rolls=rolls.ROLLS,
    on_hit=(swallowing.cut, grabbing.grab),
    dying=dying.DYING,
)
