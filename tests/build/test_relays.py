"""A site's relays are fixed when it is built, and without any it has no online play."""

import argparse
import gzip
import io
import re
import zipfile

import pytest

from wartable import relays
from wartable.bundler.assemble import assemble
from wartable.bundler.sources import installed_sources
from wartable.errors import CommandError

RELAYS = ("wss://relay.example.org/games", "ws://127.0.0.1:7777")


def chosen(*arguments):
    parser = argparse.ArgumentParser()
    relays.add_arguments(parser)
    return relays.chosen(parser.parse_args(arguments))


def test_the_flags_replace_the_default_relays():
    assert chosen() == relays.PUBLIC_RELAYS and chosen("--no-relay") == ()
    typed = ("WSS://Relay.Example.org/games/", *RELAYS)
    assert chosen(*(f"--relay={address}" for address in typed)) == RELAYS


@pytest.mark.parametrize(
    "address",
    [
        *("", "relay.example.org", "https://relay.example.org", "ws://relay.example.org"),
        *(
            "wss://*",
            "wss://a.example; script-src *",
            "wss://a.example:0",
            "ws://localhost.example",
        ),
    ],
)
def test_an_address_that_is_no_relays_is_refused(address):
    with pytest.raises(CommandError, match="cannot be a relay's address"):
        chosen("--relay", address)


def contents(files):
    """By name, with the archives unpacked."""
    found = dict(files)
    for name, data in files.items():
        if name.endswith(".pack"):
            archive = zipfile.ZipFile(io.BytesIO(gzip.decompress(found.pop(name) and data)))
            found |= {f"{name}/{inner}": archive.read(inner) for inner in archive.namelist()}
    return found


@pytest.mark.parametrize("own", [RELAYS, ()])
def test_the_policy_lists_exactly_the_relays_and_their_code_stands_apart(own):
    files = contents(assemble(installed_sources(), "", own).files)
    policy = re.search("connect-src ([^;]*)", files["_headers"].decode())[1]
    assert policy.split() == ["'self'", *own]
    signs = (b"wartable tag", b"wartable sending", b"Connect and invite", b".chairs{")
    holders = {name for name, data in files.items() if any(sign in data for sign in signs)}
    assert len(holders) == (len(signs) if own else 0)
    assert all(name.startswith("assets/online-") for name in holders)
    assert (b"#friends" in files["index.html"]) == bool(own)
    assert (b"nostr-tools" in files["licences.txt"]) == bool(own)
