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
import threading
import time
import traceback
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

# Taken before the slow import, during which the parent may be ended.
PARENT = os.getppid()

try:
    import pygame
except ImportError:
    sys.exit(f"pygame is missing. Get it with: {sys.executable} -m pip install pygame")

# Nearmiss opens no more than this.
MOST_FRAMES, MOST_SHAPES, MOST_STAMPS = 250_000, 16_000_000, 500_000
MOST_BYTES, FARTHEST = 127 << 20, 16_000
# Shapes on one surface, and those of them that are carried to another frame or surface.
MOST_AT_ONCE, MOST_KEPT = 5000, 300
# A game that shows no frame for so many seconds, or looks for events so often, is waiting.
WAIT_SECONDS, WAIT_LOOKS = 0.5, 20
# In seconds. With --frames, a game that shows no frame for so long is stopped.
PATIENCE = 8

Surface = pygame.Surface
LIBRARIES = (sysconfig.get_path("stdlib"), os.path.dirname(pygame.__file__), "<")
PRESSES = {pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
PRESSES |= {pygame.JOYBUTTONDOWN, pygame.JOYHATMOTION, pygame.JOYAXISMOTION}
# However often they are used, these may pause, restart or quit.
COMMANDS = {pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_p, pygame.K_q, pygame.K_r}
# Where a picture is sampled, in hundredths of its size.
CORNERS = [(x, y) for x in (5, 95) for y in (5, 95)]
INSIDE = [(x, y) for x in (20, 50, 80) for y in (20, 50, 80)]


class Look(NamedTuple):
    """What a picture shows, and where in it."""

    form: str
    colour: int
    visible: pygame.Rect
    words: object = None


# A stamp is the file and line, form, colour, width, height, further numbers and words.
Stamp = tuple[tuple[str, int], str, int, int, int, tuple[int, ...], object]
Shape = tuple[Stamp, int, int]


class Canvas:
    """What has been drawn on the window, or on a surface that may be copied to it."""

    def __init__(self, surface: Any) -> None:
        self.box = surface.get_rect()
        self.shapes: list[Shape] = []
        self.background, self.is_picture = 0, True
        # How many pixels were drawn, and where the background was drawn back.
        self.painted = 0
        self.wiped: list[pygame.Rect] = []
        # What was added to a frame that was already on show: since the last wipe, and in the round before.
        self.added: list[Shape] = []
        self.added_before: set[tuple[str, int]] = set()

    def note(self, form: str, colour: int, box: Any, more: Any, words: object = None) -> None:
        x, y, w, h = box
        if len(self.shapes) < MOST_AT_ONCE and w > 0 and h > 0:
            self.shapes.append(((own_line(), form, colour, w, h, more, words), x, y))
            self.painted += w * h
            if colour == self.background and form in ("rect", "ellipse", "line"):
                self.wiped[MOST_KEPT:] = [pygame.Rect(box)]

    def paint(self, colour: int, box: pygame.Rect, is_picture: bool) -> None:
        """Takes a box for the background, or for a patch of it."""
        if not covers(box, self.box, 0.95):
            self.wiped[MOST_KEPT:] = [box]
            return
        self.shapes.clear()
        self.background, self.is_picture = colour, is_picture
        self.painted += box.w * box.h

    def is_tiled(self) -> bool:
        """Whether one picture, side by side, is all that it shows."""
        stamps = {shape[0] for shape in self.shapes}
        return len(stamps) == 1 and sum(s[3] * s[4] for s, _, _ in self.shapes) >= self.box.w * self.box.h

    def copy(self, other: Canvas, to: pygame.Rect) -> None:
        scales = (to.w / other.box.w, to.h / other.box.h)
        for stamp, x, y in other.shapes[: MOST_AT_ONCE - len(self.shapes)]:
            if scales != (1, 1):
                place, form, colour, w, h, (stroke, *pairs), words = stamp
                numbers = enumerate((x, y, w, h, *pairs))
                x, y, w, h, *pairs = (round(n * scales[i % 2]) for i, n in numbers)
                more = (round(stroke * scales[0]), *pairs)
                stamp = (place, form, colour, max(w, 1), max(h, 1), more, words)
            self.shapes.append((stamp, to.x + x, to.y + y))

    # These take the arguments of the functions that they watch.

    def circle(self, color: Any, center: Any, radius: float, width: int = 0, *_: Any, **__: Any) -> None:
        r = int(radius)
        self.solid("ellipse", color, (int(center[0]) - r, int(center[1]) - r, 2 * r, 2 * r), width)

    def ellipse(self, color: Any, rect: Any, width: int = 0) -> None:
        self.solid("ellipse", color, rect, width)

    def rect(self, color: Any, rect: Any, width: int = 0, border_radius: int = 0, *_: Any, **__: Any) -> None:
        box = pygame.Rect(rect)
        box.normalize()
        is_round = 2 * border_radius >= max(box.size)
        self.solid("ellipse" if is_round else "rect", color, box, width)

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> None:
        if not special_flags:
            self.rect(color, self.box if rect is None else rect)

    def solid(self, form: str, color: Any, rect: Any, width: int) -> None:
        box, colour = pygame.Rect(rect), rgb(color)
        stroke = int(width) if 2 * width < min(box.size) else 0
        is_plain = form == "rect" and not stroke
        if is_plain and covers(box, self.box, 0.95):
            self.paint(colour, box, False)
        elif width >= 0:
            self.note(form, colour, box, (stroke,))

    def polygon(self, color: Any, points: Any, width: int = 0) -> None:
        self.corners("polygon", color, points, width)

    def line(self, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> None:
        self.corners("line", color, (start_pos, end_pos), max(width, 1))

    def lines(self, color: Any, closed: bool, points: Any, width: int = 1) -> None:
        ends = [*points, points[0]] if closed else points
        for start, end in zip(ends[:64], ends[1:]):
            self.line(color, start, end, width)

    def corners(self, form: str, color: Any, points: Any, width: int) -> None:
        xs, ys = [int(p[0]) for p in points], [int(p[1]) for p in points]
        x, y = min(xs), min(ys)
        offsets = [n for a, b in zip(xs[:64], ys) for n in (a - x, b - y)]
        box = (x, y, max(max(xs) - x, 1), max(max(ys) - y, 1))
        self.note(form, rgb(color), box, (int(width), *offsets))

    def blit(self, source: Any, dest: Any = (0, 0), area: Any = None, *_: Any, **__: Any) -> None:
        look = LOOKS.get(source)
        if look is None:
            look = LOOKS[source] = look_of(source, self.box)
        x, y = map(int, dest) if is_pair(dest) else pygame.Rect(dest).topleft
        whole, visible = source.get_rect(), look.visible
        inner = CANVASES.get(source) if covers(whole, self.box, 0.6) else None
        if inner and (inner.is_tiled() or (not inner.shapes and look.form != "backdrop")):
            inner = None
        if inner and inner is not self and area is None and len(inner.shapes) <= MOST_KEPT:
            if look.form == "backdrop" and visible.w:
                colour = look.colour if inner.is_picture else inner.background
                self.paint(colour, whole.move(x, y), inner.is_picture)
            self.copy(inner, whole.move(x, y))
            self.painted += visible.w * visible.h
            return
        if area is not None:
            whole = whole.clip(area)
            visible = visible.clip(whole)
        left, top = visible.x - whole.x, visible.y - whole.y
        box = pygame.Rect(x + left, y + top, visible.w, visible.h)
        if look.form == "backdrop":
            self.paint(look.colour, box, True)
        else:
            margins = (0, left, top, whole.w, whole.h)
            self.note(look.form, look.colour, box, margins, look.words)

    def blits(self, blit_sequence: Any, *_: Any, **__: Any) -> None:
        for item in blit_sequence:
            self.blit(*item)

    def take(self, shown: list[Shape]) -> list[Shape]:
        """What is on show, now that all this has been drawn over `shown`."""
        shapes, wiped, painted = self.shapes, self.wiped, self.painted
        self.shapes, self.wiped, self.painted = [], [], 0
        redrawn = {shape[0][0] for shape in shapes}
        if painted >= self.box.w * self.box.h * 0.8:
            # A game that shows the window after each thing it draws is about to add these again.
            due = [shape for shape in self.added if shape[0][0] in self.added_before - redrawn]
            self.added, self.added_before = [], {shape[0][0] for shape in self.added}
            return shapes + due
        if wiped and len(shown) < MOST_KEPT:
            new = [shape for shape in shapes if shape[0][2] != self.background]
            middles = [pygame.Rect(x + s[3] // 2, y + s[4] // 2, 1, 1) for s, x, y in shown]
            kept = [old for old, at in zip(shown, middles) if at.collidelist(wiped) < 0]
            return list(dict.fromkeys(kept + new))
        if shapes:
            self.added = [shape for shape in self.added if shape[0][0] not in redrawn] + shapes
        return [shape for shape in shown if shape[0][0] not in redrawn] + shapes


LOOKS: weakref.WeakKeyDictionary[Any, Look] = weakref.WeakKeyDictionary()
CANVASES: weakref.WeakKeyDictionary[Any, Canvas] = weakref.WeakKeyDictionary()


class Recorder:
    """Writes each frame as soon as it is shown, by how it differs from the last."""

    def __init__(self, path: str, game: str, last_frame: int | None) -> None:
        self.file = open(path, "wb", buffering=0)  # noqa: SIM115
        self.last_frame = last_frame
        self.lock = threading.RLock()
        self.sources: dict[tuple[str, int], int] = {}
        self.stamps: dict[Stamp, int] = {}
        self.shown: list[Shape] = []
        self.written: list[tuple[int, int, int]] = []
        self.window = ""
        self.frames = self.total = self.size = 0
        # The next frame's letter, and how often each key has gone down or up.
        self.mark = "F"
        self.uses: Counter[object] = Counter()
        self.was_closed = self.is_waiting = False
        self.looks, self.shown_at = 0, time.monotonic()
        self.lines = ["nearmiss-recording 1", f"game {json.dumps(game)}"]
        self.flush()

    def flush(self) -> None:
        self.write("\n".join(self.lines))
        self.lines.clear()

    def write(self, text: str) -> None:
        with self.lock:
            if not self.file.closed:
                self.size += self.file.write(f"{text}\n".encode())

    def end(self, how: str, report: str = "") -> None:
        with self.lock:
            self.write(f"end {how} {json.dumps(report)}")
            self.file.close()

    def is_told_to_stop(self) -> bool:
        return self.was_closed or self.mark == "K"

    def note_wait(self) -> None:
        """Many games draw nothing more once they are lost."""
        if self.frames and not self.is_waiting and not self.is_told_to_stop():
            self.is_waiting = True
            self.write("wait")

    def stand_guard(self, parent: int | None) -> None:
        """Runs in a thread, since a game that hangs never comes to the recorder."""
        while True:
            time.sleep(0.1)
            idle = time.monotonic() - self.shown_at
            is_orphan = parent not in (None, os.getppid())
            if idle > WAIT_SECONDS:
                self.note_wait()
            if is_orphan or (self.last_frame and idle > PATIENCE):
                self.end("interrupted" if is_orphan else "stalled")
                with contextlib.suppress(OSError, ValueError):
                    sys.stdout.flush()
                os._exit(0)

    def number(self, stamp: Stamp) -> int:
        known = self.stamps.get(stamp)
        if known is not None:
            return known
        place, form, colour, w, h, more, _ = stamp
        if place not in self.sources:
            self.sources[place] = len(self.sources)
            text = without_folders(linecache.getline(*place).strip())[:200]
            entry = [os.path.basename(place[0]), place[1], text]
            self.lines.append(f"source {json.dumps(entry)}")
        numbers = " ".join(str(max(-FARTHEST, min(n, FARTHEST))) for n in (w, h, *more))
        self.lines.append(f"stamp {self.sources[place]} {form} {colour:06x} {numbers}")
        return self.stamps.setdefault(stamp, len(self.stamps))

    def end_frame(self, canvas: Canvas) -> None:
        if self.frames == self.last_frame:
            # The game has caught the SystemExit below.
            os._exit(0)
        self.looks, self.shown_at = 0, time.monotonic()
        self.shown = canvas.take(self.shown)
        if not self.file.closed:
            self.write_frame(canvas)
        self.mark, self.is_waiting = "F", False
        self.frames += 1
        if self.frames == self.last_frame:
            self.end("stopped")
            sys.stdout.flush()
            raise SystemExit

    def write_frame(self, canvas: Canvas) -> None:
        window = f"window {canvas.box.w} {canvas.box.h} {canvas.background:06x}"
        window += " picture" * canvas.is_picture
        if window != self.window:
            self.window = window
            self.lines.append(window)
        near = (s for s in self.shown if abs(s[1]) < FARTHEST > abs(s[2]))
        shapes = [(self.number(stamp), x, y) for stamp, x, y in near]
        self.lines.append(" ".join([self.mark, *changes(self.written, shapes)]))
        self.written = shapes
        self.total += len(shapes)
        is_long = self.frames >= MOST_FRAMES or self.total > MOST_SHAPES
        if is_long or len(self.stamps) > MOST_STAMPS or self.size > MOST_BYTES:
            self.end("full")
        self.flush()

    def see_events(self, events: Any) -> None:
        for event in events if isinstance(events, list) else [events]:
            if event.type in PRESSES:
                self.see_press(getattr(event, "key", "button"))
            elif event.type == pygame.MOUSEMOTION:
                self.raise_mark("M")
            self.was_closed |= event.type == pygame.QUIT
        self.looks += not events
        if self.looks == WAIT_LOOKS:
            self.note_wait()

    def see_press(self, key: object) -> None:
        self.uses[key] += 1
        self.raise_mark("R" if self.uses[key] > 4 and key not in COMMANDS else "K")

    def raise_mark(self, mark: str) -> None:
        self.mark = max(self.mark, mark, key="FMRK".index)


def covers(box: pygame.Rect, window: pygame.Rect, share: float) -> bool:
    return box.w >= window.w * share and box.h >= window.h * share


def rgb(colour: Any) -> int:
    if isinstance(colour, int):
        return colour & 0xFFFFFF
    return int(pygame.Color(colour)) >> 8


def own_line() -> tuple[str, int]:
    """The innermost line of the game's own files that is running."""
    frame = sys._getframe(3)
    while frame.f_back and not is_own(frame.f_code.co_filename):
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


def is_pair(dest: Any) -> bool:
    return hasattr(dest, "__len__") and len(dest) == 2 and hasattr(dest[0], "real")


@functools.cache
def is_own(file: str) -> bool:
    # The game itself may have been installed as a package.
    within = file.removeprefix(sys.path[0] + os.sep)
    is_library = within.startswith(LIBRARIES) or "-packages" in within
    return not is_library and file != is_own.__wrapped__.__code__.co_filename


def without_folders(text: str) -> str:
    """Cuts each path that starts at a root down to its last part."""
    quoted = r"""(?<=['"])(?:[A-Za-z]:|~)?[\\/][^'"\n]*[\\/]"""
    bare = r"(?<![^\s(])(?:[A-Za-z]:)?[\\/](?:[^\s\\/]+[\\/]+)+"
    return re.sub(f"{quoted}|{bare}", "", text)


def look_of(picture: Any, window: pygame.Rect) -> Look:
    box = picture.get_rect()
    is_large = covers(box, window, 0.95)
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


def changes(old: list[tuple[int, int, int]], new: list[tuple[int, int, int]]) -> Iterable[str]:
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


def watched(real: Any, note: Callable[..., None]) -> Any:
    @functools.wraps(real)
    def call(surface: Any, *args: Any, **named: Any) -> Any:
        result = real(surface, *args, **named)
        canvas = CANVASES.get(surface)
        if canvas is None and min(surface.get_size()) >= 100:
            canvas = CANVASES[surface] = Canvas(surface)
        if canvas:
            # Whatever pygame accepts must not stop the game here.
            with contextlib.suppress(TypeError, ValueError, LookupError):
                note(canvas, *args, **named)
        return result

    return call


def watch_drawing() -> None:
    for name in ("circle", "ellipse", "rect", "polygon", "line", "lines"):
        for variant in (name, f"aa{name}"):
            if real := getattr(pygame.draw, variant, None):
                setattr(pygame.draw, variant, watched(real, getattr(Canvas, name)))
    with contextlib.suppress(ImportError):
        gfx: Any = importlib.import_module("pygame.gfxdraw")
        gfx.box = watched(gfx.box, lambda on, rect, color: on.rect(color, rect))
        gfx.filled_circle = watched(gfx.filled_circle, lambda on, x, y, r, color: on.circle(color, (x, y), r))

    def scaling(real: Any) -> Any:
        def call(surface: Any, *args: Any, **named: Any) -> Any:
            result = real(surface, *args, **named)
            if (inner := CANVASES.get(surface)) and min(result.get_size()):
                outer = CANVASES.setdefault(result, Canvas(result))
                outer.paint(inner.background, outer.box, inner.is_picture)
                outer.copy(inner, outer.box)
            return result

        return call

    for name in ("scale", "smoothscale", "scale_by", "scale2x"):
        if real := getattr(pygame.transform, name, None):
            setattr(pygame.transform, name, scaling(real))


def watch_surfaces() -> None:
    """Surface's methods are fixed, so the game gets a subclass in its place."""

    class Lenient(type):
        def __instancecheck__(cls, it: object) -> bool:
            return type.__instancecheck__(Surface if cls is stand_in else cls, it)

    def listed(call: Any) -> Any:
        return lambda surface, blit_sequence, *args, **named: call(surface, list(blit_sequence), *args, **named)

    methods = {
        "blit": watched(Surface.blit, Canvas.blit),
        "fill": watched(Surface.fill, Canvas.fill),
    }
    for name in ("blits", "fblits"):
        if real := getattr(Surface, name, None):
            methods[name] = listed(watched(real, Canvas.blits))
    stand_in = vars(pygame)["Surface"] = Lenient("Surface", (Surface,), methods)


def watch_display(recorder: Recorder) -> None:
    """The game draws on a surface of that subclass, which is copied to the window."""
    display: Any = pygame.display
    set_mode, get_surface = display.set_mode, display.get_surface
    screen: Any = pygame.Surface((0, 0))
    # The window's own flags cannot tell, since SDL may show a plain one through OpenGL.
    asked_for_opengl = False

    def fit_screen(is_new: bool = False) -> Any:
        real = get_surface()
        if real is None or asked_for_opengl:
            return real
        if is_new or screen.get_size() != real.get_size():
            screen.__init__(real.get_size(), 0, real)
            CANVASES[screen] = Canvas(screen)
            screen.fill(0)
            Surface.blit(screen, real, (0, 0))
        return screen

    def after_events(_: object) -> None:
        if pygame.display.get_init():
            fit_screen()

    def open_window(*args: Any, **named: Any) -> Any:
        nonlocal asked_for_opengl
        set_mode(*args, **named)
        flags = args[1] if len(args) > 1 else named.get("flags", 0)
        asked_for_opengl = bool(flags & pygame.OPENGL)
        return fit_screen(is_new=True)

    def showing(show: Any) -> Any:
        def call(*args: Any, **named: Any) -> None:
            real = get_surface()
            is_watched = real is not None and not asked_for_opengl
            if is_watched:
                # A window shows all its pixels, whatever the game has said is clear.
                screen.set_colorkey(None)
                screen.set_alpha(None)
                real.blit(screen, (0, 0))
            show(*args, **named)
            if is_watched:
                recorder.end_frame(CANVASES[screen])

        return call

    # A window changes its size while events are fetched.
    for name in ("get", "poll", "wait", "pump"):
        tap(pygame.event, name, after_events)
    display.set_mode, display.get_surface = open_window, fit_screen
    display.flip, display.update = showing(display.flip), showing(display.update)


def watch_text() -> None:
    class Font(pygame.font.Font):
        def render(self, *args: Any, **named: Any) -> Any:
            picture = super().render(*args, **named)
            words = args[0] if args else named.get("text")
            colour = 0x808080
            with contextlib.suppress(TypeError, ValueError, LookupError):
                colour = rgb(args[2])
            LOOKS[picture] = Look("text", colour, picture.get_rect(), words)
            return picture

    for module in ("pygame.font", "pygame.sysfont"):
        vars(importlib.import_module(module))["Font"] = Font


def tap(module: Any, name: str, see: Callable[[Any], None]) -> None:
    real = getattr(module, name)

    def call(*args: Any, **named: Any) -> Any:
        result = real(*args, **named)
        see(result)
        return result

    setattr(module, name, call)


def watch_input(recorder: Recorder) -> None:
    def on_change(tell: Callable[[Any], None]) -> Callable[[Any], None]:
        last: list[Any] = []

        def see(state: Any) -> None:
            if last and last[0] != state:
                tell(state)
            last[:] = [state]

        return see

    for name in ("get", "poll", "wait"):
        tap(pygame.event, name, recorder.see_events)
    for module in (pygame.key, pygame.mouse):
        tap(module, "get_pressed", on_change(lambda held: recorder.see_press(repr(held))))
    tap(pygame.mouse, "get_pos", on_change(lambda _: recorder.raise_mark("M")))


def report_of(error: BaseException) -> str:
    """The traceback, with neither folders nor lines of code."""
    calls = [c for c in traceback.extract_tb(error.__traceback__) if is_own(c.filename)]
    lines = [f'  File "{os.path.basename(call.filename)}", line {call.lineno}, in {call.name}' for call in calls[-20:]]
    lines.append(without_folders(f"{type(error).__name__}: {error}")[:500])
    return "\n".join(["Traceback (most recent call last):", *lines])


def play(game: str, recorder: Recorder) -> None:
    watch_drawing()
    watch_surfaces()
    watch_display(recorder)
    watch_input(recorder)
    with contextlib.suppress(ImportError, NotImplementedError):
        watch_text()
    # As when an editor runs it: pictures and modules are looked for beside it.
    os.chdir(os.path.dirname(game))
    sys.path[0], sys.argv = os.getcwd(), [game]
    try:
        with contextlib.suppress(SystemExit):
            runpy.run_path(game, run_name="__main__")
        recorder.end("closed" if recorder.is_told_to_stop() else "exited")
    except KeyboardInterrupt:
        recorder.end("interrupted")
    except Exception as error:  # noqa: BLE001
        # A game that calls pygame.quit() when it is lost, and then goes on, had ended already.
        if not pygame.display.get_init():
            recorder.note_wait()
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
    threading.Thread(target=recorder.stand_guard, args=(PARENT if options.tethered else None,), daemon=True).start()
    play(game, recorder)


if __name__ == "__main__":
    main()
