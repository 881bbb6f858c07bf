"""Runs the owner's add-ons. It is loaded only if there are any.

docs/making-it-yours/addons.md is the manual.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from birdcage.hardware.addons.addon import Addon
    from birdcage.hardware.heap import Collector
    from birdcage.hardware.senses import Senses
    from birdcage.unit import Unit

_VIEW_BYTES = 7000  # the garbage of Video Village's, the largest, and of an add-on's look at it


class Addons:
    def __init__(self, unit: Unit, senses: Senses, collector: Collector) -> None:
        self.unit, self.senses, self._collector = unit, senses, collector
        self._addons: list[Addon] = []
        self._watched = False
        self._moment = self._inputs = -1
        self._crowd: str | None = None

    def add(self, addon: Addon) -> None:
        self._addons.append(addon)
        if addon.hooks.get("changed") and not self._watched:
            self._watched = True
            self._collector.wanted_bytes += _VIEW_BYTES
            self.unit.watch()

    def step(self, now_ms: int) -> None:
        """Call after the unit's step, so that a press is answered before its view is made."""
        if self._watched and self._has_news():
            self._show()
        for addon in self._addons:
            addon.step(addon.hooks.get("step"), now_ms)

    def tell(self, hook: str) -> None:
        """Of "sleep" or "wake", in silence. A view follows."""
        self.unit.voice.hold()
        self._moment = -1
        for addon in self._addons:
            addon.call(addon.hooks.get(hook))

    def give_way(self) -> None:
        self.unit.voice.hold()
        for addon in self._addons:
            addon.switch_off("the game needs its memory")

    def request(self, moment: int, offer: str) -> None:
        self._collector.before_input()
        self._collector.reckon(_VIEW_BYTES)  # the unit makes one to find the offer
        self.unit.request(moment, offer)

    def _has_news(self) -> bool:
        """A press that has changed nothing yet waits for its release, which saves a view."""
        unit, desk = self.unit, self.unit.desk
        if desk.moment != self._moment or desk.crowd != self._crowd:
            return True
        return unit.inputs != self._inputs and not self.senses.gestures.held

    def _show(self) -> None:
        unit = self.unit
        self._moment, self._crowd, self._inputs = unit.desk.moment, unit.desk.crowd, unit.inputs
        view = None
        for addon in self._addons:
            if addon.hooks.get("changed"):
                view = view or addon.call(unit.view)  # which may find no room
                self.senses.scan()
                addon.call_briefly(addon.hooks.get("changed"), view)
        if view:
            self._collector.reckon(_VIEW_BYTES)
