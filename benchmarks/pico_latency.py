"""Press to sound on the emulated Pico, beside a baseline.

The selector is timed from its press, and cheers from letting go. Each digit is silenced after its
first 20 ms and each MP3 ends after three frames, so that every onset shows on the I2S pins even
when it cuts another clip short.
"""

import io
import statistics
from bisect import bisect
from collections.abc import Sequence
from itertools import cycle, islice

import soundfile
from emulator import HERE, Board, Files, Rig, run_cases, with_settings

from birdcage.saved import Saved
from birdcage.settings import Settings
from birdcage_host.disk.release import drive_files
from birdcage_host.sim import Simulator

PRESSES = 32
TAP_MS = 40
MIXER_DELAY_MS = 8  # no answer can come sooner
ONSET_SAMPLES = 320
MP3_ONSET_BYTES = 3 * 108  # three frames
TV_TURN = ("selector", "selector", "cheers")
WEIGHTS = ",".join(f"{n}-{n + 19}:{n // 20 % 9 + 1}" for n in range(0, 900, 20))


def drive(rig: Rig, keep_length: bool = False, **settings: str) -> dict[str, bytes]:
    files = with_settings(drive_files(rig.board_id, rig.sounds), **settings)
    for name in [name for name in files if name.endswith(".wav")]:
        samples, rate_hz = soundfile.read(io.BytesIO(files[name]), dtype="int16")
        samples[ONSET_SAMPLES:] = 0
        wav = io.BytesIO()
        soundfile.write(
            wav, samples if keep_length else samples[:ONSET_SAMPLES], rate_hz, format="WAV"
        )
        files[name] = wav.getvalue()
    for name in [name for name in files if name.endswith(".mp3")]:
        files[name] = files[name][:MP3_ONSET_BYTES].ljust(len(files[name]), b"\0")
    return files


def nearly_all_drawn(rig: Rig) -> bytes:
    nvm = bytearray(b"\xff" * 4096)
    saved = Saved(nvm, True, Settings(lambda key: None, rig.board_id))
    for number in range(900 - PRESSES):
        saved.note_draw(number, False)
    saved.commit(True)
    return bytes(nvm)


def village_in_progress(rig: Rig) -> bytes:
    with Simulator(rig.board_id, seed=1, settings={"BIRDCAGE_MODE": "village"}) as remote:
        for button in ("cheers", "jeers", "jeers"):
            remote.wait_quiet()
            remote.press(button)
        remote.wait_quiet()
        return remote.nvm


def latency(
    rig: Rig,
    files: Files,
    every_ms: float = 203.3,
    buttons: Sequence[str] = ("selector",),
    nvm: bytes = b"",
    moves_only: bool = False,
) -> str:
    """The interval is no multiple of the mixer's period, so the presses meet every phase of it."""
    presses_ms = []
    with Board(rig, files, nvm) as board:
        board.wait_ready()
        board.wait_quiet()
        for button in islice(cycle(buttons), PRESSES):
            before, at_ms = board.nvm, board.ms
            board.press(button, TAP_MS)
            board.wait(every_ms - TAP_MS)
            if button == buttons[0] and not (moves_only and board.nvm == before):
                presses_ms.append(at_ms if button == "selector" else at_ms + TAP_MS)
    starts_ms, stops_ms = board.times_ms("# sound starts"), board.times_ms("# sound stops")
    found = []
    for at_ms in presses_ms:
        # An onset that follows other sound with no gap cannot be seen, so that press is left out.
        started = bisect(starts_ms, at_ms + MIXER_DELAY_MS)
        if started == bisect(stops_ms, at_ms + MIXER_DELAY_MS):
            found.append(starts_ms[started] - at_ms)
    least, median, worst = min(found), statistics.median(found), max(found)
    return f"least {least:.1f}, median {median:.1f}, worst {worst:.1f} ms ({len(found)} presses)"


def village(rig: Rig, buttons: Sequence[str], moves_only: bool) -> str:
    files, nvm = drive(rig, MODE="village"), village_in_progress(rig)
    return latency(rig, files, 1103.3, buttons, nvm, moves_only)


if __name__ == "__main__":
    baseline = {"code.py": (HERE / "on_board" / "baseline.py").read_bytes()}
    run_cases(
        __doc__,
        {
            "baseline": lambda rig: latency(rig, drive(rig) | baseline, 307.3),
            "classic": lambda rig: latency(rig, drive(rig)),
            "lis3dh": lambda rig: latency(rig, drive(rig, CAGE="lis3dh")),
            "weights": lambda rig: latency(rig, drive(rig, WEIGHTS=WEIGHTS)),
            "last-numbers": lambda rig: latency(rig, drive(rig), nvm=nearly_all_drawn(rig)),
            "cutting-short": lambda rig: latency(rig, drive(rig, keep_length=True)),
            "cheers": lambda rig: latency(rig, drive(rig), 303.3, ["cheers"]),
            "tv": lambda rig: latency(rig, drive(rig, MODE="tv"), 903.3, TV_TURN),
            "village": lambda rig: village(rig, ("selector", "selector", "cheers"), True),
            # The game soon asks something that the selector does not answer, and asks it again.
            "village-asking": lambda rig: village(rig, ("selector",), False),
        },
    )
