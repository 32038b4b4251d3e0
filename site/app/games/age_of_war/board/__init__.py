"""The board of Age of War."""

from app.drawing.board import Board
from app.games.age_of_war.board import moments, motion, pace, siege, table, tips, trophies, words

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
    has_odds=True,
    beats=pace.beats,
    jump=motion.jump,
    throws_by_hand=siege.throws_by_hand,
    moment=moments.moment_of,
    trophies=trophies.trophies,
)
