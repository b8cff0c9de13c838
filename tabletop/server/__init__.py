"""Starting, serving and guarding the process."""
