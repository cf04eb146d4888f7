"""Makes a font's lining figures its default ones: `python -m tools.lining_figures FONT...`.

Alegreya Sans has old-style figures, in which "e1" reads as "eI", and pygame cannot switch OpenType features on.
"""

import sys
from pathlib import Path

from fontTools.ttLib import TTFont


def line_up(path: Path) -> None:
    font = TTFont(path, recalcTimestamp=False)
    features = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in features.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "lnum" else ():
            for table in features.LookupList.Lookup[index].SubTable:
                lining |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        table.cmap = {
            code: lining.get(name, name) if chr(code) in "0123456789" else name for code, name in table.cmap.items()
        }
    font.save(path)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        line_up(Path(argument))
