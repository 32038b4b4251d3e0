"""An install from a git URL, away from the checkout and with an empty cache."""

import os
import shutil
import subprocess
import sys
import urllib.request

import pytest

from pygame_core.version import VERSION
from tests.build.copies import copy_sources
from tests.conftest import SEED
from wartable.bundler.assemble import assemble
from wartable.bundler.headers import naming_origin_in
from wartable.bundler.sources import files_under, installed_sources
from wartable.bundler.toolchain import install_packages
from wartable.relays import PUBLIC_RELAYS


def repository_of(checkout, folder):
    """What a commit of the working tree would hold, so that .gitignore has its say."""
    copy_sources(folder)
    shutil.copytree(checkout.root / "build", folder / "build")
    for name in ("pyproject.toml", "README.md", ".gitignore", ".gitattributes"):
        shutil.copyfile(checkout.root / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in ("init -q", "add --all", "commit -q --no-gpg-sign --no-verify -m Copy"):
        subprocess.run([*git, *command.split()], check=True)
    return folder


@pytest.mark.long
def test_an_install_from_git_builds_the_same_bytes_and_serves_them_from_any_folder(tmp_path):
    checkout = installed_sources()
    repository = repository_of(checkout, tmp_path / "repository")
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    install += ["--no-compile", "--target", tmp_path / "installed", f"git+{repository.as_uri()}"]
    subprocess.run(install, check=True)
    shutil.rmtree(repository)
    assert (tmp_path / f"installed/wartable-{VERSION}.dist-info").is_dir()

    # The packages are borrowed, to stay off the network. Every result is made anew.
    packages = install_packages(checkout.root)
    borrowed = tmp_path / "cache/wartable" / packages.name
    borrowed.mkdir(parents=True)
    for name in ("node_modules", "package.json"):
        (borrowed / name).symlink_to(packages / name)
    environment = os.environ | {
        "PYTHONPATH": str(tmp_path / "installed"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "URL": "",
        "PYTHONHASHSEED": str(SEED + 1),  # The bytes must not follow the order of sets.
    }
    wartable = [sys.executable, "-S", "-m", "wartable"]  # -S hides the editable install.
    options = {"cwd": tmp_path, "env": environment}

    subprocess.run([*wartable, "build"], check=True, **options)
    expected = assemble(checkout, "", PUBLIC_RELAYS).files
    built = files_under(tmp_path / "dist")
    assert sorted(built) == sorted(expected)
    assert [name for name in built if built[name] != expected[name]] == []

    serve = [*wartable, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            (url,) = (word for word in server.stdout.readline().split() if word.startswith("http"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(url).read() == naming_origin_in(expected["index.html"], url)
        finally:
            server.terminate()
