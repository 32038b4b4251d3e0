"""The wheel, away from the checkout and with an empty cache."""

import os
import subprocess
import sys
import urllib.request
import zipfile

from wartable.bundler.assemble import assemble
from wartable.bundler.sources import files_under, installed_sources
from wartable.bundler.toolchain import install_packages


def test_the_wheel_builds_the_same_bytes_and_serves_them_from_any_folder(tmp_path):
    checkout = installed_sources()
    make_wheel = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(make_wheel, cwd=checkout.root, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")

    # The packages are borrowed, to stay off the network. Every result is made anew.
    packages = install_packages(checkout.root)
    borrowed = tmp_path / "cache/wartable" / packages.name
    borrowed.mkdir(parents=True)
    (borrowed / "node_modules").symlink_to(packages / "node_modules")
    environment = os.environ | {
        "PYTHONPATH": str(tmp_path / "installed"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "URL": "",
    }
    wartable = [sys.executable, "-S", "-m", "wartable"]  # -S hides the editable install.
    options = {"cwd": tmp_path, "env": environment}

    subprocess.run([*wartable, "build"], check=True, **options)
    expected = assemble(checkout, "").files
    built = files_under(tmp_path / "dist")
    assert sorted(built) == sorted(expected)
    assert [name for name in built if built[name] != expected[name]] == []

    serve = [*wartable, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            (url,) = (word for word in server.stdout.readline().split() if word.startswith("http"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(url).read() == expected["index.html"]
        finally:
            server.terminate()
