"""What the text of each lesson in the course claims. A function is named after its lesson."""

import rlcore
from lessons.experiments import (
    after_each,
    arrow,
    best,
    changed,
    compared,
    one_update,
    optimal,
    over_seeds,
    route,
    route_cells,
    row,
    settles,
    shortest,
    summary,
)
from rlcore.learning.records import SUCCEEDED


def maze(text):
    settings, run = text.settings, text.press("Train, then test")
    text.says("{} for a step or a bump, {} for", settings.step_reward, settings.goal_reward)
    text.says("star is {} steps. After {} episodes", shortest(run), run.episode)
    text.says("The last {} took {*} steps", 5, run.log.steps[-5:])
    text.says("one move in {}", 1 / settings.epsilon)
    text.says("That walk takes {} steps", route(run))
    text.says("Its {} sliders", len(text.lesson.lab["controls"]))

    run = text.press("Never move at random")
    (last,) = set(run.log.steps[-100:])
    text.says("With ε = {} the robot never", run.settings.epsilon)
    text.says("first trip takes {} steps, and it ends up taking {} every", run.log.steps[0], last)

    run = text.press("Always move at random")
    text.says("With ε = {} every move", run.settings.epsilon)
    text.says("the last {} trips took {*} steps", 5, run.log.steps[-5:])
    text.says("Test takes {} steps", route(run))

    run = text.press("Make steps free")
    text.says("stays at {}, so all {} moves", best(run, 1, 1), len(row(run, 1, 1)))
    text.says("cut off at {} steps", max(run.log.steps))
    text.says("Only {} trip in {}", run.log.endings.count(SUCCEEDED), run.episode)


def line(text):
    settings, run = text.settings, text.press("Run one episode")
    text.says("The star pays {}", settings.goal_reward)
    text.says("With α at {} it goes a {} of", settings.alpha, settings.alpha)
    text.says("With γ at {}", settings.gamma)
    text.says("Only {}, though the robot made {} moves", len(changed(run)), run.step)
    text.says("target of {}, and its value became {}", run.learner.last.target, *changed(run))

    run = text.press("Fill the table")
    text.says("After {} episodes", run.episode)
    text.says("best values are {~}, {~} and {~}", *(best(run, x, 0) for x in (4, 5, 6)))
    text.says("own values stay at {}", best(run, 3, 0))
    assert "".join(arrow(run, x, 0) for x in (0, 1, 2, 4, 5, 6)) == "EEEWWW"
    assert row(run, 2, 0)["W"] > 0

    run = text.press("Stretch the line")
    text.says("to {} cells, so that each end is {} steps", run.world.width, shortest(run))
    for end in (0, 10):
        text.says("It settles at {~}", best(run, end, 0))
    text.says("last step pays {}, and each of the {}", settings.goal_reward, shortest(run) - 1)
    text.says("gives {} × {} × {} × {}", *[settings.gamma] * 4)

    old, reward, ahead, alpha, gamma = 0, -1, 4, 0.5, 0.9
    step = one_update(old, reward, ahead, alpha, gamma)
    text.says(
        "α = {} and γ = {}. A move has a Q-value of {}. It pays {}", alpha, gamma, old, reward
    )
    text.says("best value is {}. What is its new Q-value? ¶ {} ¶", ahead, step.new)
    text.says(
        "is {} + {} × {} = {}, and the value goes {}", reward, gamma, ahead, step.target, alpha
    )
    text.says("{} ¶ That is the target", step.target)
    text.says("{} ¶ That counts the reward", one_update(old, reward, 0, alpha, gamma).new)


def corridor(text):
    settings, run = text.settings, text.press("Walk three times")
    text.says("There are {} cells", run.world.width)
    text.says("last step pays {}", settings.goal_reward)
    text.says("corridor {} times", run.episode)
    text.says("Walk {} times", run.episode)
    text.says("Just {} cells", len(changed(run)))

    run = text.press("Walk until it arrives")
    starts = after_each(rlcore.start("corridor"), run.episode, lambda run: best(run, 0, 0))
    text.says("With γ = {}, how much", settings.gamma)
    text.says("It takes {} walks", starts.count(0) + 1)
    text.says("is worth {}, and the start is {} cells", best(run, 10, 0), shortest(run) - 1)
    text.says("That leaves {~}", best(run, 0, 0))

    run = text.press("Try an impatient robot")
    text.says("impatient, with γ = {}", run.settings.gamma)
    text.says("Far less: {~}, or about a {~}", *[best(run, 0, 0)] * 2)
    text.says("halving {} times", shortest(run) - 1)

    run = rlcore.train("corridor", gamma=1)
    text.says("With γ = {}, what would", run.settings.gamma)
    assert changed(run) == [1] * 11


