"""Questions about a world or a run. Nothing here changes either."""
