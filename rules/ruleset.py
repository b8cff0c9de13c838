"""A game, as a table of manoeuvres and the few hooks that the shared rules call."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, cast, get_args, get_type_hints

from rules.abilities import Lasting, Power, Save
from rules.abilities.lasting import ROLLS
from rules.board.grid import Square
from rules.board.routes import Route
from rules.command import Attempt, Command, Refusals
from rules.conventions import Conventions
from rules.creature import Creature
from rules.hooks import Dying, Hit, Riding, Rolls, Stealth
from rules.play import Play
from rules.questions import Topic
from rules.reference import Reference, read_reference
from rules.scene import Scene
from rules.score import Score
from rules.sheet import Sheet, Weapon

FREE = "free"

Variants = Iterable[tuple[str, Command]]
"""The buttons for one manoeuvre, such as one for each weapon: a label and a command."""


class Effect(NamedTuple):
    """Something that a grip does to a creature for as long as it lasts. Anyone who sees the creature may read it."""

    rule: str
    text: str


@dataclass(frozen=True)
class Manoeuvre:
    key: str
    """Also the key of its entry in the rules reference, which holds its source mark."""
    label: str
    cost: str | None
    """None if the command names its own cost."""
    refusal: Callable[[Attempt], Refusals]
    perform: Callable[[Play], None]
    targeted: bool = False
    rolls: bool = False
    """Whether it has odds."""
    variants: Callable[[Attempt], Variants] | None = None
    routes: Callable[[Attempt], Mapping[Square, Route]] | None = None
    """For a manoeuvre that takes ``to``: where it can go."""
    fields: tuple[str, ...] = ()
    """The fields of the command that a player fills in."""
    any_time: bool = False
    """Allowed on anyone's turn."""
    while_incapacitated: bool = False
    gm_only: bool = False
    against: Callable[[Attempt], tuple[str, ...]] | None = None
    """For a manoeuvre that takes ``against``: the ids that it may name."""
    price: Callable[[Attempt], str] | None = None
    """Its cost, where that depends on the command or on the turn so far."""
    counts_as: Callable[[Attempt], str] = lambda _attempt: ""
    """Words to show in place of a cost that would mislead, as that of a second attack would."""
    pays_as_it_goes: bool = False
    """Its cost is only the most that it can come to, and ``perform`` spends what it uses."""
    aim: Callable[[Attempt], Refusals] | None = None
    """For one that is listed first and aimed afterwards: why it cannot be aimed as the command says."""
    from_inside: bool = False
    """A swallowed creature may do it to its swallower."""
    shows_damage: bool = False
    """Its odds include the damage to expect."""
    seldom: bool = False
    """Its button is folded away."""
    house_rule: str = ""
    """It is not there at all unless this is on."""