def wedges(text):
    settings, run = text.settings, text.press("Run one episode")
    text.says("Now there are {}", len(row(run, 0, 0)))
    text.says("The star pays {}", settings.goal_reward)
    text.says("takes {} steps to reach", run.step)
    text.says("Exactly {}", len(changed(run)))
    text.says("holds {}, because with α = {} it went {}", *changed(run), *[settings.alpha] * 2)

    run = text.press("Spread the light")
    text.says("brightest after {} episodes", run.episode)
    text.says("now {} lit wedges", len(changed(run)))
    text.says("whose best value is about {~}", best(run, 0, 3))

    slow = text.press("Learn in small steps")
    quick = rlcore.train("wedges", episodes=slow.episode)
    text.says("settles at {~}", optimal(run).value)
    text.says("α = {} it reaches {~} in {} ep", settings.alpha, best(quick, 0, 3), quick.episode)
    text.says("get with α = {}", slow.settings.alpha)
    text.says("Only to {~}", best(slow, 0, 3))

    reward, alpha = 10, 0.5
    uses = after_each(rlcore.start("corridor", goal_reward=reward, alpha=alpha), 3, _by_the_star)
    text.says("a star pays {}, and α = {}", reward, alpha)
    text.says("first {} uses? ¶ {*} ¶", len(uses), [n * alpha * reward for n in (1, 2, 3)])
    text.says("{*} ¶ Each time, it closes {} of", uses, alpha)
    uses = after_each(rlcore.start("corridor", goal_reward=reward), 3, _by_the_star)
    text.says("{*} ¶ That needs α", uses)


def _by_the_star(run):
    return best(run, run.world.width - 2, 0)


def obstacles(text):
    settings, start = text.settings, rlcore.start("obstacles")
    text.says("pays {} and each step costs {}", settings.goal_reward, -settings.step_reward)
    text.says("The shortest route is {} steps", shortest(start))

    run = text.press("Block its route")
    (blocked,), cap = run.change_episodes, settings.max_steps
    lost = next(n for n, steps in enumerate(run.log.steps[blocked:]) if steps < cap)
    text.says("practises for {} episodes", blocked)
    text.says("all {} steps in {} episodes running", cap, lost)
    text.says("new shortest route, of {} steps", route(run))
    assert route(run) == shortest(run)

    run = text.press("Open a short cut")
    text.says("another {} episodes", run.episode - run.change_episodes[0])
    text.says("its {} steps, although {} would", route(run), shortest(run))
    bolder = rlcore.Run(*run.timeline).train(run.episode)
    bolder.change(epsilon=0.5)
    text.says("Raise ε to {}", bolder.settings.epsilon)
    assert route(bolder.train(text.lesson.episodes)) == shortest(run)

    robots = compared("obstacles")
    epsilons = [float(robot["settings"]["epsilon"]) for robot in robots]
    (green,) = {run["greedy_steps"] for robot in robots for run in robot["runs"]}
    text.says("try ε at {*}, with {} seeds", epsilons, len(robots[0]["runs"]))
    text.says("Compare {} robots", len(robots))
    text.says("takes {~}, {~}, {~} and {~} steps", *summary(robots, "steps"))
    text.says("green line of {} steps", green)

    slow = text.press("Learn slowly")
    text.says("With α = {}, the green", settings.alpha)
    text.says("route after {} episodes", settles(start, slow.episode))
    text.says("take with α = {}", slow.settings.alpha)
    text.says("It takes {} episodes", settles(rlcore.Run(slow.settings), slow.episode))


