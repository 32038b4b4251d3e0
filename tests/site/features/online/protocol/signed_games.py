"""A game's signed histories, made without devices or relays, by players who may cheat."""

from random import Random

from app import text
from app.features.online.protocol import drafts
from app.features.online.protocol.codes import code_of
from app.features.online.protocol.games import SignedGame, examine
from app.features.online.protocol.histories import Mark, Vote, position_digest
from app.features.online.protocol.roster import Roster
from app.features.online.protocol.set_ups import set_up_for
from app.features.online.protocol.signing import Signatures, digest
from app.features.online.protocol.tables import Answer, Terms
from pygame_core.seals import seal_of
from tests.site.devices import ENGLISH
from wartable.online.simulated_cryptography import SimulatedCryptography
from wartable.online.simulated_people import set_up

text.use(ENGLISH)  # For default names, in tables that are laid on import.
START, LIMIT = 1_800_000_000, 300
CRYPTOGRAPHY = SimulatedCryptography(Random(0))
SIGNATURES = Signatures(CRYPTOGRAPHY)
PRIVATE = [digest("player", number) for number in range(8)]
KEYS = [CRYPTOGRAPHY.public_key(key) for key in PRIVATE]
CLUB = KEYS[0][:24]


def signer(seat, after=0, key=None):
    key = seat if key is None else key
    return drafts.Signer(KEYS[seat], KEYS[key], PRIVATE[key], START + after, SIGNATURES)


class Table:
    def __init__(self, people=2, bots=(), host=0, **changes):
        match = set_up_for(set_up("age-of-war", people, bots))
        match.relabel(match.header._replace(id="fixed"))
        seats = (*KEYS[:people], *[""] * len(bots))
        terms = Terms(START, CLUB, "age-of-war", code_of(match), seats, host, LIMIT, False, "", "")
        terms = terms._replace(**changes)
        self.terms = terms._replace(seal=seal_of(terms.dice_secret(PRIVATE[host])))
        self.answers = {seat: self.answer(seat) for seat in range(people)}
        self.start = self.started(self.answers)

    def answer(self, seat, after=0, **changes):
        seal = seal_of(self.terms.dice_secret(PRIVATE[seat]))
        answer = Answer(START + after, KEYS[seat], KEYS[seat], seal)._replace(**changes)
        return SIGNATURES.sign(answer, self.terms.id, PRIVATE[KEYS.index(answer.key)])

    def started(self, answers, bots=None):
        return drafts.started(self.terms, answers, {}, bots or {}, signer(self.terms.host_seat))

    def with_turn(self, match, choice=0):
        """A copy with the next turn, in which the same place among the moves is always chosen."""
        match, turn = match.copy(), match.state.turn
        secret = self.terms.dice_secret(PRIVATE[match.roller])
        while match.state.turn == turn:
            if match.value_due:
                match.play(match.reveal_event(match.roller, secret))
            if match.state.chance_due:
                match.play_chance()
            else:
                match.play(match.state.legal()[choice])
        return match

    def sign(self, history, match, seat, after=0, key=None):
        return drafts.with_turns(self.terms, history, match, (), signer(seat, after, key))

    def turn(self, history, choice=0, after=0, key=None):
        match = history.match()
        return self.sign(history, self.with_turn(match, choice), match.roller, after, key)

    def turns(self, count):
        history = self.start
        for _ in range(count):
            history = self.turn(history)
        return history

    def event(self, history, event, seat, after=0):
        match = history.match()
        match.play(event)
        return self.sign(history, match, seat, after)

    def vote(self, history, seat, after=0):
        return drafts.with_vote(self.terms, history, signer(seat, after))

    def _signed(self, history, part):
        about = position_digest(self.terms, history.places, history.match(), part.position)
        return SIGNATURES.sign(part, about, PRIVATE[part.seat])

    def bare_vote(self, history, seat, position, after=0):
        vote = self._signed(history, Vote(position, seat, "", START + after))
        return history._replace(votes=(*history.votes, vote))

    def bare_mark(self, history, seat, position, after=0):
        mark = self._signed(history, Mark(position, seat, "", START + after, position))
        others = (each for each in history.marks if each.seat != seat)
        return history._replace(marks=tuple(sorted((*others, mark))))

    def examine(self, history, after=1000, roster=None):
        game = SignedGame(self.terms, (), history)
        return examine(game, roster or Roster(), START + after, SIGNATURES)
