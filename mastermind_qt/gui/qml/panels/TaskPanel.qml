pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../board"
import "../controls"

// What the player can do now, and the results, beside the board.
Card {
    id: root

    required property Game game
    required property DragGhost ghost
    readonly property PanelView panel: game.panel
    readonly property bool crowded: panel.hasTray || panel.hasCounts

    Item {
        anchors.fill: parent
        anchors.margins: Theme.px(14)

        Flickable {
            id: scrolled
            // Wider than its content, so that focus rings and badges are not clipped.
            x: -Theme.px(4)
            width: parent.width - 2 * x
            height: foot.y - Theme.px(6)
            contentHeight: content.height
            interactive: contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
            clip: true

            Column {
                id: content
                x: -scrolled.x
                width: scrolled.width - 2 * x
                bottomPadding: Theme.px(4)
                spacing: Theme.px(8)

                Paragraph {
                    objectName: "headline"
                    text: root.panel.headline
                    size: root.crowded ? 14 : 20
                    strong: true
                    color: root.panel.cheerful ? Theme.good : Theme.text
                }

                SymbolTray {
                    width: parent.width
                    visible: root.panel.hasTray
                    draft: root.game.draft
                    ghost: root.ghost
                    digits: root.game.board.digits
                }

                Repeater {
                    model: root.panel.hasCounts ? root.game.picker.counts : null

                    CountPicker {
                        width: content.width
                        bottomPadding: Theme.px(6)
                        holes: root.game.board.holes
                        digits: root.game.board.digits
                        onPicked: count => root.game.picker.choose(index, count)
                    }
                }

                Paragraph {
                    objectName: "text"
                    text: root.panel.text
                    size: root.crowded ? 13 : 14
                    color: Theme.text
                }

                Paragraph {
                    objectName: "aside"
                    text: root.panel.aside
                    size: 12
                }
            }
        }

        Scroller {
            x: parent.width + Theme.px(5)
            view: scrolled
        }

        Column {
            id: foot
            anchors.bottom: parent.bottom
            width: parent.width
            spacing: Theme.px(6)

            Paragraph {
                objectName: "reason"
                horizontalAlignment: Text.AlignHCenter
                text: root.panel.reason
                size: 12
                strong: root.panel.refused
                color: root.panel.refused ? Theme.bad : Theme.dim
            }

            Buttons {
                width: parent.width
                model: root.panel.buttons
            }
        }
    }
}
