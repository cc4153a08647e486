"""The steps of `read_map`, one a file. docs/maps.md states the rules that they follow."""
