"""The sample campaigns played up to an open question."""

import io
from unittest.mock import patch

from django.core.files.base import ContentFile
from PIL import Image

from rules import Command, Habits, codec, gm
from rules.abilities import Lasting, Power
from rules.board.region import Region
from rules.changes.abilities import MakeUp
from rules.changes.doors import SetDoor
from rules.changes.exploring import Brush
from tabletop.campaigns.models import new_key, new_token
from tabletop.quick import fights as quick
from tabletop.quick.fighters import copied
from tabletop.table.forms import talk
from tabletop.table.models import Handout
from tabletop.table.state import resolving, seating, writer
from tabletop.table.state.viewers import GM, Viewer


def webp(width, height, colour):
    data = io.BytesIO()
    Image.new("RGB", (width, height), colour).save(data, "WEBP")
    return data.getvalue()


class Playing:
    """Plays through the table's own writer, by tokens' names and with loaded dice."""

    def __init__(self, campaign):
        self.campaign = campaign

    def __getitem__(self, name):
        return next(each.id for each in writer.read_snapshot(self.campaign.pk).scene if each.name == name)

    def sit(self, change, *faces):
        dice = iter(faces)

        def roll(sides):
            return min(next(dice, 4), sides)

        with (
            patch.object(writer, "system_dice", roll),
            patch.object(talk, "system_dice", roll),
            writer.table_transaction(self.campaign.pk) as transaction,
        ):
            change(transaction)

    def open(self, name):
        self.sit(lambda transaction: transaction.open(self.campaign.encounters.get(name=name)))

    def join(self, player, character):
        self.sit(lambda transaction: seating.join(transaction, player, self.campaign.creatures.get(name=character).key))

    def do(self, command, *faces):
        self.sit(
            lambda transaction: resolving.action(transaction.snapshot, command, new_key(), writer.system_dice)(
                transaction
            ),
            *faces,
        )

    def act(self, actor, action, target=None, *faces, **fields):
        self.do(Command(action, self[actor], target and self[target], **fields), *faces)

    def say(self, text, *faces):
        self.sit(
            lambda transaction: transaction.note([talk.remark(text, Viewer(GM), secret=False)], speaker="GM"), *faces
        )

    def set_habits(self, name, habits):
        self.campaign.creatures.filter(name=name).update(habits=codec.encode(habits))
        writer.follow_edit(self.campaign.pk)

    def paint(self, creature, ground):
        """Leaves the campaign with just two pictures, both tiny."""
        for row in (*self.campaign.maps.all(), *self.campaign.creatures.all()):
            row.picture.delete()
        self.campaign.creatures.get(name=creature).picture.save(f"{new_token()}.webp", ContentFile(webp(32, 32, "red")))
        row = self.campaign.maps.get(name=ground)
        row.picture_box = [-0.5, 0, 14.5, 12]
        row.picture.save(f"{new_token()}.webp", ContentFile(webp(145, 120, "blue")))


def play_d20r(campaign):
    """Pip is left aboard the giant. Then Bruna's hold lands, and the ogre is asked how it defends."""
    campaign.house_rules = ["dying", "equal_diagonals"]
    campaign.sheets_locked, campaign.players_odds = True, "exact"
    campaign.save()
    campaign.creatures.filter(name="Pip").update(colour="pink")
    campaign.creatures.filter(name="Ogre").update(notes="Afraid of geese.\nTreasure: 3 cheeses")
    table = Playing(campaign)
    table.paint("Bruna", "Mill yard")
    table.open("Up the giant")
    table.join("Zoë", "Bruna")
    table.act("Pip", "hold", "Hill giant", 16)
    table.act("Pip", "climb", "Hill giant", 19)
    play_the_dungeon(table)
    play_the_kraken(table)
    table.open("The ogre by the wall")
    table.do(gm.StartCombat({table["Ogre"]: 18, table["Bruna"]: 12, table["Pip"]: 7}))
    table.do(gm.OpenDoor((10, 2, 11, 2)))
    table.act("Ogre", "attack", "Bruna", 15, 6, weapon="club")
    table.do(gm.SetHitPoints(table["Pip"], 1))
    table.sit(writer.TableTransaction.undo)
    table.say("The mill wheel creaks…")
    table.say("/gr 2d6+1", 2, 5)
    table.act("Ogre", "end-turn")
    table.set_habits("Ogre", Habits({"defence": "ask", "opportunity": "pass"}))
    table.act("Bruna", "hold", "Ogre", 17, follow="grapple")


