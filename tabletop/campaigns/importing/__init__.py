"""Brings what `tabletop.importers` reads into a campaign: the admin's two import pages, and the saving behind them."""
