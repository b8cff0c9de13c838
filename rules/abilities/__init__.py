"""What a sheet may list beyond its numbers. Each raises ValueError for a value that makes no sense."""

from rules.abilities.attacks import Constrict, ExtraDamage, Grab, Swallow, Swing
from rules.abilities.lasting import Lasting
from rules.abilities.powers import Attack, Power, Save

__all__ = ["Attack", "Constrict", "ExtraDamage", "Grab", "Lasting", "Power", "Save", "Swallow", "Swing"]