def play_the_dungeon(table):
    """The crypt is in sight and partly covered. Its locked door is unlocked, and the lurker is not in the fight."""
    table.open("Under the mill")
    table.act("Bruna", "walk", to=(3, 6))
    table.act("Bruna", "open-door", door="300_600_400_600")
    table.do(SetDoor((8, 2, 8, 3), locked=False))
    table.do(Brush("cover", Region.box(1, 1, 2, 2)))
    table.do(gm.StartCombat())


def play_the_kraken(table):
    """It has Oswin in a tentacle and Jory inside it. Marit is dying, and is under a power of her own making."""
    table.open("Ride the kraken")
    table.act("Kraken", "attack", "Oswin", 15, 2, 15, 15, 1, 2, weapon="tentacle")
    table.do(gm.SetGrip(table["Kraken"], table["Jory"], "swallowed"))
    growth = Lasting(name="Giant's growth", ends="rest", size=1, attack="+1d4")
    table.do(MakeUp(table["Marit"], Power(name="Grow", uses=2, shape="self", temporary_hp="5", effect=growth)))
    table.act("Marit", "power", power="Grow")
    table.do(gm.ChangeHitPoints((table["Marit"],), "54"))


def play_stormchaser(campaign):
    """Vex has the guard, the captain is concealed and has a secret turn, and her player is asked for real dice."""
    table = Playing(campaign)
    table.paint("Vex", "Guard post")
    table.open("Night raid on the guard post")
    table.join("Ann", "Vex")
    table.do(gm.StartCombat({table["Captain"]: 40, table["Vex"]: 30}))
    table.act("Vex", "grapple", "Guard 1", 18, 16, 14)
    table.do(gm.SetGrip(table["Guard 1"], table["Vex"], "grappled", frozenset({"gag"})))
    table.do(gm.SetCondition(table["Guard 2"], "prone"))
    table.do(gm.SetHidden(table["Tor"], frozenset({table["Sentry"]})))
    table.say("/r 1d20", 13)
    table.set_habits("Vex", Habits(own_dice=True))
    table.act("Vex", "restrain", "Guard 1")


def play_srd35(campaign):
    """Hedda has the foreman pinned, bruised and silenced, and a carter has joined in. She is asked for real dice."""
    table = Playing(campaign)
    table.paint("Hedda", "Mill yard")
    table.open("Brawl at the mill")
    table.join("Ann", "Hedda")
    table.act("Hedda", "grapple", "Foreman", 19, 19, 2, 3)
    table.act("Hedda", "pin", "Foreman", 19, 2)
    table.act("Hedda", "silence", "Foreman")
    table.do(gm.SetGrip(table["Carter 1"], table["Hedda"], "grappled"))
    table.set_habits("Hedda", Habits(own_dice=True))
    table.act("Hedda", "damage", "Foreman")


def play_srd5(campaign):
    """Fen clings to the giant, and Sorrel is dying. Dagna has moved, and has advantage waiting for her real dice."""
    campaign.house_rules = ["dying", "hanging_on", "stealth_holds"]
    campaign.save()
    table = Playing(campaign)
    table.paint("Dagna", "Guard post")
    table.open("The giant at the gate")
    table.join("Ann", "Dagna")
    table.act("Fen", "cling", "Gate giant", 19)
    table.do(gm.SetHitPoints(table["Sorrel"], 0))
    table.do(gm.StartCombat({table["Dagna"]: 40}))
    table.act("Dagna", "walk", to=(4, 8))
    table.act("Dagna", "advantage")
    table.set_habits("Dagna", Habits(own_dice=True))
    table.act("Dagna", "attack", "Lookout")


PLAYS = {"d20r": play_d20r, "stormchaser": play_stormchaser, "srd35": play_srd35, "srd5": play_srd5}


def play_all(owner):
    for campaign in list(owner.campaigns.all()):
        PLAYS[campaign.game](campaign)


def play_what_is_not_exported(campaign):
    """A text is being shown to everyone, and in a quick fight Pip has hold of the ogre."""
    Handout.objects.create(table=campaign.table, text="Beware of the geese")
    one, other = ([copied(campaign.creatures.get(name=name))] for name in ("Pip", "Ogre"))
    Playing(quick.start(campaign.owner, campaign.ruleset, (one, other), campaign)).act("Pip", "hold", "Ogre", 19)
