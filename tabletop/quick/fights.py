"""Starting a quick fight, and bringing more creatures into it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from django.contrib.auth.models import User
from django.db.transaction import atomic

from rules import RefusedError, Scene, options, resolve
from rules.board.grid import Square
from rules.events import Event
from rules.ruleset import Ruleset
from tabletop import limits
from tabletop.campaigns.models import Campaign, Creature, Encounter, new_key
from tabletop.campaigns.names import comparable
from tabletop.campaigns.signals import lock_table
from tabletop.campaigns.site import quick_fight_of
from tabletop.quick.fighters import Fighter, twin_in
from tabletop.table.state import writer
from tabletop.table.state.transaction import TableTransaction

NAME = "Quick fight"
_MARGIN = 8
"""Squares round the first two: more than a move."""
_GRIPS_BY_HAND = ("hold", "grapple")


@contextmanager
def as_shown(gm: User, shown: int | None) -> Iterator[None]:
    """A transaction in which the GM's quick fight is the one that their page told them of, and is locked."""
    with atomic():
        User.objects.select_for_update().get(pk=gm.pk)
        fight = quick_fight_of(gm)
        if fight and fight.pk != shown:
            raise RefusedError("Another quick fight has started since this page was opened. Check, and press again.")
        if fight:
            lock_table(fight)
        yield


def still_there(fight: Campaign) -> Campaign:
    """Another request may have kept it while this one waited for the lock."""
    if quick_fight_of(fight.owner) != fight:
        raise RefusedError("That quick fight has just been kept or replaced.")
    return fight


def start(
    gm: User, ruleset: Ruleset, teams: tuple[Sequence[Fighter], Sequence[Fighter]], like: Campaign | None
) -> Campaign:
    """Replaces the GM's quick fight. It has the house rules of ``like``, or else the game's usual ones."""
    if earlier := quick_fight_of(gm):
        earlier.delete()
    house_rules = like.house_rules if like else sorted(ruleset.usual_house_rules)
    campaign = Campaign.objects.create(owner=gm, name=NAME, game=ruleset.key, house_rules=house_rules, quick=True)
    (first, *allies), (second, *others) = teams
    left, right = first.sheet.width, second.sheet.width
    grid = campaign.maps.create(
        name="Blank grid", columns=left + right + 2 * _MARGIN, rows=max(left, right) + 2 * _MARGIN
    )
    encounter = campaign.encounters.create(name=NAME, map=grid)
    ours = first.row.side
    theirs = _side_apart(second.row.side, [ours])
    # The first token is the one that acts when the table opens, and its nearest enemy is its target.
    _place(encounter, [first], ours, (_MARGIN, _MARGIN))
    _place(encounter, [second], theirs, (_MARGIN + left, _MARGIN))
    _place(encounter, allies, ours, (_MARGIN - 2, _MARGIN))
    _place(encounter, others, theirs, (_MARGIN + left + right + 1, _MARGIN))
    with writer.table_transaction(campaign.pk) as transaction:
        transaction.open(encounter)
        _tell_guesses(transaction, [*teams[0], *teams[1]])
        _free_a_hand(transaction)
    return campaign


def add(campaign: Campaign, fighters: Sequence[Fighter], side: str) -> None:
    """With no side, they are everyone's enemies."""
    encounter = campaign.encounters.get()
    side = side or _side_apart(fighters[0].row.side, list(campaign.creatures.values_list("side", flat=True)))
    with writer.table_transaction(campaign.pk) as transaction:
        if len(transaction.snapshot.scene.creatures) + len(fighters) > limits.TOKENS:
            raise RefusedError(f"A table holds at most {limits.TOKENS} creatures.")
        _place(encounter, fighters, side, (encounter.map.columns // 2, encounter.map.rows // 2))
        transaction.reread()
        _tell_guesses(transaction, fighters)


def _free_a_hand(transaction: TableTransaction) -> None:
    """The first creature puts a weapon away, if only that keeps it from grappling. Undo gives it back."""
    scene = transaction.snapshot.scene
    actor, target, *_ = scene.creatures

    def can_grapple(now: Scene) -> bool:
        return any(not each.refusal for key in _GRIPS_BY_HAND for each in options(now, actor, target, only=key))

    if can_grapple(scene):
        return
    for stow in options(scene, actor, only="stow"):
        if not stow.refusal and can_grapple((result := resolve(scene, stow.command)).scene):
            transaction.play(stow.command, result, new_key())
            return


def _side_apart(wanted: str, taken: Sequence[str]) -> str:
    known = set(map(comparable, taken))
    if comparable(wanted) not in known:
        return wanted
    return next(side for side in (f"rivals {n}" if n > 1 else "rivals" for n in count(1)) if side not in known)


def _place(encounter: Encounter, fighters: Sequence[Fighter], side: str, at: Square) -> None:
    """Whoever finds the square taken starts on the nearest free one."""
    for fighter in fighters:
        encounter.placements.create(creature=_saved(encounter.campaign, fighter, side), x=at[0], y=at[1])


def _saved(campaign: Campaign, fighter: Fighter, side: str) -> Creature:
    row = fighter.row
    row.campaign, row.side = campaign, side
    if twin := twin_in(campaign, row, fighter.sheet):
        return twin
    row.save_sheet(fighter.sheet)
    return row


def _tell_guesses(transaction: TableTransaction, fighters: Sequence[Fighter]) -> None:
    guessed = [each for each in fighters if each.guesses]
    if events := [Event(f"Guessed for {each.row.name}: {' '.join(each.guesses)}", gm_only=True) for each in guessed]:
        transaction.note(events)
