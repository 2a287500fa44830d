pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// The boards of the round, as a watcher sees them.
Row {
    id: root

    required property GameView game
    required property bool digits

    spacing: Theme.px(12)

    Repeater {
        id: boards
        model: root.game.others

        SmallBoard {
            width: (root.width - root.spacing * (boards.count - 1)) / boards.count
            height: root.height
            digits: root.digits
            fewest: tone === "good" ? 0 : Math.min(root.game.mostTries, Math.floor((height - heightFor(size, 0)) / pitch))
            size: Math.min(widest, Math.max(Theme.px(22), Math.min(Theme.px(46), sizeFor(Math.max(7, rows + 1)))))
        }
    }
}
