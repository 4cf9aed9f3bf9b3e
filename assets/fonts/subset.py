"""Rebuild the subset fonts in this folder.

Usage: python3 subset.py INTER_FOLDER JETBRAINS_MONO_TTF LUCIDE_FONT_FOLDER

Needs fonttools. Prints the icons' code points, which src/ui/icon.rs repeats.
"""

import copy
import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "ȘșȚțƏə")]
VIETNAMESE = [*map(ord, "ƠơƯư"), *range(0x1EA0, 0x1EFA)]
GREEK = [*range(0x384, 0x3CF)]
CYRILLIC = [*range(0x400, 0x460), *map(ord, "Ґґ")]
SIGNS = [ord(sign) for sign in "–—‘’“”„…•′−≈≠≤≥√←↑→↓↖↗↘↙✓₀₁₂"]
EVERY_WEIGHT = LATIN + VIETNAMESE + GREEK + CYRILLIC + SIGNS
# The other weights borrow these. Signs such as ∠ and ⊥ are borrowed from KaTeX_Main.
REGULAR_ONLY = [
    *range(0x180, 0x250),
    *range(0x1E00, 0x1F00),
    *range(0x300, 0x30D),
    *range(0x2000, 0x2016),
    *range(0x2070, 0x208F),
    *map(ord, "ɓɔɗɛɣɲʒʻʼ\u030f\u0311\u031b\u0323\u0326\u0327\u0328\u202f‚‹›″‰€№™⅓∆∏∑∞↔⇒⇔■□▲△○●★✗"),
]
ICONS = """
    a-large-small arrow-down arrow-left arrow-right arrow-up book-open bug
    chevron-down chevron-left chevron-right circle-help copy download eye eye-off
    folder-open git-branch languages layers lightbulb link list magnet maximize menu
    pause play redo-2 rotate-ccw save scan settings share-2 skip-back skip-forward
    undo-2 x zoom-in zoom-out
"""


def cut(font: TTFont, characters: list[int], name: str) -> None:
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True, name_IDs=["*"])
    del font["GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(HERE / name)


def with_even_digits(font: TTFont) -> TTFont:
    """Digits of one width keep a line still while its numbers change."""
    gsub = font["GSUB"].table
    features = gsub.FeatureList.FeatureRecord
    tabular = next(record for record in features if record.FeatureTag == "tnum")
    swaps = gsub.LookupList.Lookup[tabular.Feature.LookupListIndex[0]].SubTable[0]
    glyphs = font.getBestCmap()
    even = {point: swaps.mapping[glyphs[point]] for point in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        table.cmap.update(even)
    return font


def with_plain_box(font: TTFont) -> TTFont:
    """An empty box for a missing sign is known to everyone; Inter's own has stripes."""
    box = font.getBestCmap()[ord("□")]
    outlines = font["CFF "].cff[0].CharStrings
    outlines[".notdef"] = copy.copy(outlines[box])
    font["hmtx"][".notdef"] = font["hmtx"][box]
    return font


def with_true_bearings(font: TTFont) -> TTFont:
    """The icons come with a left bearing of 0, which pushes the narrow ones off centre."""
    for name, (advance, _) in font["hmtx"].metrics.items():
        glyph = font["glyf"][name]
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = advance, glyph.xMin
    return font


def main(inter: Path, mono: Path, lucide: Path) -> None:
    for weight in ("Regular", "Medium", "Bold"):
        name = f"Inter-{weight}.otf"
        characters = EVERY_WEIGHT + (REGULAR_ONLY if weight == "Regular" else [])
        cut(with_plain_box(with_even_digits(TTFont(inter / name))), characters, name)
    cut(TTFont(mono), [*range(0x20, 0x7F)], "JetBrainsMono-Regular.ttf")
    points = json.loads((lucide / "codepoints.json").read_text())
    cut(with_true_bearings(TTFont(lucide / "lucide.ttf")), [points[icon] for icon in ICONS.split()], "Lucide.ttf")
    for icon in ICONS.split():
        print(f"{icon} {points[icon]:x}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
