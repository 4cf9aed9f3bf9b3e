"""Runs a PyGame game unchanged, and notes what it draws for Nearmiss.

    python nearmiss_record.py game.py

Play until something goes wrong, close the game, and open game.nmrec in Nearmiss.
The file holds the lines that drew shapes, and no other part of your code.
"""

from __future__ import annotations

import argparse
import contextlib
import functools
import importlib
import json
import linecache
import os
import re
import runpy
import sys
import sysconfig
import traceback
import weakref
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

try:
    import pygame
except ImportError:
    sys.exit(f"pygame is missing. Get it with: {sys.executable} -m pip install pygame")

# Nearmiss opens no more than this.
MOST_FRAMES, MOST_SHAPES, MOST_STAMPS = 250_000, 16_000_000, 500_000
MOST_BYTES, FARTHEST = 127 << 20, 16_000

Surface = pygame.Surface
LIBRARIES = (sysconfig.get_path("stdlib"), os.path.dirname(pygame.__file__), "<")
PRESSES = {pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
PRESSES |= {pygame.JOYBUTTONDOWN, pygame.JOYHATMOTION, pygame.JOYAXISMOTION}
# Where a picture is sampled, in hundredths of its size.
CORNERS = [(x, y) for x in (5, 95) for y in (5, 95)]
INSIDE = [(x, y) for x in (20, 50, 80) for y in (20, 50, 80)]


class Look(NamedTuple):
    """What a picture shows, and where in it."""

    form: str
    colour: int
    visible: pygame.Rect
    words: object = None


class Recorder:
    """Collects the shapes of a frame, and writes how they differ from the last."""

    def __init__(self, path: str, game: str, last_frame: int | None) -> None:
        self.file = open(path, "wb", buffering=0)  # noqa: SIM115
        self.last_frame = last_frame
        self.parent: int | None = None
        self.screen: Any = None
        self.sources: dict[tuple[str, int], int] = {}
        self.stamps: dict[tuple[object, ...], int] = {}
        self.stamp_sources: list[int] = []
        self.looks: weakref.WeakKeyDictionary[Any, Look] = weakref.WeakKeyDictionary()
        # Each is a stamp's number, x and y.
        self.shapes: list[tuple[int, int, int]] = []
        self.shown: list[tuple[int, int, int]] = []
        self.background, self.window, self.painted = "000000", "", 0
        self.frames = self.total = self.size = 0
        self.pressed = self.pointed = self.was_closed = False
        self.lines = ["nearmiss-recording 1", f"game {json.dumps(game)}"]
        self.flush()

    def flush(self) -> None:
        text = "".join(line + "\n" for line in self.lines).encode()
        self.lines.clear()
        if not self.file.closed:
            self.size += self.file.write(text)

    def end(self, how: str, report: str = "") -> None:
        self.lines = [f"end {how} {json.dumps(report)}"]
        self.flush()
        self.file.close()

    def source(self) -> int:
        """The number of the innermost line of the game's own files."""
        frame = sys._getframe(2)
        while frame.f_back and not is_own(frame.f_code.co_filename):
            frame = frame.f_back
        place = (frame.f_code.co_filename, frame.f_lineno)
        if place not in self.sources:
            self.sources[place] = len(self.sources)
            text = without_folders(linecache.getline(*place).strip())[:200]
            entry = [os.path.basename(place[0]), place[1], text]
            self.lines.append(f"source {json.dumps(entry)}")
        return self.sources[place]

    def note(
        self, form: str, colour: int, box: Any, more: Any, words: object = None
    ) -> None:
        x, y, w, h = box
        if self.file.closed or w <= 0 or h <= 0 or max(abs(x), abs(y), w, h) > FARTHEST:
            return
        source = self.source()
        key = (source, form, colour, w, h, more, words)
        stamp = self.stamps.get(key)
        if stamp is None:
            stamp = self.stamps[key] = len(self.stamps)
            self.stamp_sources.append(source)
            held = (max(-FARTHEST, min(n, FARTHEST)) for n in (w, h, *more))
            numbers = " ".join(map(str, held))
            self.lines.append(f"stamp {source} {form} {colour:06x} {numbers}")
        self.shapes.append((stamp, x, y))
        self.painted += w * h

    def paint_background(self, paint: str, box: Any) -> bool:
        """Takes a filled box for the background, if it is large enough."""
        window = self.screen.get_rect()
        if box[2] < window.w * 0.95 or box[3] < window.h * 0.95:
            return False
        if pygame.Rect(box).contains(window):
            self.shapes.clear()
        self.background = paint
        self.painted += window.w * window.h
        return True

    def rgb(self, colour: Any) -> int:
        if isinstance(colour, int):
            colour = self.screen.unmap_rgb(colour)
        return int(pygame.Color(colour)) >> 8

    # These take the arguments of the functions that they watch.

    def circle(
        self, color: Any, center: Any, radius: float, width: int = 0, *_: Any, **__: Any
    ) -> None:
        r = int(radius)
        box = (int(center[0]) - r, int(center[1]) - r, 2 * r, 2 * r)
        self.note("ellipse", self.rgb(color), box, (int(width) if width < r else 0,))

    def ellipse(self, color: Any, rect: Any, width: int = 0) -> None:
        self.note("ellipse", self.rgb(color), pygame.Rect(rect), (int(width),))

    def rect(
        self,
        color: Any,
        rect: Any,
        width: int = 0,
        border_radius: int = 0,
        *_: Any,
        **__: Any,
    ) -> None:
        box, colour = pygame.Rect(rect), self.rgb(color)
        box.normalize()
        if width or not self.paint_background(f"{colour:06x}", box):
            form = "ellipse" if 2 * border_radius >= max(box.size) else "rect"
            is_hollow = 2 * width < min(box.size)
            self.note(form, colour, box, (int(width) if is_hollow else 0,))

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> None:
        if not special_flags:
            self.rect(color, self.screen.get_rect() if rect is None else rect)

    def polygon(self, color: Any, points: Any, width: int = 0) -> None:
        self.corners("polygon", color, points, width)

    def line(self, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> None:
        self.corners("line", color, (start_pos, end_pos), max(width, 1))

    def polyline(self, color: Any, closed: bool, points: Any, width: int = 1) -> None:
        ends = [*points, points[0]] if closed else points
        for start, end in zip(ends[:64], ends[1:]):
            self.line(color, start, end, width)

    def corners(self, form: str, color: Any, points: Any, width: int) -> None:
        xs, ys = [int(p[0]) for p in points], [int(p[1]) for p in points]
        x, y = min(xs), min(ys)
        offsets = [n for a, b in zip(xs[:64], ys) for n in (a - x, b - y)]
        box = (x, y, max(max(xs) - x, 1), max(max(ys) - y, 1))
        self.note(form, self.rgb(color), box, (int(width), *offsets))

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, *_: Any, **__: Any
    ) -> None:
        look = self.looks.get(source)
        if look is None:
            look = self.looks[source] = look_of(source, self.screen.get_rect())
        x, y = map(int, dest) if is_pair(dest) else pygame.Rect(dest).topleft
        whole, visible = source.get_rect(), look.visible
        if area is not None:
            whole = whole.clip(area)
            visible = visible.clip(whole)
        left, top = visible.x - whole.x, visible.y - whole.y
        box = (x + left, y + top, visible.w, visible.h)
        if look.form != "backdrop":
            margins = (0, left, top, whole.w, whole.h)
            self.note(look.form, look.colour, box, margins, look.words)
        else:
            self.paint_background(f"{look.colour:06x} picture", box)

    def end_frame(self) -> None:
        if self.frames == self.last_frame:
            # The game has caught the SystemExit below.
            os._exit(0)
        if self.parent and self.parent != os.getppid():
            raise KeyboardInterrupt
        w, h = self.screen.get_size()
        window = f"window {w} {h} {self.background}"
        if window != self.window:
            self.window = window
            self.lines.append(window)
        shapes = self.shapes
        if self.painted < w * h * 0.8:
            # Nothing wiped the window, so what other lines drew is still there.
            redrawn = {self.stamp_sources[shape[0]] for shape in shapes}
            kept = [s for s in self.shown if self.stamp_sources[s[0]] not in redrawn]
            shapes = kept + shapes
        mark = "K" if self.pressed else "M" if self.pointed else "F"
        self.lines.append(" ".join([mark, *changes(self.shown, shapes)]))
        self.shown, self.shapes, self.painted = shapes, [], 0
        self.pressed = self.pointed = False
        self.frames += 1
        self.total += len(shapes)
        is_full = self.frames > MOST_FRAMES or self.total > MOST_SHAPES
        if is_full or len(self.stamps) > MOST_STAMPS or self.size > MOST_BYTES:
            self.end("full")
        self.flush()
        if self.frames == self.last_frame:
            self.end("stopped")
            sys.stdout.flush()
            raise SystemExit

    def see_events(self, events: Any) -> None:
        for event in events if isinstance(events, list) else [events]:
            self.pressed |= event.type in PRESSES
            self.pointed |= event.type == pygame.MOUSEMOTION
            self.was_closed |= event.type == pygame.QUIT


def is_pair(dest: Any) -> bool:
    return hasattr(dest, "__len__") and len(dest) == 2 and hasattr(dest[0], "real")


@functools.cache
def is_own(file: str) -> bool:
    is_library = file.startswith(LIBRARIES) or "-packages" in file
    return not is_library and file != is_own.__wrapped__.__code__.co_filename


def without_folders(text: str) -> str:
    """Cuts each path that starts at a root down to its last part."""
    quoted = r"""(?<=['"])(?:[A-Za-z]:|~)?[\\/][^'"\n]*[\\/]"""
    bare = r"(?<![^\s(])(?:[A-Za-z]:)?[\\/](?:[^\s\\/]+[\\/]+)+"
    return re.sub(f"{quoted}|{bare}", "", text)


def look_of(picture: Any, window: pygame.Rect) -> Look:
    box = picture.get_rect()
    is_large = box.w >= window.w * 0.95 and box.h >= window.h * 0.95
    if not is_large:
        box = picture.get_bounding_rect(32)
    if not box.w or not box.h or picture.get_alpha() == 0:
        return Look("image", 0, pygame.Rect(0, 0, 0, 0))
    key = picture.get_colorkey()

    def solid(places: list[tuple[int, int]]) -> list[Any]:
        at = ((box.x + box.w * x // 100, box.y + box.h * y // 100) for x, y in places)
        least = 255 if is_large else 32
        return [c for c in map(picture.get_at, at) if c.a >= least and c != key]

    corners, inside = solid(CORNERS), solid(INSIDE)
    colours = inside or corners or [pygame.Color("grey")]
    red, green, blue = (sum(c[n] for c in colours) // len(colours) for n in range(3))
    is_filled = len(inside) == len(INSIDE)
    if is_large:
        form = "backdrop"
        if not is_filled or picture.get_alpha() not in (None, 255):
            box = pygame.Rect(0, 0, 0, 0)
    elif is_filled and len(corners) == len(CORNERS):
        form = "image"
    elif is_filled and not corners and abs(box.w - box.h) <= 1:
        form = "disc"
    else:
        form = "sprite"
    return Look(form, red << 16 | green << 8 | blue, box)


def changes(
    old: list[tuple[int, int, int]], new: list[tuple[int, int, int]]
) -> Iterable[str]:
    same = 0
    for index, shape in enumerate(new):
        before = old[index] if index < len(old) else (-1, 0, 0)
        if shape == before:
            same += 1
            continue
        if same:
            yield str(same)
            same = 0
        if shape[0] == before[0]:
            yield f"{shape[1] - before[1]},{shape[2] - before[2]}"
        else:
            yield f"{shape[0]},{shape[1]},{shape[2]}"
    if same:
        yield str(same)


def watch_drawing(recorder: Recorder) -> type:
    """Wraps pygame.draw, and makes a kind of surface whose methods are wrapped."""

    def watched(real: Any, note: Callable[..., None]) -> Any:
        @functools.wraps(real)
        def call(surface: Any, *args: Any, **named: Any) -> Any:
            result = real(surface, *args, **named)
            if surface is recorder.screen:
                # Whatever pygame accepts must not stop the game here.
                with contextlib.suppress(TypeError, ValueError, LookupError):
                    note(*args, **named)
            return result

        return call

    notes: dict[str, Callable[..., None]] = {
        "circle": recorder.circle,
        "aacircle": recorder.circle,
        "ellipse": recorder.ellipse,
        "rect": recorder.rect,
        "polygon": recorder.polygon,
        "line": recorder.line,
        "aaline": recorder.line,
        "lines": recorder.polyline,
        "aalines": recorder.polyline,
    }
    for name, note in notes.items():
        if hasattr(pygame.draw, name):
            setattr(pygame.draw, name, watched(getattr(pygame.draw, name), note))
    with contextlib.suppress(ImportError):
        gfx: Any = importlib.import_module("pygame.gfxdraw")
        gfx.box = watched(gfx.box, lambda rect, color: recorder.rect(color, rect))
        gfx.filled_circle = watched(
            gfx.filled_circle, lambda x, y, r, color: recorder.circle(color, (x, y), r)
        )

    def note_each(items: Any, *_: Any, **__: Any) -> None:
        for item in items:
            recorder.blit(*item)

    def listed(call: Any) -> Any:
        return lambda surface, blit_sequence, *args, **named: call(
            surface, list(blit_sequence), *args, **named
        )

    methods = {
        "blit": watched(Surface.blit, recorder.blit),
        "fill": watched(Surface.fill, recorder.fill),
    }
    for name in ("blits", "fblits"):
        if hasattr(Surface, name):
            methods[name] = listed(watched(getattr(Surface, name), note_each))
    return type("Surface", (Surface,), methods)


def watch_display(recorder: Recorder, screen_type: type) -> None:
    """The game draws on a stand-in, since the real window's methods are fixed."""
    display: Any = pygame.display
    set_mode, get_surface = display.set_mode, display.get_surface

    def fit_screen() -> Any:
        real, screen = get_surface(), recorder.screen
        if real is None or real.get_flags() & pygame.OPENGL:
            return real
        if screen is None:
            recorder.screen = screen_type(real.get_size(), 0, real)
        elif screen.get_size() != real.get_size():
            screen.__init__(real.get_size(), 0, real)
        return recorder.screen

    def open_window(*args: Any, **named: Any) -> Any:
        set_mode(*args, **named)
        screen = fit_screen()
        screen.fill(0)
        return screen

    def showing(show: Any) -> Any:
        def call(*args: Any, **named: Any) -> None:
            real = get_surface()
            if real is None or recorder.screen is None:
                show(*args, **named)
                return
            real.blit(recorder.screen, (0, 0))
            show(*args, **named)
            recorder.end_frame()
            fit_screen()

        return call

    display.set_mode, display.get_surface = open_window, fit_screen
    display.flip, display.update = showing(display.flip), showing(display.update)


def watch_text(recorder: Recorder) -> None:
    class Font(pygame.font.Font):
        def render(self, *args: Any, **named: Any) -> Any:
            picture = super().render(*args, **named)
            words = args[0] if args else named.get("text")
            colour = 0x808080
            with contextlib.suppress(TypeError, ValueError, LookupError):
                colour = int(pygame.Color(args[2])) >> 8
            recorder.looks[picture] = Look("text", colour, picture.get_rect(), words)
            return picture

    for module in ("pygame.font", "pygame.sysfont"):
        vars(importlib.import_module(module))["Font"] = Font


def watch_input(recorder: Recorder) -> None:
    def tap(module: Any, name: str, see: Callable[[Any], None]) -> None:
        real = getattr(module, name)

        def call(*args: Any, **named: Any) -> Any:
            result = real(*args, **named)
            see(result)
            return result

        setattr(module, name, call)

    def on_change(flag: str) -> Callable[[Any], None]:
        last: list[Any] = []

        def see(state: Any) -> None:
            if last and last[0] != state:
                setattr(recorder, flag, True)
            last[:] = [state]

        return see

    for name in ("get", "poll", "wait"):
        tap(pygame.event, name, recorder.see_events)
    tap(pygame.key, "get_pressed", on_change("pressed"))
    tap(pygame.mouse, "get_pressed", on_change("pressed"))
    tap(pygame.mouse, "get_pos", on_change("pointed"))


def report_of(error: BaseException) -> str:
    """The traceback, with neither folders nor lines of code."""
    calls = [c for c in traceback.extract_tb(error.__traceback__) if is_own(c.filename)]
    lines = [
        f'  File "{os.path.basename(call.filename)}", line {call.lineno}, in {call.name}'
        for call in calls[-20:]
    ]
    lines.append(without_folders(f"{type(error).__name__}: {error}")[:500])
    return "\n".join(["Traceback (most recent call last):", *lines])


def play(game: str, recorder: Recorder) -> None:
    watch_display(recorder, watch_drawing(recorder))
    watch_input(recorder)
    with contextlib.suppress(ImportError, NotImplementedError):
        watch_text(recorder)
    # As when an editor runs it: pictures and modules are looked for beside it.
    os.chdir(os.path.dirname(game))
    sys.path[0], sys.argv = os.getcwd(), [game]
    try:
        with contextlib.suppress(SystemExit):
            runpy.run_path(game, run_name="__main__")
        recorder.end("closed" if recorder.was_closed or recorder.pressed else "exited")
    except KeyboardInterrupt:
        recorder.end("interrupted")
    except Exception as error:  # noqa: BLE001
        recorder.end("crashed", report_of(error))
        start = error.__traceback__
        while start and not is_own(start.tb_frame.f_code.co_filename):
            start = start.tb_next
        traceback.print_exception(type(error), error, start)
        sys.exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Record a PyGame game for Nearmiss.")
    parser.add_argument("game", help="the .py file that starts the game")
    parser.add_argument("-o", "--output", help="the recording to write")
    parser.add_argument("--frames", type=int, help="stop the game after so many")
    # Nearmiss passes this, so that the game does not outlive it.
    parser.add_argument("--tethered", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    game = os.path.abspath(options.game)
    output = options.output or os.path.splitext(game)[0] + ".nmrec"
    if not os.path.isfile(game):
        parser.error(f"there is no file {options.game}")
    if output.lower().endswith((".py", ".pyw")):
        parser.error("the recording must not replace a Python file")
    try:
        recorder = Recorder(output, os.path.basename(game), options.frames)
    except OSError as error:
        parser.error(f"cannot write {output}: {error.strerror}")
    if not options.output:
        print(f"Recording to {output}. Open it in Nearmiss afterwards.")
    if options.tethered and os.name == "posix":
        recorder.parent = os.getppid()
    play(game, recorder)


if __name__ == "__main__":
    main()
