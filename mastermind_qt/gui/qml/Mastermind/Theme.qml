pragma Singleton
import QtQuick

QtObject {
    // Given by each Page. Asking the engine for this singleton from Python instead would make
    // PySide set up every Qt class, which takes a sixth of the start-up.
    property var engine
    readonly property var look: engine?.look

    readonly property color background: look?.background ?? "black"
    readonly property color card: look?.card ?? "black"
    readonly property color well: look?.well ?? "black"
    readonly property color line: look?.line ?? "black"
    readonly property color text: look?.text ?? "black"
    readonly property color dim: look?.dim ?? "black"
    readonly property color accent: look?.accent ?? "black"
    readonly property color accentText: look?.on_accent ?? "black"
    readonly property color tray: look?.tray ?? "black"
    readonly property color good: look?.good ?? "black"
    readonly property color bad: look?.bad ?? "black"
    readonly property color exactPeg: look?.keyPegs[0] ?? "black"
    readonly property color misplacedPeg: look?.keyPegs[1] ?? "black"
    readonly property bool digitsOnPegs: look?.digitsOnPegs ?? true
    // The length of an animation in milliseconds; 0 turns motion off.
    readonly property int motion: look?.motion ?? 0
    // Every size is a multiple of this, which grows with the window.
    readonly property real unit: look?.unit ?? 1

    function peg(symbol: int): color {
        return look?.pegs[symbol] ?? "black";
    }

    function pegInk(symbol: int): color {
        return look?.pegInks[symbol] ?? "black";
    }

    function px(size: real): int {
        return Math.round(size * unit);
    }
}
