"""The grapple of the 3.5 System Reference Document, with trip, bull rush and nonlethal damage."""

from rules import everyday, specialities
from rules.actions import bonuses, doors, flanking, grabbing, swallowing, wielding
from rules.actions.dying import CHECK as DYING_CHECK
from rules.actions.opportunity import OPPORTUNITY
from rules.board import grid
from rules.conventions import Conventions
from rules.creature import Creature
from rules.d20.third import charging, dying, walking
from rules.d20.third.numbers import SAVES, initiative
from rules.d20.third.turn import (
    COSTS,
    MOVE,
    STANDARD,
    actions_left,
    affords,
    has_one_action,
    is_staggered,
    roll_initiative,
)
from rules.engine import health, turns
from rules.play import Play
from rules.ruleset import FREE, Ruleset
from rules.scene import SECRET_TURNS, SWALLOWED, Scene
from rules.specialities.riding import climbing, throwing
from rules.specialities.riding import states as riding
from rules.specialities.stealth import hiding, lending, suffocation
from rules.specialities.stealth import states as stealth
from rules.srd35 import attacks, effects, numbers, rolls, states, toppling, turn
from rules.srd35.grips import checks, hands, leaving, monsters, pinning, starting, wrestling
from rules.srd35.sheet import Sheet, Weapon

__all__ = ["RULESET", "Sheet", "Weapon"]


def _react(play: Play, before: Scene) -> None:
    for creature in filter(is_staggered, play.scene):
        if not is_staggered(before.creatures.get(creature.id, creature)):
            play.record(creature, "is staggered", rule="nonlethal")
    specialities.react(play, before)


def _end_turn(play: Play, creature: Creature) -> None:
    pinning.end_turn(play, creature)
    suffocation.suffocate(play, play.fresh(creature))


RULESET = Ruleset(
    key="srd35",
    name="3.5 SRD",
    sheet=Sheet,
    manoeuvres=(
        DYING_CHECK,
        *lending.borrowed(suffocation.CHECK),
        dying.STABILISE,
        *climbing.borrowed(STANDARD, MOVE),
        *lending.borrowed(*lending.manoeuvres(STANDARD, turn.in_place_of_an_attack)),
        monsters.SWALLOW,
        monsters.RAKE,
        pinning.BREAK_PIN,
        starting.GRAPPLE,
        pinning.PIN,
        leaving.ESCAPE,
        wrestling.DAMAGE,
        leaving.MOVE,
        attacks.ATTACK.full,
        attacks.ATTACK.single,
        wrestling.USE_WEAPON,
        toppling.TRIP,
        charging.charge(attacks.ATTACKS, turn.gait),
        toppling.BULL_RUSH,
        attacks.NONLETHAL,
        pinning.SILENCE,
        pinning.SNATCH,
        hands.POWER,
        everyday.stand(MOVE),
        doors.open_door(MOVE),
        doors.close_door(MOVE),
        pinning.RELEASE,
        *lending.borrowed(hiding.hide(MOVE)),
        walking.step(turn.gait),
        walking.walk(turn.gait),
        hands.DRAW,
        wielding.stow(MOVE),
        hands.COMPONENT,
        everyday.drop_prone(FREE),
        everyday.OTHER,
        bonuses.bonus(dice=False),
        bonuses.CLEAR_BONUSES,
        everyday.END_TURN,
    ),
    house_rules={
        **grid.HOUSE_RULES,
        attacks.STRAY_SHOTS: "A shot into a grapple goes at a random wrestler",
        **turns.HOUSE_RULES,
        **flanking.HOUSE_RULES,
        **health.HOUSE_RULES,
        **riding.HOUSE_RULES,
        **stealth.HOUSE_RULES,
    },
    topics=(
        leaving.ESCAPE_SKILL,
        checks.RESIST,
        OPPORTUNITY,
        starting.GRAB,
        toppling.COUNTER,
        toppling.DROP,
        toppling.PRESS,
        throwing.DIRECTION,
    ),
    stages={states.GRAPPLED: "grapples", states.PINNED: "pins", SWALLOWED: "has swallowed", **riding.STAGES},
    extras={states.ONE_LIMB: "with one limb", stealth.SILENCED: "stopping speech", **stealth.EXTRAS},
    hit_points="hit points",
    costs=COSTS,
    actions_left=actions_left,
    has_one_action=has_one_action,
    affords=affords,
    refusal=turn.refusal,
    initiative=initiative,
    roll_initiative=roll_initiative,
    threatens=states.threatens,
    opportunity_attack=attacks.ATTACKS.opportunity_attack,
    react=_react,
    states=states.states,
    numbers=numbers.numbers,
    effects=effects.effects,
    start_turn=turn.start_turn,
    end_turn=_end_turn,
    usual_house_rules=frozenset(
        {attacks.STRAY_SHOTS, SECRET_TURNS, turns.HELPLESS_TURNS, flanking.FLANKING, health.DYING}
    ),
    conventions=Conventions(grip_hands=0, shared_spaces=True, local=True),
    saves=SAVES,
    rolls=rolls.ROLLS,
    on_hit=(swallowing.cut, grabbing.grab),
    dying=dying.DYING,
    riding=rolls.RIDING,
    stealth=rolls.STEALTH,
    borrowed={riding.HANGING_ON: riding.STAGES, stealth.STEALTH_HOLDS: stealth.EXTRAS},
)
