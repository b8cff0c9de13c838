"""Clinch with a limit on posts so low that even a busy machine reaches it."""

from tabletop import limits
from tabletop.server import cli

POSTS = 3

if __name__ == "__main__":
    limits.POSTS_IN_TEN_SECONDS = POSTS
    cli.main()
