"""How each part of the benchmark is measured, as it is printed under the figures."""

METHODS = {
    "start": "Against a stock, self-hosted PyScript hello world from the same packages. The two"
    " alternate, each in a new profile, and the figure is the ratio of their medians. Ours must"
    " show a board with a choice on it. The slow line has 20 ms of latency. The picture is timed"
    " from navigation to its render time, on a start from the service worker.",
    "size": "With gzip.",
    "response": "95th percentiles over games of up to 60 random taps, with the processor slowed"
    " four times. The first tap comes as soon as the page has loaded, and each later one when the"
    " board has been still for 250 ms. A tap is timed from the finger lifting to the end of the"
    " script that draws. The version beside it alternates with this one, game by game.",
    "pace": "In seeded games between veterans, at the default speed and unthrottled: from the move"
    " that ends my turn, or a link's arrival, to my next choice.",
    "opening": "Links, from the change of address to the drawn board. A usual game is the median"
    " of 21 duels between masters.",
    "memory": "WebAssembly, JavaScript and DOM after a collection, playing the two games by turns.",
    "bots": "The 95th percentile of each turn's first decision, at full speed; later ones reuse"
    " its plan. A stall is the longest gap in a 1 ms timer while the master thinks, from loading"
    " its modules and table on, once the offline copy is made.",
    "review": "From the tap, and the longest of the runs, each a whole duel in a new profile. A"
    " game played here is against the veteran, with 2 s of thought before each march, and Review"
    " is tapped as soon as the result shows. The version beside it alternates with this one.",
    "limits": "Links are of sealed games that veterans play by link, each the third of a"
    " series. Pages are timed from the change of address until drawn, as a median.",
    "online": "Messages and waits are on four simulated relays, 50 ms away. Messages are of games"
    " with a turn every 20 s. A fast duel has a move each second, from its invitation on. In 20"
    " games, each of two people plays a due turn every 3 s. The last four rows are between two"
    " profiles that tap once a second, through four relays on loopback.",
    "embeds": "A post on another site, with ten posters from the example article. The weight is"
    " one embed's page, scripts, styles, fonts and art. Scrolling is the 95th percentile of the"
    " frames, at 20 px each. Memory is the renderers' proportional set size, so on Linux only,"
    " with each embed started as soon as the one before is ready. The peak is the most of the"
    " readings after each start.",
}
