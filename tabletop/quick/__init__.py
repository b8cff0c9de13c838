"""A fight between a few creatures, with nothing to prepare.

It is played in a campaign of its own, on copies, so that no other table hears of it. A GM has at most one such
campaign, and the admin does not list it.
"""
