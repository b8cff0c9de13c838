"""A map laid out by lot."""

from itertools import product


class RandomMap:
    """Hands out places that do not overlap, and then draws walls that cut through none of them."""

    def __init__(self, columns, rows, lots):
        self.columns, self.rows, self.lots = columns, rows, lots
        self.places = {}
        """For each square that is taken, the corner of its place."""

    def take(self, width, height, at=None):
        for _ in range(10_000):
            x, y = at or (self.lots.randint(0, self.columns - width), self.lots.randint(0, self.rows - height))
            squares = list(product(range(x, x + width), range(y, y + height)))
            if self.places.keys().isdisjoint(squares):
                self.places.update(dict.fromkeys(squares, (x, y)))
                return x, y
        raise ValueError("The map is full.")

    def walls(self, count):
        """Each is one side of one square."""
        sides = [
            [x, y, x + down, y + across]
            for x, y in product(range(1, self.columns), range(1, self.rows))
            for across, down in ((1, 0), (0, 1))
            if (x, y) not in self.places or self.places[x, y] != self.places.get((x - across, y - down))
        ]
        return self.lots.sample(sides, count)
