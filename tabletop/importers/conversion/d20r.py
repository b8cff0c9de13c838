"""The numbers of a d20r sheet. A sheet keeps skill bonuses apart from the abilities that a stat block adds in."""

from rules.creature import Creature
from rules.d20r.numbers import grapple_check
from rules.sheet import ability_modifier
from tabletop.importers.conversion import abilities, boxes, third
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import arms
from tabletop.importers.creatures.stated import StatedCreature
from tabletop.importers.creatures.values import whole

_NIMBLE = ("acrobatics", "escape artist", "tumble")


def fill(creature: StatedCreature, draft: Draft) -> None:
    armed = arms(creature, draft)
    boxes.fill(creature, draft, whole, {"grapple skill": "grapple", "acrobatics skill": "acrobatics"})
    boxes.fill(creature, draft, boxes.penalty, boxes.alike("armor check"))
    third.fill(creature, draft)
    _grapple(creature, draft)
    _acrobatics(creature, draft)
    draft.arm(third.weapon(arm, draft) for arm in armed)
    abilities.full_attacks(creature, armed, draft, has_bonuses=True)
    abilities.fill(creature, armed, draft)


def _grapple(creature: StatedCreature, draft: Draft) -> None:
    bab, training = draft.fields["bab"], third.grapple_training(creature, draft)
    if training and "grapple" not in draft.given:
        draft.assumed.append(f"Grapple skill is {training.bonus:+}: {training.working}.")
    why = f"No grapple bonus is given: its Grapple skill is its base attack bonus, {bab:+}."
    draft.settle("grapple", training.bonus if training else None, bab, why)
    if (arms := draft.fields["arms"]) > 2:
        total = grapple_check(Creature("", "", draft.sheet(), (0, 0))).total
        draft.assumed.append(f"It grapples at {total:+}, because the game adds {arms - 2:+} for having {arms} arms.")


def _acrobatics(creature: StatedCreature, draft: Draft) -> None:
    listed = [(creature.skills[name], name) for name in _NIMBLE if name in creature.skills]
    if listed and "acrobatics" not in draft.given:
        (total, name), dexterity = max(listed), ability_modifier(draft.fields["dexterity"])
        draft.fields["acrobatics"] = total - dexterity
        draft.assumed.append(
            f"Acrobatics is {total - dexterity:+}: {name.title()} {total:+}, less Dex ({dexterity:+})."
        )
