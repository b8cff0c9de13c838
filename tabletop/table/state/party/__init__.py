"""What a table keeps outside any one scene: the party's state, what the GM is showing, and where the GM is."""
