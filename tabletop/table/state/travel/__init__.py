"""Taking a party that lasts from one fight to the next."""
