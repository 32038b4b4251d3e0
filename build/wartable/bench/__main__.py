"""Measures the site in Chromium and prints a Markdown table. Exits with 1 if a target is missed."""

import argparse
import contextlib
import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from wartable import chromium
from wartable.bench import embeds, limits, online, pace, play, startup, thinking
from wartable.bench.methods import METHODS
from wartable.bench.stock import write_stock_site
from wartable.bundler.assemble import build_site
from wartable.bundler.sources import installed_sources
from wartable.bundler.toolchain import Toolchain
from wartable.server import running


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m wartable.bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument("--runs", type=int, default=5, help="for each figure (default: 5)")
    parser.add_argument(
        "--beside", type=Path, metavar="DIR", help="another version's built site, to compare with"
    )
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if args.beside and not (args.beside / "index.html").is_file():
        parser.error(f"{args.beside} is not a built site. Make one with `wartable build --out`.")

    all_met = True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, stock = Path(folder, "site"), Path(folder, "stock")
        build_site(site)
        write_stock_site(stock, Toolchain(installed_sources().root))
        with (
            running(site) as ours,
            running(stock) as theirs,
            running(args.beside) if args.beside else contextlib.nullcontext() as other,
            chromium.launch(playwright) as browser,
        ):
            urls = [ours.url, other.url] if other else [ours.url]
            parts = {
                "start": startup.start_times(browser, ours.url, theirs.url, args.runs),
                "size": startup.download_sizes(browser, ours.url, site),
                "response": play.response_times(browser, urls, args.runs),
                "pace": pace.waiting_times(browser, ours.url, args.runs),
                "opening": play.opening_times(browser, ours.url, args.runs),
                "memory": play.memory_growth(browser, ours.url),
                "bots": thinking.decision_times(browser, ours.url),
                "review": thinking.review_times(browser, urls, args.runs),
                "limits": limits.figures(browser, ours.url, args.runs),
                "online": online.figures(browser, Path(folder, "online"), args.runs),
                "embeds": embeds.figures(playwright, ours.url, site, Path(folder, "blog")),
            }
            print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
            print("| | Measured | Target | Met |\n| --- | --- | --- | --- |", flush=True)
            for part in args.only:
                for figure in parts[part]:
                    print(figure, flush=True)
                    all_met &= figure.met
    print("\nAt 390 × 844 with a pixel ratio of 2. The server shares the cores.\n")
    for part in args.only:
        print(f"- {part}: {METHODS[part]}")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
