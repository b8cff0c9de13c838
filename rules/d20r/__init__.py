"""d20 Rebirth: hold, grapple and pin; climb a giant and be shaken off."""

from rules import everyday
from rules.actions import bonuses, doors, flanking, grabbing, powers, swallowing, wielding
from rules.actions.dying import CHECK as DYING_CHECK
from rules.actions.opportunity import OPPORTUNITY
from rules.board import grid
from rules.conventions import Conventions
from rules.d20.third import charging, dying, turn, walking
from rules.d20.third.numbers import SAVES, initiative
from rules.d20r import effects, limits, moving, numbers, rolls, states
from rules.d20r.attacks import ATTACK, ATTACKS
from rules.d20r.grips import reversal, wrestling
from rules.d20r.sheet import Sheet, Weapon
from rules.engine import health, turns
from rules.ruleset import FREE, Ruleset
from rules.scene import ABOARD, SECRET_TURNS, SWALLOWED
from rules.specialities import react
from rules.specialities.riding import climbing, throwing
from rules.specialities.stealth import hiding, lending, suffocation
from rules.specialities.stealth import states as stealth

__all__ = ["RULESET", "Sheet", "Weapon"]

RULESET = Ruleset(
    key="d20r",
    name="d20r",
    sheet=Sheet,
    manoeuvres=(
        DYING_CHECK,
        *lending.borrowed(suffocation.CHECK),
        climbing.keep_grip(turn.MOVE),
        wrestling.ESCAPE,
        reversal.REVERSE,
        dying.STABILISE,
        climbing.shake(turn.STANDARD),
        climbing.climb(turn.STANDARD),
        *lending.borrowed(*lending.manoeuvres(turn.STANDARD)),
        wrestling.GRAPPLE,
        wrestling.SWALLOW,
        wrestling.PIN,
        wrestling.DAMAGE,
        wrestling.MOVE_HELD,
        wrestling.HOLD,
        ATTACK.full,
        ATTACK.single,
        charging.charge(ATTACKS, moving.gait),
        powers.POWER,
        everyday.stand(turn.MOVE),
        doors.open_door(turn.MOVE),
        doors.close_door(turn.MOVE),
        everyday.RELEASE,
        *lending.borrowed(hiding.hide(turn.MOVE)),
        climbing.dismount(turn.MOVE),
        walking.step(moving.gait),
        walking.walk(moving.gait),
        wielding.draw(turn.MOVE),
        wielding.stow(turn.MOVE),
        everyday.drop_prone(FREE),
        climbing.hang_on(turn.MOVE),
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
        **stealth.HOUSE_RULES,
    },
    topics=(wrestling.DEFENCE, wrestling.ESCAPE_SKILL, throwing.DIRECTION, OPPORTUNITY, grabbing.GRAB),
    stages={
        states.HELD: "holds",
        states.GRAPPLED: "grapples",
        states.PINNED: "pins",
        ABOARD: "is aboard",
        SWALLOWED: "has swallowed",
    },
    extras=stealth.EXTRAS,
    hit_points="hit points",
    costs=turn.COSTS,
    actions_left=turn.actions_left,
    has_one_action=turn.has_one_action,
    affords=turn.affords,
    refusal=limits.refusal,
    initiative=initiative,
    roll_initiative=turn.roll_initiative,
    threatens=states.threatens,
    opportunity_attack=ATTACKS.opportunity_attack,
    react=react,
    states=states.states,
    numbers=numbers.numbers,
    effects=effects.effects,
    start_turn=turn.start_turn,
    end_turn=suffocation.suffocate,
    usual_house_rules=frozenset({SECRET_TURNS, turns.HELPLESS_TURNS, flanking.FLANKING, health.DYING}),
    conventions=Conventions(local=True),
    saves=SAVES,
    rolls=rolls.ROLLS,
    on_hit=(swallowing.cut, grabbing.grab),
    dying=dying.DYING,
    riding=rolls.RIDING,
    stealth=rolls.STEALTH,
    borrowed={stealth.STEALTH_HOLDS: stealth.EXTRAS},
)
