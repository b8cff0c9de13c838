"""Stat blocks as copied from a page.

`lines` gives every label a line of its own, `blocks` finds where each creature starts, and `record` sorts a block's
lines into values and prose.
"""
