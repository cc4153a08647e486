"""Exercises in which the learner writes Python, and the checker that judges them.

An `Exercise` is text. A learner's file loads as a `Program`. The `checker` gives each of its
functions a `Trial`, in which one of `checks` calls it and raises the first `Mistake` that it finds.
A `Rig` calls the training loop on a lesson's settings, and records its moves on a `Tape`: for the
checks, and for the page's `board_run`. docs/exercises.md has the rules.
"""
