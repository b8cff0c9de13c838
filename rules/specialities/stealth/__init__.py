"""The stealth holds and the body shield, from Stormchaser."""
