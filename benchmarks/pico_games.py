"""Whole games on an emulated board: gaps in the speech, and the least free heap.

The simulator plays each game alongside, with the same dice. Its view says what to press, and the
two must end with the same game saved. The boards are short.
"""

import re
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from emulator import HERE, Board, Rig, run_cases, with_settings

from birdcage.saved import Saved
from birdcage.settings import Settings
from birdcage_host import paths
from birdcage_host.disk.release import drive_files
from birdcage_host.sim import Simulator

SHORT_BOARDS = {
    "tv-board.txt": "name: Short\nnumber: 2\nregular, extra, bonus\n",
    "village-board.txt": """name: Short\nnumber: 2
Money Street:\n$5, bus stop, do it yourself, take a chance, $10, free turn
Bridge Street:\ntown council, auction block, finders keepers, wishing well
cross bridge, cross bridge
Magic Mile:\ncamera shop, 1 2 3 go, bank, safety zone, finish, finish\n""",
}
WANTED = ("players 2", "right", "level 3", "go", "draw", "roll", "start")
SCORE_PAD, UNDO_PAD, MODE_PAD = 7, 8, 9
TAP_MS, HOLD_MS, QUIET_MS = 80, 600, 250
LONGEST_RACE_WAIT_MS, RACE_QUIET_MS = 3200, 1300
RIVAL_QUIET_MS = 1200
SET_UP = {"box": "no", "races": "yes", "tubes": "no"}
SHARE_CUT_SHORT = 0.75
COMMANDS_AFTER, MOST_INPUTS = 7, 400


class Table:
    """Does each thing to the board and to its simulated twin."""

    def __init__(self, board: Board, twin: Simulator, listens: bool) -> None:
        self._units = board, twin
        self._twin = twin
        self._listens = listens
        self._random = Random(1)
        self.inputs = 0

    def play(self, set_up: dict[str, str]) -> None:
        self._both(lambda unit: unit.wait_quiet(QUIET_MS))
        while (view := self._view())["asks"] != "again":
            if self.inputs > MOST_INPUTS:
                raise SystemExit(f"the game has not ended in {MOST_INPUTS} inputs")
            if view["asks"] == "rival":
                self._both(lambda unit: unit.wait_quiet(RIVAL_QUIET_MS))
            elif self.inputs == COMMANDS_AFTER:
                self._use_commands()
            elif view["asks"] in ("ready", "quiet"):
                self._pass(LONGEST_RACE_WAIT_MS if view["asks"] == "ready" else RACE_QUIET_MS)
            elif view["asks"] == "marbles":
                self._do(lambda unit: unit.press("cheers", TAP_MS), 150)
            else:
                self._do(self._control(view, set_up.get(view["asks"])))
        self._both(lambda unit: unit.wait_quiet(QUIET_MS))

    def tour(self) -> None:
        """Play again, and then change to a TV game and to Village. Each must free the last."""
        for offer in ("yes", "play tv", "play village", "players 2", "no", "no"):
            if offer.startswith("play "):
                self._do(lambda unit: unit.touch(MODE_PAD, HOLD_MS))
                if self._view()["asks"] == "leave":
                    self._do(self._control(self._view(), "yes"))
            self._do(self._control(self._view(), offer))

    def _use_commands(self) -> None:
        self._do(lambda unit: unit.touch(SCORE_PAD, TAP_MS))
        self._do(lambda unit: unit.touch(UNDO_PAD, HOLD_MS))
        self._do(lambda unit: unit.touch(MODE_PAD, HOLD_MS))
        self._do(lambda unit: unit.press("jeers", TAP_MS))

    def _control(self, view: dict[str, Any], wanted: str | None) -> Callable[[Any], None]:
        if view["asks"] == "roll" and self._random.random() < 0.5:
            return lambda unit: unit.flip()
        controls = [*view["buttons"].items(), *enumerate(view["pads"])]
        liked = [name for name, offer in controls if offer in ((wanted,) if wanted else WANTED)]
        name = self._random.choice(liked or [name for name, offer in controls if offer])
        return lambda unit: (unit.press if isinstance(name, str) else unit.touch)(name, TAP_MS)

    def _do(self, action: Callable[[Any], None], then_ms: int = 0) -> None:
        self.inputs += 1
        self._both(action)
        if then_ms or not self._listens or self._random.random() < SHARE_CUT_SHORT:
            self._pass(then_ms or self._random.randrange(620, 800))
        else:
            self._both(lambda unit: unit.wait_quiet(QUIET_MS))

    def _pass(self, ms: int) -> None:
        self._both(lambda unit: unit.wait(ms))

    def _both(self, action: Callable[[Any], None]) -> None:
        for unit in self._units:
            action(unit)

    def _view(self) -> dict[str, Any]:
        unit = self._twin.modules["birdcage.hardware.main"].running.unit
        while unit.busy:
            self._twin.wait(1)
        return dict(unit.view())


