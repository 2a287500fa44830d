pragma Singleton
import QtQuick

// Filled in by gui/quick.py before any screen loads.
QtObject {
    property color background
    property color card
    property color well
    property color line
    property color text
    property color dim
    property color accent
    property color accentText
    property color tray
    property color good
    property color bad
    property color exactPeg
    property color misplacedPeg
    property list<string> pegs
    property list<string> pegInks
    property bool digitsOnPegs
    // The length of an animation in milliseconds; 0 turns motion off.
    property int motion
    // Every size is a multiple of this, which grows with the window.
    property real unit: 1

    function px(size: real): int {
        return Math.round(size * unit);
    }
}