@dataclass(frozen=True, eq=False)
class Ruleset:
    key: str
    """The name of its package."""
    name: str
    sheet: type[Sheet]
    manoeuvres: tuple[Manoeuvre, ...]
    """In the order to offer them: the likeliest use first."""
    house_rules: Mapping[str, str]
    topics: tuple[Topic, ...]
    stages: Mapping[str, str]
    """For each stage of a grip, the verb that joins holder and held."""
    extras: Mapping[str, str]
    hit_points: str
    """The game's word for them."""

    costs: tuple[str, ...]
    actions_left: Callable[[tuple[str, ...]], list[str]]
    affords: Callable[[tuple[str, ...], str], bool]

    initiative: Callable[[Creature], Score]
    roll_initiative: Callable[[Play, Creature], int]
    threatens: Callable[[Scene, Creature, Creature], bool]
    """Whether the first creature would threaten the second, were it in reach."""
    opportunity_attack: Callable[[Play, Creature, Creature], None]
    react: Callable[[Play, Scene], None]
    """Runs after every change, with the scene before it."""
    states: Callable[[Scene, Creature], list[str]]
    """The conditions that follow from a creature's grips."""
    numbers: Callable[[Creature, Collection[str]], list[tuple[str, Score]]]
    """The derived numbers of a sheet under some house rules, each as it is written and as it is made up."""
    effects: Callable[[Scene, Creature], Iterable[Effect]] = lambda _scene, _creature: ()
    refusal: Callable[[Attempt, Manoeuvre], Refusals] | None = None
    """What the game asks of every action."""
    start_turn: Callable[[Play, Creature], None] | None = None
    end_turn: Callable[[Play, Creature], None] | None = None
    usual_house_rules: frozenset[str] = frozenset()
    """Those that are on in a new campaign."""
    conventions: Conventions = field(default_factory=Conventions)
    saves: Mapping[str, str] = field(default_factory=dict)
    """The label of each, by the key that a power names it by."""
    rolls: Rolls | None = None
    """For a game that lists powers or grabs."""
    on_hit: tuple[Callable[[Play, Hit], None], ...] = ()
    """What follows the damage of every hit, in order."""
    dying: Dying | None = None
    riding: Riding | None = None
    stealth: Stealth | None = None
    borrowed: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The house rules that bring in another game's speciality, each with the stages and extras that need it."""
    also_left: Callable[[Scene, Creature], list[str]] = lambda _scene, _creature: []
    """Words for what is left of a creature's turn besides its actions, such as feet."""
    has_one_action: Callable[[Creature], bool] = lambda _creature: False
    """Whether its wounds leave it only the first of its actions."""

    def actions_left_to(self, scene: Scene, creature: Creature) -> list[str]:
        """``actions_left``, for a creature in the state that it is in."""
        left = self.actions_left(scene.spent_by(creature))
        if self.has_one_action(creature):
            return left[:1] if left == self.actions_left(()) else []
        return left

    def manoeuvre(self, key: str) -> Manoeuvre | None:
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> Mapping[str, Manoeuvre]:
        return {each.key: each for each in reversed(self.manoeuvres)}

    def check_power(self, power: Power) -> None:
        """Raises ValueError if it is not in this game's terms."""
        if power.cost not in ("", FREE, *self.costs):
            raise ValueError(f"Nothing in {self.name} costs “{power.cost}”.")
        if isinstance(power.test, Save) and power.test.save not in self.saves:
            raise ValueError(f"{self.name} has no “{power.test.save}” save.")
        self._check_condition(power.condition)
        if power.effect:
            self.check_effect(power.effect)

    def check_effect(self, effect: Lasting) -> None:
        """Raises ValueError if it is not in this game's terms."""
        self._check_condition(effect.condition)
        if not self.conventions.pools and any(each.dice for roll in ROLLS for each in effect.bonus(roll)):
            raise ValueError(f"{self.name} has no dice pools. Write a bonus such as +1 or +1d4.")
        if not self.conventions.advantage and any(each.edge for roll in ROLLS for each in effect.bonus(roll)):
            raise ValueError(f"{self.name} has no advantage or disadvantage. Write a bonus such as +1 or +1d4.")

    def grip_words(self, house_rules: Collection[str]) -> tuple[dict[str, str], dict[str, str]]:
        """The ``stages`` and ``extras`` that there are under these house rules."""
        off = {word for rule, words in self.borrowed.items() if rule not in house_rules for word in words}
        stages, extras = ({key: each[key] for key in each if key not in off} for each in (self.stages, self.extras))
        return stages, extras

    def _check_condition(self, condition: str) -> None:
        if condition not in ("", *self.conventions.conditions):
            raise ValueError(f"The conditions are: {', '.join(self.conventions.conditions)}.")

    @cached_property
    def weapon(self) -> type[Weapon]:
        """The kind that its sheet's ``weapons`` are annotated with, which is how a saved sheet is read."""
        kind: type[Weapon] = get_args(get_type_hints(self.sheet)["weapons"])[0]
        return kind

    @cached_property
    def reference(self) -> Reference:
        return read_reference(self.key, whole_fight=self.rolls is not None, borrowed=self.borrowed)


def ruleset_of(scene: Scene) -> Ruleset:
    """``scene.ruleset`` with its whole type, which ``Scene`` cannot name without importing this module back."""
    return cast(Ruleset, scene.ruleset)


def rolls_of(scene: Scene) -> Rolls:
    rolls = ruleset_of(scene).rolls
    assert rolls, "a game that lists powers or grabs has their rolls"
    return rolls
