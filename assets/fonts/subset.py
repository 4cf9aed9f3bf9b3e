"""Rebuild the subset fonts in this folder.

Usage: python3 subset.py INTER_FOLDER JETBRAINS_MONO_TTF LUCIDE_FONT_FOLDER

Needs fonttools. Prints the icons' code points, which src/ui/icon.rs repeats.
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180)]
CYRILLIC = [*range(0x400, 0x460)]
SIGNS = [ord(sign) for sign in "–—‘’“”„…•′−≈≠≤≥√←↑→↓↖↗↘↙✓₀₁₂"]
ICONS = """
    a-large-small arrow-down arrow-left arrow-right arrow-up book-open bug
    chevron-down chevron-left chevron-right circle-help copy download eye eye-off
    folder-open git-branch languages layers lightbulb link list magnet maximize menu
    pause play redo-2 rotate-ccw save scan settings share-2 skip-back skip-forward
    undo-2 x zoom-in zoom-out
"""


def cut(font: TTFont, characters: list[int], name: str) -> None:
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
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
        cut(with_even_digits(TTFont(inter / name)), LATIN + CYRILLIC + SIGNS, name)
    cut(TTFont(mono), [*range(0x20, 0x7F)], "JetBrainsMono-Regular.ttf")
    points = json.loads((lucide / "codepoints.json").read_text())
    cut(with_true_bearings(TTFont(lucide / "lucide.ttf")), [points[icon] for icon in ICONS.split()], "Lucide.ttf")
    for icon in ICONS.split():
        print(f"{icon} {points[icon]:x}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
