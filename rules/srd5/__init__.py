"""Fifth edition, by the System Reference Document 5.2: grapple, shove, advantage and death saves."""

from rules import everyday, specialities
from rules.actions import bonuses, doors, flanking, grabbing, swallowing, wielding
from rules.actions.dying import CHECK as DYING_CHECK
from rules.actions.opportunity import OPPORTUNITY
from rules.conventions import LEAVING_REACH, Conventions
from rules.creature import Creature
from rules.engine import health, turns
from rules.play import Play
from rules.ruleset import Ruleset
from rules.scene import SECRET_TURNS, SWALLOWED, Scene
from rules.specialities.riding import climbing, throwing
from rules.specialities.riding import states as riding
from rules.specialities.stealth import lending, suffocation
from rules.specialities.stealth import states as stealth
from rules.srd5 import attacks, dying, effects, grappling, moving, numbers, opportunity, rolls, states, tactics, turn
from rules.srd5.sheet import Sheet, Weapon

__all__ = ["RULESET", "Sheet", "Weapon"]


def _start_turn(play: Play, creature: Creature) -> None:
    tactics.start_turn(play, creature)
    turn.start_turn(play, play.fresh(creature))


def _react(play: Play, before: Scene) -> None:
    specialities.react(play, before)
    states.react(play)


RULESET = Ruleset(
    key="srd5",
    name="Fifth edition SRD",
    sheet=Sheet,
    manoeuvres=(
        DYING_CHECK,
        *lending.borrowed(suffocation.CHECK),
        grappling.ESCAPE,
        dying.STABILISE,
        *climbing.borrowed(turn.ACTION, turn.MOVEMENT),
        *lending.borrowed(*lending.manoeuvres(turn.ACTION, turn.in_place_of_an_attack)),
        grappling.SWALLOW,
        grappling.GRAPPLE,
        attacks.FULL_ATTACK,
        attacks.ATTACK,
        grappling.SHOVE,
        tactics.POWER,
        moving.STAND,
        turn.interaction(doors.open_door(turn.ACTION), turn.USED_A_DOOR),
        turn.interaction(doors.close_door(turn.ACTION), turn.USED_A_DOOR),
        everyday.RELEASE,
        moving.WALK,
        tactics.DASH,
        tactics.DISENGAGE,
        tactics.DODGE,
        tactics.HELP,
        tactics.HIDE,
        turn.interaction(wielding.draw(turn.ACTION), turn.CHANGED_WEAPONS),
        turn.interaction(wielding.stow(turn.ACTION), turn.CHANGED_WEAPONS),
        moving.DROP_PRONE,
        everyday.OTHER,
        tactics.OTHER_REACTION,
        tactics.ADVANTAGE,
        bonuses.bonus(dice=False),
        bonuses.CLEAR_BONUSES,
        everyday.END_TURN,
    ),
    house_rules={
        states.RULES_2014: "Grapple, shove and escape by the 2014 rules, as contests",
        **turns.HOUSE_RULES,
        **flanking.HOUSE_RULES,
        **health.HOUSE_RULES,
        **riding.HOUSE_RULES,
        **stealth.HOUSE_RULES,
    },
    topics=(
        grappling.DEFENCE,
        grappling.ESCAPE_SKILL,
        grappling.SHOVE_EFFECT,
        OPPORTUNITY,
        opportunity.KIND,
        grabbing.GRAB,
        throwing.DIRECTION,
    ),
    stages={states.GRAPPLED: "grapples", states.RESTRAINED: "restrains", SWALLOWED: "has swallowed", **riding.STAGES},
    extras=stealth.EXTRAS,
    hit_points="hit points",
    costs=turn.COSTS,
    actions_left=turn.actions_left,
    also_left=turn.also_left,
    affords=turn.affords,
    refusal=turn.refusal,
    initiative=numbers.initiative,
    roll_initiative=turn.roll_initiative,
    threatens=states.threatens,
    opportunity_attack=opportunity.opportunity_attack,
    react=_react,
    states=lambda scene, creature: dying.states(creature) + states.states(scene, creature),
    numbers=numbers.numbers,
    effects=effects.effects,
    start_turn=_start_turn,
    end_turn=suffocation.suffocate,
    usual_house_rules=frozenset({SECRET_TURNS, turns.HELPLESS_TURNS, health.DYING}),
    conventions=Conventions(
        local=True,
        conditions=states.CONDITIONS,
        reach=lambda _size: 5,
        equal_diagonals=True,
        may_pass=moving.may_pass,
        hard_to_pass=moving.is_hard_to_pass,
        provoking=frozenset({LEAVING_REACH}),
        advantage=True,
        reaction=turn.REACTION,
    ),
    saves=numbers.SAVES,
    rolls=rolls.ROLLS,
    on_hit=(swallowing.cut, grabbing.grab),
    dying=dying.DYING,
    riding=rolls.RIDING,
    stealth=rolls.STEALTH,
    borrowed={riding.HANGING_ON: riding.STAGES, stealth.STEALTH_HOLDS: stealth.EXTRAS},
)
