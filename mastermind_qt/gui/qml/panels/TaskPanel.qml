pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// What has happened and what the player can do next, in every turn other than a guess.
Section {
    id: root

    required property Game game
    readonly property PanelView panel: game.shown.panel

    visible: panel.headline !== "" || panel.text !== "" || panel.hasButtons && !panel.hasTray

    Paragraph {
        objectName: "headline"
        text: root.panel.headline
        size: root.panel.hasCounts ? 15 : 18
        strong: true
        color: root.panel.cheerful ? Theme.good : Theme.text
    }

    Repeater {
        model: root.panel.hasCounts ? root.game.picker.counts : null

        CountPicker {
            width: root.inner
            holes: root.game.shown.holes
            onPicked: count => root.game.picker.choose(index, count)
        }
    }

    Paragraph {
        objectName: "text"
        text: root.panel.text
        size: root.panel.headline ? 14 : 13
        color: Theme.text
    }

    Paragraph {
        objectName: "aside"
        text: root.panel.aside
        size: 12
    }

    Paragraph {
        objectName: "reason"
        text: root.panel.hasTray ? "" : root.panel.reason
        size: root.panel.tone === "accent" ? 14 : 12
        strong: root.panel.tone === "bad" || root.panel.tone === "accent"
        color: Theme.tone(root.panel.tone)
    }

    Buttons {
        width: parent.width
        model: root.panel.buttons
    }
}