def alpha(text):
    def estimates(settings):
        return after_each(rlcore.Run(settings), text.lesson.episodes, lambda run: best(run, 0, 0))

    text.says("On average it pays {}", text.settings.goal_reward)
    run = text.press("Believe every reward")
    late = estimates(run.settings)[-100:]
    text.says("With α = {} the robot", run.settings.alpha)
    text.says("always shows α = {}", run.settings.alpha)
    text.says("After {} rewards, will", run.episode)
    text.says("last {} rewards it swings between {~} and {~}", len(late), min(late), max(late))

    run = text.press("Be very cautious")
    text.says("extreme, with α = {}", run.settings.alpha)
    text.says("after {} rewards it has only crept up to {~}", 100, estimates(run.settings)[99])

    run = text.press("Let α shrink")
    decayed, fixed = estimates(run.settings), estimates(text.settings)[-100:]
    late = decayed[-100:]
    text.says("α starts at {}", run.settings.alpha)
    text.says("to {~} after just {} rewards", decayed[9], 10)
    text.says("keep it between {~} and {~} for the last {}", min(late), max(late), len(late))
    text.says("wanders between {~} and {~}", min(fixed), max(fixed))


def explore(text):
    text.says("the star pays {}", text.settings.goal_reward)
    run = text.press("Stop exploring")
    text.says("In the maze, ε = {} worked", run.settings.epsilon)
    text.says("after {} episodes every Q-value is still {}", run.episode, len(changed(run)))

    run = text.press("Break ties at random")
    text.says("Keep ε = {}", run.settings.epsilon)
    text.says("finds the star in {} steps", run.log.steps[0])
    text.says("route has {} steps, the fewest", route(run))
    assert set(run.log.steps[20:]) == {shortest(run)}

    run = text.press("Charge for steps")
    text.says("Back to ε = {}", run.settings.epsilon)
    text.says("costs a tiny {}", -run.settings.step_reward)
    text.says("a route of {} steps", route(run))

    run = text.press("Move the star down")
    below = list(map(route, over_seeds("explore", 40, map=run.settings.map)))
    above = list(filter(route, over_seeds("explore", 40)))
    text.says("With ε = {} the robot does", run.settings.epsilon)
    text.says("first arrives in episode {}", run.log.endings.index(SUCCEEDED) + 1)
    text.says("Out of {} seeds, {} still", len(below), below.count(None))
    text.says("no route after {} episodes", run.episode)
    text.says("all {} found one", len(above))
    assert len(above) == len(below)
    assert shortest(run) < shortest(above[0])


def keys(text):
    run = text.press("Train, then test")
    text.says("drawn {} times", run.world.layers)
    text.says("only {} cells from the start", run.world.tiles.index("G"))
    text.says("reaches the star in {} steps", route(run))
    passed = (run.world.tile(run.world.state(*cell)) for cell in route_cells(run))
    first, door, second, last_door = (int(tile[1:] or 1) for tile in passed if tile[0] in "KD")
    text.says(
        "key {}, opens door {}, fetches key {}, opens door {}", first, door, second, last_door
    )

    run = text.press("Explore everywhere")
    learned = {
        run.world.held(s) for s, values in enumerate(run.learner.table.values) if any(values)
    }
    text.says("ε = {}, and give it {} episodes", run.settings.epsilon, run.episode)
    text.says("{} layer stays blank", run.world.layers - len(learned))
    text.says("holding key {} alone, and key {} lies behind door {}", second, second, door)
    assert learned == {(), ("K2",), ("K", "K2")}

    boards = compared("keys")
    text.says("and {} seeds for each", len(boards[0]["runs"]))
    text.says("Compare the {}", len(boards))
    text.says("hold {*} Q-values", [board["table_size"] for board in boards])
    text.says("routes take {*} steps", [board["shortest"] for board in boards])
    text.says("after {*} episodes", summary(boards, "settled", "median"))

    world = rlcore.start("keys", map="S K K2 K3 G").world
    assert [board["layers"] for board in boards] + [world.layers] == [2**n for n in range(4)]
    text.says("so {} keys would need {}", 10, 2**10)
    text.says("would {} keys need? ¶ {} ¶", len(world.keys), len(world.keys) + 1)
    text.says("two or {} keys", len(world.keys))
    text.says("{} ¶ Each key does not add", 2 * len(world.keys))
    text.says("{} ¶ Each key is either", world.layers)
    text.says("gives {} × {} × {} layers", *[boards[1]["layers"]] * 3)
