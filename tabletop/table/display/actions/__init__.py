"""What a viewer is offered to do: the action pane, its buttons and its cards."""
