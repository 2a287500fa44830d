pragma Singleton
import QtQuick
import Mastermind.Look

// A copy of Look, so that the thousands of bindings that read it never call into Python.
QtObject {
    readonly property color background: Look.background
    readonly property color card: Look.card
    readonly property color well: Look.well
    readonly property color line: Look.line
    readonly property color text: Look.text
    readonly property color dim: Look.dim
    readonly property color accent: Look.accent
    readonly property color accentText: Look.accentText
    readonly property color tray: Look.tray
    readonly property color faint: Look.faint
    readonly property color warn: Look.warn
    readonly property color good: Look.good
    readonly property color bad: Look.bad
    // The background of a digit. It differs from the tray's, so that a count of marks is not taken for part of the guess.
    readonly property color tile: Qt.tint(card, Qt.alpha(accent, card.hslLightness > 0.5 ? 0.07 : 0.2))
    // Filled shapes use this in place of `warn`, which is made for text and is brown in the light theme.
    readonly property color orange: pegs[1]
    readonly property color exactPeg: Look.exactPeg
    readonly property color misplacedPeg: Look.misplacedPeg
    readonly property list<string> pegs: Look.pegs
    readonly property list<string> pegInks: Look.pegInks
    readonly property bool digitsOnPegs: Look.digitsOnPegs
    // False until the first frame has been drawn. Decoration waits for it, so that the window opens sooner.
    readonly property bool drawn: Look.drawn
    // The length of an animation in milliseconds; 0 turns motion off.
    readonly property int motion: Look.motion
    // Every size is a multiple of this, which grows with the window.
    readonly property real unit: Look.unit

    function tone(name: string): color {
        return ({ accent, good, warn, bad, text, line, faint })[name] ?? dim;
    }

    function px(size: real): int {
        return Math.round(size * unit);
    }
}
