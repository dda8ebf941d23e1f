"""Subsets the fonts and writes them as C++: fonts.py NODE_MODULES ICON_LIST OUTPUT_FOLDER"""

import io
import json
import logging
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TEXT = "".join(map(chr, range(32, 127))) + "½·ä’“”–−…"


def use_equal_width_figures(font: TTFont) -> None:
    """ImGui applies no OpenType features, so `tnum` is frozen into the character map."""
    table = font["GSUB"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "tnum")
    tabular: dict[str, str] = {}
    for index in feature.LookupListIndex:
        for part in table.LookupList.Lookup[index].SubTable:
            tabular |= getattr(part, "ExtSubTable", part).mapping
    for cmap in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            cmap.cmap[digit] = tabular.get(cmap.cmap[digit], cmap.cmap[digit])


def centre_colon(font: TTFont) -> None:
    """A text colon sits on the baseline; a clock's is level with the middle of the figures."""
    outlines = font["glyf"]
    colon = outlines[font.getBestCmap()[ord(":")]]
    lift = (font["OS/2"].sCapHeight - colon.yMax - colon.yMin) // 2
    if colon.isComposite():
        for dot in colon.components:
            dot.y += lift
    else:
        colon.coordinates.translate((0, lift))


def as_array(name: str, font: TTFont, codes: list[int]) -> str:
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT", "gasp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.flavor = None
    data = io.BytesIO()
    font.save(data)
    numbers = ",".join(map(str, data.getvalue()))
    return (
        f"static const unsigned char {name}[] = {{{numbers}}};\n"
        f"const std::span<const unsigned char> {name}Data = {name};\n"
    )


def main(modules: Path, icon_list: Path, output: Path) -> None:
    def load(path: str) -> TTFont:
        return TTFont(modules / path, recalcTimestamp=False)

    text, bold = (load(f"@fontsource/inter/files/inter-latin-{weight}-normal.woff") for weight in (500, 700))
    use_equal_width_figures(bold)
    centre_colon(bold)
    known = json.loads((modules / "lucide-static/font/codepoints.json").read_text())
    icons = {name: known[name] for name in icon_list.read_text().split()}

    output.mkdir(parents=True, exist_ok=True)
    letters = list(map(ord, TEXT))
    (output / "font_data.cpp").write_text(
        '#include "ui/fonts.h"\nnamespace flagfall {\n'
        + as_array("textFont", text, letters)
        + as_array("boldFont", bold, letters)
        + as_array("iconFont", load("lucide-static/font/lucide.ttf"), list(icons.values()))
        + "}\n"
    )
    names = "".join(f"  {name.title().replace('-', '')} = {code},\n" for name, code in icons.items())
    (output / "icons.h").write_text(
        f"#pragma once\nnamespace flagfall {{\nenum class Icon : char16_t {{\n  None,\n{names}}};\n}}\n"
    )


logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on a table that is dropped anyway
main(*map(Path, sys.argv[1:]))
