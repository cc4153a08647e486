"""Settings, the one loop, and the timeline of a run."""
