pragma ComponentBehavior: Bound
import QtQuick

Page {
    id: root

    required property var game
    readonly property var scene: game.scene
    readonly property int gap: Theme.px(14)

    Keys.onPressed: event => {
        event.accepted = game.press(event.key, event.text, event.nativeScanCode, event.modifiers, event.isAutoRepeat);
        // Enter should now submit what was typed, not press a button that Tab once reached.
        if (event.accepted)
            keyboard.forceActiveFocus();
    }

    Item {
        id: keyboard
        focus: true
    }

    Item {
        id: stage
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * root.gap, Theme.px(1040))
        height: parent.height - 2 * root.gap

        Banner {
            id: banner
            width: parent.width
            game: root.game
        }

        Item {
            anchors.fill: parent
            anchors.topMargin: banner.visible ? banner.height + root.gap : 0

            Loader {
                anchors.fill: parent
                active: root.scene.waiting

                sourceComponent: Lobby {
                    game: root.game
                }
            }

            Row {
                anchors.fill: parent
                visible: !root.scene.waiting
                spacing: root.gap

                SidePanel {
                    id: side
                    width: Math.round(stage.width * 0.235)
                    height: parent.height
                    game: root.game
                    scene: root.scene
                }

                Board {
                    width: stage.width - side.width - tasks.width - 2 * root.gap
                    height: parent.height
                    game: root.game
                    scene: root.scene
                    ghost: dragged
                }

                Column {
                    id: tasks
                    width: Math.round(stage.width * 0.26)
                    height: parent.height
                    spacing: root.gap

                    Countdown {
                        id: countdown
                        width: parent.width
                        height: Math.max(Theme.px(100), Math.min(Theme.px(180), parent.height - Theme.px(440)))
                        visible: root.scene.timed
                        clock: root.game.countdown.face
                    }

                    TaskPanel {
                        width: parent.width
                        height: parent.height - (countdown.visible ? countdown.height + root.gap : 0)
                        game: root.game
                        scene: root.scene
                        ghost: dragged
                    }
                }
            }
        }
    }

    DragGhost {
        id: dragged
        digits: root.scene.digits
    }
}
