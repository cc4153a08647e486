"""The Evaluate tab and its video, through their own controls."""

import shutil

import av
import pytest
from playwright.sync_api import expect

import rlcore
from browser.chromium import DIST
from browser.driver import Lab
from rlcore.analysis.jobs import finish
from rlcore.analysis.walk import greedy_walk
from rlcore.session.insight import evaluation

PATIENT = {"timeout": 60_000}
ROBOT, SLIP = (0x6B, 0x3F, 0xD4), (0xB3, 0x26, 0x1E)  # the light theme's colours


def open_tab(page, episodes=0):
    lab = Lab(page)
    lab.train(episodes)
    lab.open("Evaluate")
    return page.locator("q-lab-evaluate")


def evaluate(tab, number):
    tab.get_by_role("button", name="Evaluate").click()
    expect(tab.get_by_role("status").first).to_contain_text(f"Experiment {number}:", **PATIENT)


def experiments(tab):
    rows = tab.get_by_role("table", name="Experiments tried").locator("tbody").all()
    return [[" ".join(td.split()) for td in row.locator("td").all_inner_texts()] for row in rows]


def test_the_numbers_are_those_of_a_script(visit):
    tab = open_tab(visit("lesson=lake&slip=2/3"), 2000)
    tab.get_by_label("test episodes").fill("500")
    evaluate(tab, 1)
    wanted = finish(evaluation(rlcore.train("lake", slip="2/3", episodes=2000), 500))
    for who, name in (("greedy", "Robot"), ("random", "Random")):
        success, reward, steps = (wanted[who][it] for it in ("success", "reward", "steps"))
        cells = tab.get_by_role("row", name=name).get_by_role("cell").all_inner_texts()
        shown = [cell.replace("%", "").split() for cell in cells]
        means = [100 * success["mean"], reward["mean"], steps["mean"]]
        assert [float(words[0]) for words in shown] == pytest.approx(means, rel=0.005)
        ends = [100 * success["low"], 100 * success["high"]]
        assert [float(shown[0][1]), float(shown[0][3])] == pytest.approx(ends, abs=0.1)
        assert float(shown[2][2]) == pytest.approx(steps["high"] - steps["mean"], rel=0.05)
    expect(tab).to_contain_text("Best possible success in 100 steps: 74.4%")


def test_experiments_outlive_reset_and_prompts(visit):
    page = visit("lesson=lake")
    tab = open_tab(page, 2000)
    evaluate(tab, 1)
    page.get_by_role("button", name="Reset").click()
    expect(tab).to_contain_text("The run has changed since.")
    tab.get_by_label("test episodes").fill("lots")  # a prompt brings its own number
    stages = [{"train": 10}, {"set": {"slip": 0.5}}, {"train": 10}, {"evaluate": True}]
    prompt = {"settings": {"alpha": 0.7}, "stages": stages}
    for _ in range(2):  # the same experiment again is not listed again
        Lab(page).call("lab.experiment(argument)", prompt)
    newest, oldest = experiments(tab)
    assert newest[:2] == ["α 0.7, slip 0 → 0.5", "20"]
    assert oldest == ["The lesson’s own settings", "2,000", "100%", "1", "6"]

    tab.get_by_role("button", name="Show experiment 1").click()
    expect(tab.get_by_role("row", name="Robot")).to_contain_text("100%")


def test_a_wrong_count_is_refused_and_a_long_test_can_be_cancelled(visit):
    page = visit("lesson=lake&slip=2/3")
    tab = open_tab(page)
    count = tab.get_by_label("test episodes")
    count.fill("lots")
    count.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("whole number from 1 to 1,000,000")
    expect(count).to_have_value("lots")

    count.fill("1,000,000")
    count.press("Enter")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    tab.get_by_role("button", name="Cancel").click()
    count.fill("1")
    evaluate(tab, 1)
    expect(tab).to_contain_text("1 test episode")
    expect(page.get_by_role("alert")).to_have_count(0)


def save_video(page, tab):
    with page.expect_download(**PATIENT) as download:
        tab.get_by_role("button", name="Save video").click()
    assert download.value.suggested_filename == "lake-episode.mp4"
    with av.open(download.value.path()) as video:
        assert "mp4" in video.format.name
        assert video.streams.video[0].codec_context.name == "h264"
        frames = list(video.decode(video=0))
    assert {frame.format.name for frame in frames} == {"yuv420p"}
    return frames


def pixels(frame, colour):
    """The rows and columns at which a frame has about this colour."""
    return (abs(frame.to_ndarray(format="rgb24").astype(int) - colour).max(axis=2) < 24).nonzero()


@pytest.mark.parametrize("path", ["index.html", "dist/q-lab.html"])
def test_the_video_shows_each_move_and_each_slip(visit, path):
    settings = {"map": "S../..G", "slip": 0.5, "max-steps": 6}
    page = visit("lesson=lake&" + "&".join(f"{n}={v}" for n, v in settings.items()), path=path)
    frames = save_video(page, open_tab(page, 300))

    strides, _ = greedy_walk(rlcore.train("lake", episodes=300, **settings), seed=0)
    assert len(frames) == 12 + 8 * len(strides) + 36
    slips = [outcome.turn != 0 for *_, outcome in strides]
    assert set(slips) == {True, False}
    arrivals = frames[12 + 7 :: 8][: len(strides)]
    assert [len(pixels(frame, SLIP)[0]) > 50 for frame in arrivals] == slips
    (_, before), (_, after) = pixels(frames[0], ROBOT), pixels(frames[-1], ROBOT)
    assert after.max() > before.max() + 100  # the robot has gone to the right


def test_the_encoder_loads_on_demand_and_can_be_cancelled(visit):
    requests = []
    page = visit(
        "lesson=lake&map=S.#G&max-steps=1000",
        prepare=lambda page: page.on("request", lambda request: requests.append(request.url)),
    )
    tab = open_tab(page)
    assert not any("video-encoder" in url for url in requests)
    with page.expect_worker() as started:
        tab.get_by_role("button", name="Save video").click()
    assert any("video-encoder" in url for url in requests)
    with started.value.expect_event("close"):
        tab.get_by_role("button", name="Cancel video").click()
    expect(tab.get_by_role("alert")).to_have_count(0)

    Lab(page).call("lab.setAttribute('max-steps', 2)")
    assert len(save_video(page, tab)) == 12 + 8 * 2 + 36


def test_a_missing_encoder_is_named_and_can_be_tried_again(visit, tmp_path):
    site = shutil.copytree(DIST, tmp_path / "site", ignore=shutil.ignore_patterns("*encoder*"))
    page = visit("lesson=lake&max-steps=1", path=site / "index.html", allow="ERR_FILE_NOT_FOUND")
    tab = open_tab(page)
    tab.get_by_role("button", name="Save video").click()
    expect(tab.get_by_role("alert")).to_contain_text("q-lab-video-encoder.js could not be loaded")
    shutil.copy(DIST / "q-lab-video-encoder.js", site)
    assert len(save_video(page, tab)) == 12 + 8 + 36
