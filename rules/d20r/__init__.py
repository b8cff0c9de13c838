"""d20 Rebirth: hold, grapple and pin; climb a giant and be shaken off."""

from rules import everyday
from rules.actions import bonuses, doors, flanking, grabbing, powers, swallowing, wielding
from rules.actions.dying import CHECK as DYING_CHECK
from rules.actions.opportunity import OPPORTUNITY
from rules.board import grid
from rules.d20r import attacks, charging, dying, effects, full_attack, numbers, rolls, states, turn, walking
from rules.d20r.grips import reversal, riding, throwing, wrestling
from rules.d20r.sheet import Sheet, Weapon
from rules.engine import health, turns
from rules.ruleset import FREE, Ruleset
from rules.scene import ABOARD, SECRET_TURNS, SWALLOWED

__all__ = ["RULESET", "Sheet", "Weapon"]

RULESET = Ruleset(
    key="d20r",
    name="d20r",
    sheet=Sheet,
    manoeuvres=(
        DYING_CHECK,
        riding.KEEP_GRIP,
        wrestling.ESCAPE,
        reversal.REVERSE,
        dying.STABILISE,
        riding.SHAKE,
        riding.CLIMB,
        wrestling.GRAPPLE,
        wrestling.SWALLOW,
        wrestling.PIN,
        wrestling.DAMAGE,
        wrestling.MOVE_HELD,
        wrestling.HOLD,
        full_attack.FULL_ATTACK,
        full_attack.ATTACK,
        charging.CHARGE,
        powers.POWER,
        everyday.stand(turn.MOVE),
        doors.open_door(turn.MOVE),
        doors.close_door(turn.MOVE),
        everyday.RELEASE,
        riding.DISMOUNT,
        walking.STEP,
        walking.WALK,
        wielding.draw(turn.MOVE),
        wielding.stow(turn.MOVE),
        everyday.drop_prone(FREE),
        riding.HANG_ON,
        everyday.OTHER,
        bonuses.bonus(dice=False),
        bonuses.CLEAR_BONUSES,
        everyday.END_TURN,
    ),
    house_rules={
        **grid.HOUSE_RULES,
        "pin_before_damage": "Damage in a grapple needs a pin",
        "move_minimum": "A successful move wins at least 5 ft",
        "gentle_shake": "The shake-off DC is the host's GD + 5",
        "no_wrong_target": "Attacks never stray to a rider or host",
        reversal.REVERSAL: "A grappled creature can try to turn the tables",
        **turns.HOUSE_RULES,
        **flanking.HOUSE_RULES,
        **health.HOUSE_RULES,
    },
    topics=(wrestling.DEFENCE, wrestling.ESCAPE_SKILL, throwing.DIRECTION, OPPORTUNITY, grabbing.GRAB),
    stages={
        states.HELD: "holds",
        states.GRAPPLED: "grapples",
        states.PINNED: "pins",
        ABOARD: "is aboard",
        SWALLOWED: "has swallowed",
    },
    extras={},
    hit_points="hit points",
    costs=(turn.STANDARD, turn.MOVE, turn.BOTH),
    actions_left=turn.actions_left,
    affords=turn.affords,
    refusal=turn.refusal,
    initiative=numbers.initiative,
    roll_initiative=turn.roll_initiative,
    threatens=states.threatens,
    opportunity_attack=attacks.opportunity_attack,
    react=throwing.react,
    states=states.states,
    numbers=numbers.numbers,
    effects=effects.effects,
    start_turn=turn.start_turn,
    usual_house_rules=frozenset({SECRET_TURNS, turns.HELPLESS_TURNS, flanking.FLANKING, health.DYING}),
    saves=numbers.SAVES,
    rolls=rolls.ROLLS,
    on_hit=(swallowing.cut, grabbing.grab),
    dying=dying.DYING,
)
