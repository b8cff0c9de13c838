"""How a fight follows the GM's edits, and gets back what one cost it when the edit is reversed.

An edit that harms anyone takes a row in the log. It keeps the scene without the harm, and the next row
keeps the scene with it. Each later edit tries itself on the first, to see who would now be spared.
"""