def short_drive(rig: Rig, settings: dict[str, str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(shutil.copytree(paths.GAMES, Path(scratch, "games")))
        for name, text in SHORT_BOARDS.items():
            (games / name).write_text(text)
        files = with_settings(drive_files(rig.board_id, rig.sounds, games=games), **settings)
    if rig.board == "pico":  # which has no NeoPixel of its own
        files["settings.toml"] += b'LIGHTS_PIN = "GP16"\n'
    return files | {"code.py": (HERE / "on_board" / "seeded.py").read_bytes()}


def saved_game(rig: Rig, nvm: bytes, settings: dict[str, str]) -> bytes:
    named = {f"BIRDCAGE_{key}": value for key, value in settings.items()}
    return Saved(bytearray(nvm), True, Settings(named.get, rig.board_id)).game


def play(rig: Rig, mode: str, measures_heap: bool = False, **answers: str) -> str:
    settings = {"MODE": mode, "CAGE": "lis3dh"}
    files = short_drive(rig, settings)
    with (
        Simulator(rig.board_id, seed=1, files={"sounds": None, **files}) as twin,
        Board(rig, files | ({"measure": b""} if measures_heap else {})) as board,
    ):
        board.wait_ready()
        began_ms = board.ms
        table = Table(board, twin, listens=not measures_heap)
        table.play(SET_UP | answers)
        if saved_game(rig, board.nvm, settings) != saved_game(rig, twin.nvm, settings):
            raise SystemExit("the board and the simulator played different games")
        margin_ms = board.take_margin_ms()
        if measures_heap:
            in_the_game = board.last_line("least free")
            table.tour()
        if board.times_ms("is switched off"):
            raise SystemExit(board.last_line("is switched off"))
    played = f"{table.inputs} inputs in {(board.ms - began_ms) / 1000:.0f} s"
    if measures_heap:
        after_tour = board.last_line("least free").split()[-1]
        return f"{in_the_game} bytes, or {after_tour} with changes of game; {played}"
    return f"{gaps(board)}; least in hand {margin_ms:.1f} ms; {played}"


def gaps(board: Board) -> str:
    """The output starves if its refill is late, and is paused by the firmware or a flash write."""
    found = [re.match(r"# (\w+) for (\S+) ms, in (\w+)", line) for _, line in board.lines]
    starved = sum(gap[1] == "starved" for gap in found if gap)
    longest_ms = max((float(gap[2]) for gap in found if gap and gap[3] == "sound"), default=0)
    return f"starved {starved} times; longest gap in sound {longest_ms:.1f} ms"


if __name__ == "__main__":
    modes = ("tv", "team-challenge", "all-or-nothing", "village")
    games = {mode: partial(play, mode=mode) for mode in modes}
    games["box"] = partial(play, mode="village", box="yes")
    games["solo"] = partial(play, mode="village", players="players 1", races="no")
    heaps = {f"heap-{name}": partial(game, measures_heap=True) for name, game in games.items()}
    run_cases(__doc__, {**games, **heaps})
