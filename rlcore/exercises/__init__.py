"""Exercises in which the learner writes Python, and the checker that judges them."""
