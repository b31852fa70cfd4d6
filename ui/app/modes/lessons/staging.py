"""Put a lesson's scene on the screen."""

from collections.abc import Callable
from functools import partial

from ....lessons import captions
from ....lessons.scenes import TALLY, SceneSetup
from ....state.workspace import Action, Workspace
from ...window import Window
from ..menus.opening import open_file
from ..watching import race
from ..watching.show import player_of
from ..world_mode import base_of
from .popping import PoppingShow
from .tally import TallyShow

CaptionFiller = Callable[[str], str]  # puts a scene's figures into a caption


def set_scene(window: Window, work: Workspace, scene: SceneSetup, opened: Action,
              ready: Callable[[CaptionFiller], object]) -> None:
    """Show a scene, calling `opened` once its world is on screen and `ready` once its run is."""
    def start() -> None:
        opened()
        window.explain, work.show_path = scene.explain and bool(names), False
        work.notices.clear()
        if scene.experiment:
            return start_experiment()
        if names[1:]:
            race.start(window, work, names, shrink=False)
        elif names and not makes_maze:
            work.run(names[0])
        work.jobs.then(start_flood)

    def start_experiment() -> None:
        work.rest()
        show = (TallyShow(window, work, names) if scene.experiment == TALLY
                else PoppingShow(window, work))
        window.open(show)
        ready(lambda text: captions.fill_from_experiment(show.figures(), text))

    def start_flood() -> None:
        fill = partial(captions.fill_from_runs, list(player_of(window).playbacks))
        if scene.flood:
            base_of(window).flood()
        work.jobs.then(partial(ready, fill))

    names, settings = scene.runners, scene.settings
    makes_maze = bool(names and not scene.file and not work.maker.solves(names[0]))
    if scene.file:
        open_file(window, work, scene.file, start, settings, remember=False)
    else:
        work.show(settings._replace(algorithm=names[0]) if makes_maze else settings,
                  then=start, remember=False)
