"""The board of Age of War."""

from app.boards.age_of_war import motion, table, words
from app.boards.board import Board

BOARD = Board(
    scene=table.scene,
    direct=motion.direct,
    explain=words.explain,
    prompt=words.prompt,
    narrate=words.narrate,
    move_label=words.move_label,
    describe=words.describe,
    score_sheet=words.score_sheet,
    verdict=words.verdict,
    shortcuts=words.shortcuts,
)
