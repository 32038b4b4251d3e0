"""A feature is a folder and its lines in the routes. The site plays without any of them."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.player import go, play_until, press, visit
from tests.build.copies import copy_sources
from wartable.bundler.assemble import build_site
from wartable.bundler.features import Features


def test_a_site_without_the_features_folders_plays(new_page, tmp_path):
    sources = copy_sources(tmp_path)
    features, routes = Features(sources.site), sources.site / "app/shell/routes.py"
    for name in features.all:
        for folder in features.folder(name), *sources.site.glob(f"app/games/*/{name}"):
            shutil.rmtree(folder)
        routes.write_text(re.sub(rf".*\b{name.title()}\b.*\n", "", routes.read_text()))
    build_site(tmp_path / "dist", sources=sources)

    with serve(tmp_path / "dist") as host:
        page = visit(new_page, host.url)
        page.locator('#front a[href="#new-to-war"]').click()
        play_until(page)
        press(page, "Review")
        expect(page.get_by_role("dialog")).to_contain_text("built without that")
        page.keyboard.press("Escape")
        go(page, "#games")
        expect(page.locator("#screen .games li")).to_have_count(1)
