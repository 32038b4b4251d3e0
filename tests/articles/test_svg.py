"""Shapes as SVG, in both themes."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import ImageFont

from app.drawing.scene import Picture
from app.drawing.shapes import Fade, Group, Path, Text
from wartable.articles.lettering import Ruler
from wartable.articles.svg import DarkColours, Drawings
from wartable.bundler.sources import installed_sources
from wartable.bundler.toolchain import Toolchain
from wartable.bundler.web import FONTS, font_file


@pytest.fixture(scope="module")
def fonts():
    tools = Toolchain(installed_sources().root)
    return [tools.read(font_file(*font).removesuffix("2")) for font in FONTS]


@pytest.fixture
def drawn(fonts):
    def drawn(shapes):
        dark = DarkColours()
        drawings = Drawings(str, {"bold": Ruler(fonts[2])}, dark)
        drawings.draw([(Picture(lambda p, w, h: shapes(p), 10, 10, ()), 0, 0)], (10, 10))
        return ElementTree.fromstring(drawings.definitions()), dark.css()

    return drawn


def test_letters_are_as_wide_as_freetype_finds_them(fonts):
    for font in fonts:
        reference, ruler = ImageFont.truetype(BytesIO(font), 1000), Ruler(font)
        for letter in "Kiw 07åÖë’–":
            assert 1000 * ruler.ems(letter) == pytest.approx(reference.getlength(letter), abs=1)


def test_text_wraps_then_shrinks_then_is_condensed_and_stays_text(drawn):
    def lines(width, most):
        svg, _ = drawn(lambda p: [Text("<Sword> & shield", 0, 0, 20, "#000", width, lines=most)])
        return [(e.text, int(e.get("font-size")), e.get("textLength")) for e in svg.iter("text")]

    assert lines(200, 2) == [("<Sword> & shield", 20, None)]
    assert lines(110, 2) == [("<Sword> &", 20, None), ("shield", 20, None)]
    assert 12 < lines(110, 1)[0][1] < 20
    assert lines(70, 1) == [("<Sword> & shield", 12, "70")]


def test_a_shape_is_written_once_for_both_themes_unless_only_one_has_it(drawn):
    svg, dark = drawn(
        lambda p: [
            Path("M0 0h15e-1v1.23456z", p.card),
            *[Path("M1 1h1", "", "#fff")] * p.dark,
            Path("M2 2h1v1z", Fade(p.text, "#123456", 0, 5)),
        ]
    )
    card, star, _ = svg.iter("path")
    assert (card.get("d"), card.get("fill")) == ("M0 0h1.5v1.23z", "#fbf5e6")
    assert f".{card.get('class')}{{fill:#2e221e}}" in dark
    assert list(svg.find(".//g[@class='only-dark']")) == [star]
    assert [bool(stop.get("class")) for stop in svg.iter("stop")] == [True, False]


def test_a_group_is_shared_and_clipped_in_its_own_coordinates(drawn):
    own = [Path("M0 0h9v9z", "#000")]
    svg, _ = drawn(lambda p: [Group(own, x, 2, -1, 1, 3.14159, "M0 0h5v5z") for x in (1, 4)])
    first, second = svg.iter("use")
    assert first.get("href") == second.get("href")
    assert second.get("transform") == "translate(4 2)scale(-1 1)rotate(180)"
    clip = svg.find(f".//g[@id='{first.get('href')[1:]}']").get("clip-path")
    assert svg.find(f".//clipPath[@id='{clip[5:-1]}']/path").get("d") == "M0 0h5v5z"
