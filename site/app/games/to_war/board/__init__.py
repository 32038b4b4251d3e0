"""The board of To War!"""

from app.drawing.board import Board
from app.games.to_war.board import moments, motion, results, table, tips, words

BOARD = Board(
    scene=table.scene,
    motion=motion.motion_of,
    explain=words.explain,
    prompt=words.prompt,
    narrate=words.narrate,
    move_label=words.move_label,
    describe=words.describe,
    outline=words.outline,
    score_sheet=words.score_sheet,
    verdict=words.verdict,
    shortcuts=words.shortcuts,
    reason=words.reason,
    terms=words.terms,
    tips=tips.tips,
    has_sides=True,
    move_name=words.move_name,
    moment=moments.moment_of,
    trophies=results.trophies,
    result_figure=results.result_figure,
)
