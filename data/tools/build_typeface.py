"""Rebuilds client/web/shell/typeface from Nunito, as `npm pack` fetches it:

pip install "fonttools[woff]"
npm pack @expo-google-fonts/nunito@0.4.2
python data/tools/build_typeface.py expo-google-fonts-nunito-0.4.2.tgz
"""

import argparse
import io
import tarfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from wordrace.package_paths import CLIENT

FOLDER = CLIENT / "shell/typeface"
WEIGHTS = {"regular": "400Regular", "bold": "700Bold"}
# As in theme.css. The first holds the interface's Latin languages, and is in every first load.
# The second is the whole Latin script, and comes when a page has a letter that the first lacks.
RANGES = {
    "basic": "20-7e,a0-a1,ab,b7,bb,bf-c1,c4,c7-c9,cd,d1,d3,d6-d7,da,dc,df-e2,e4,e7-eb,ed-ef,f1,"
    "f3-f4,f6,f9-fc,11e-11f,130-131,153,15e-15f,2013,2019,201c-201e,2026,202f",
    "extended": "20-36f,1e00-1eff,2013-2026,202f,2039-203a,20ac",
}
# No ligatures, as a learner should see each letter, and no kerning, which is a sixth of the bytes.
FEATURES = ["ccmp", "mark", "mkmk"]


def cut(font_file: bytes, unicodes: str, to: Path) -> None:
    options = subset.Options(hinting=False, layout_features=FEATURES, name_IDs=[0, 1, 2, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(unicodes))
    font = TTFont(io.BytesIO(font_file), recalcTimestamp=False)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(to)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    with tarfile.open(parser.parse_args().package) as package:

        def read(name: str) -> bytes:
            if (member := package.extractfile(f"package/{name}")) is None:
                raise SystemExit(f"{name} is not a file.")
            return member.read()

        (FOLDER / "OFL.txt").write_bytes(read("LICENSE_FONT"))
        for weight, style in WEIGHTS.items():
            for part, unicodes in RANGES.items():
                to = FOLDER / f"nunito-{weight}-{part}.woff2"
                cut(read(f"{style}/Nunito_{style}.ttf"), unicodes, to)


if __name__ == "__main__":
    main()
