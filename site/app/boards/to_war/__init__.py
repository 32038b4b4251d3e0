"""The board of To War!"""

from app.boards.board import Board
from app.boards.to_war import motion, table, words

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
