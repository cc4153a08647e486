"""A setting is read as people type it, and refused with its name and what is allowed."""

import pytest

import rlcore
from learning.experiments import snapshot
from rlcore.learning.settings import SETTINGS, Settings


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"epsilon": 1.5}, 'epsilon must be a number from 0 to 1, not "1.5".'),
        ({"alpha": "lots"}, 'alpha must be a number from 0 to 1, not "lots".'),
        ({"gamma": float("nan")}, 'gamma must be a number from 0 to 1, not "nan".'),
        ({"slip": True}, 'slip must be a number from 0 to 1, not "True".'),
        ({"step_reward": "inf"}, "step-reward must be a number from -1,000,000 to 1,000,000,"),
        ({"max_steps": 0}, "max-steps must be a whole number from 1 to 1,000,000, or none,"),
        ({"seed": 0.5}, 'seed must be a whole number, not "0.5".'),
        ({"seed": float("inf")}, 'seed must be a whole number, not "inf".'),
        ({"episodes": -1}, 'episodes must be a whole number from 0 to 10,000,000, not "-1".'),
        ({"ties": "last"}, 'ties must be first or random, not "last".'),
        ({"algorithm": "dqn"}, "algorithm must be q-learning, sarsa, expected-sarsa or double-q,"),
        ({"order": "NN"}, "order must be some of the letters N, E, S and W, each at most once,"),
        ({"wind": "01x"}, "wind must be a digit for each column"),
        ({"map": 7}, "map must be rows of tiles"),
        ({"size": 9}, "size does not apply to the grid world."),
        ({"epsilom": 0}, 'There is no setting called "epsilom". Did you mean epsilon?'),
    ],
)
def test_a_bad_setting_is_named_with_what_is_allowed(given, message):
    with pytest.raises(rlcore.InputError) as refusal:
        rlcore.start("maze", **given)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"Epsilon-Decay": " 0.98 "}, {"epsilon_decay": 0.98}),
        ({"alpha": "0,25"}, {"alpha": 0.25}),
        ({"step-reward": "−1e-2"}, {"step_reward": -0.01}),
        ({"max-steps": "None"}, {"max_steps": None}),
        ({"seed": 12.0}, {"seed": 12}),
        ({"algorithm": "Expected SARSA"}, {"algorithm": "expected-sarsa"}),
        ({"order": "w, s, e, n"}, {"order": "WSEN"}),
        ({"wind": [0, 1, 2]}, {"wind": "012"}),
        ({"map": ["S.", "#G"]}, {"map": "S./#G"}),
    ],
)
def test_a_typed_value_means_what_a_clean_one_does(typed, clean):
    assert Settings().updated(typed) == Settings().updated(clean) != Settings()


def test_settings_read_back_from_their_text():
    settings = Settings().updated(
        {
            "alpha": 0.1 + 0.2,
            "seed": -(2**70),
            "max_steps": None,
            "wind": "102",
            "map": "S K2 -0.5 G",
        }
    )
    assert Settings().updated(settings.as_text()) == settings


@pytest.mark.parametrize("name", SETTINGS)
def test_a_default_and_the_ends_of_a_slider_are_allowed(name):
    setting = SETTINGS[name]
    for value in (getattr(Settings(), name), *(setting.slider or ())[:2]):
        assert setting.read(value) == value


def test_one_bad_value_refuses_the_whole_change():
    run = rlcore.train("maze", episodes=5)
    before = snapshot(run), run.timeline
    with pytest.raises(rlcore.InputError, match="gamma"):
        run.change(epsilon=0.9, gamma=2)
    with pytest.raises(rlcore.InputError, match="The moves here are N, S, E, W"):
        run.move("up")
    assert (snapshot(run), run.timeline) == before
