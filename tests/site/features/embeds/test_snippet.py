from app.features.embeds.snippet import Embed

BASE = "https://example.org/"


def test_an_embeds_address_holds_only_what_was_wished_for():
    plain, swedish = Embed("to-war", "new"), Embed("to-war", "new", language="sv")
    assert plain.address(BASE) == f"{BASE}?embed=to-war#new"
    assert swedish.address(BASE, preview=True) == f"{BASE}?embed=to-war&lang=sv&preview=1#new"


def test_a_frame_fits_its_column_loads_late_and_may_share():
    snippet = Embed("to-war", "new").snippet(BASE, "Title", "Play")
    assert snippet.startswith("<iframe ")
    for attribute in (
        'width="100%"',
        'height="640"',
        'loading="lazy"',
        'allow="clipboard-write; web-share; fullscreen"',
        'style="border:0;max-width:900px"',
    ):
        assert attribute in snippet
