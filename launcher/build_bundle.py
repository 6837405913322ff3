"""Builds dist/wordrace/, a folder that runs without Python, for the system that builds it.

pip install ".[bundle]" && python launcher/build_bundle.py
"""

import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from PyInstaller.__main__ import run

from wordrace.package_paths import CLIENT

ROOT = Path(__file__).resolve().parent.parent
BUNDLE = ROOT / "dist" / "wordrace"
# They import modules by name, or read files of their own.
WHOLE_PACKAGES = (
    *("aiosqlite", "budoux", "chardet", "confusable_homoglyphs", "docx", "langcodes"),
    *("language_data", "limits", "picows", "uvicorn", "wakepy", "wordfreq", "wordrace"),
)


def copy_licences() -> None:
    for package in distributions():
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and "licen" in str(file).lower():
                target = BUNDLE / "licences" / package.name / file.name
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(str(file.locate()), target)


def main() -> None:
    if "_shipped" not in CLIENT.parts:
        sys.exit('Install Wordrace first, and not as editable: pip install ".[bundle]"')
    with TemporaryDirectory() as work:
        folders = ["--distpath", str(BUNDLE.parent), "--workpath", work, "--specpath", work]
        packages = [f"--collect-all={name}" for name in WHOLE_PACKAGES]
        program = str(ROOT / "launcher" / "bundle_main.py")
        run([program, "--name=wordrace", "--noconfirm", "--log-level=WARN", *folders, *packages])
    copy_licences()
    shutil.copyfile(ROOT / "docs" / "credits.md", BUNDLE / "licences" / "credits.md")


if __name__ == "__main__":
    main()
