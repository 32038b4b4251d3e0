"""The manual's links, and the version that it names."""

import re
import subprocess
import sys

import pytest

from pygame_core.version import VERSION
from tests.helpers import TESTS
from wartable.cli import main

ROOT = TESTS.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https:)(.+?)\)", page.read_text(encoding="utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_every_page_that_the_code_names_exists():
    folders = "build", "pygame_core", "site", "tests"
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    assert {ROOT / name for name in re.findall(r"docs/[\w/]+\.md", text)} <= set(PAGES)


@pytest.mark.parametrize("tool", ["bench.waits", "online.schedules", "posters.post", "fuzz"])
def test_a_tool_that_runs_the_sites_code_finds_it(tool, tmp_path):
    command = [sys.executable, "-I", "-c", f"import wartable.{tool}, app"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \[.*\]\((.*\.md)\)", readme, re.MULTILINE)
    assert {ROOT / name for name in listed} == set(ROOT.glob("docs/**/*.md"))


def test_the_command_and_the_changelog_name_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"wartable {VERSION}\n"
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.findall(r"^## (.*)", changelog, re.MULTILINE)[0] == VERSION
