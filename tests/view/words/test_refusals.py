import string

import pytest

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.runtime.preferences import LANGUAGES
from mastermind_qt.terminal.game.commands import action_of, read_command
from mastermind_qt.view.values.buttons import OfferView
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.words.actions import action_label, typed_words
from mastermind_qt.view.words.refusals import refusal_sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_sentence_of_its_own(speak, language):
    speak(language)
    sentences = set()
    for reason in Reason:
        names = (name for _, name, _, _ in string.Formatter().parse(reason.value) if name)
        sentences.add(refusal_sentence(Refusal(reason, **dict.fromkeys(names, "x"))))
    assert len(sentences) == len(Reason) == len(Reason.__members__)
    assert [s for s in sentences if not (s[0].isupper() or s[0] in 'x«"') or s.endswith("..")] == []


def test_a_players_text_is_one_harmless_line_and_keeps_its_case(speak):
    speak("en")
    refusal = Unavailable(Reason.NOT_A_GAME, path="a\n\x1b[2J{b}.json")
    assert refusal_sentence(refusal) == "a [2J{b}.json is not an exported game."


def test_every_action_has_a_label_and_a_typed_word_that_leads_back_to_it(speak):
    speak("en")
    assert len({action_label(action) for action in Action}) == len(Action)
    for action in Action:
        # A word such as "undo" means whichever of its actions is on offer.
        view = GameView(offers={action: OfferView("")})
        for words, _ in typed_words(action):
            assert {action_of(read_command(w)[0], view) for w in words.split(",")} == {action}
