import QtQuick
import Mastermind.Sending
import "../board"
import "../controls"

Page {
    id: root

    required property SendingView view

    header: view.header
    Keys.onPressed: event => {
        event.accepted = view.press(event.key, event.text, event.nativeScanCode, event.modifiers);
        if (event.accepted)
            keyboard.forceActiveFocus();
    }

    Column {
        anchors.centerIn: parent
        width: Theme.px(620)
        spacing: root.gap

        Section {
            id: chooser
            spacing: Theme.px(6)

            Caption {
                horizontalAlignment: Text.AlignHCenter
                text: root.view.about
            }

            DraftRow {
                anchors.horizontalCenter: parent.horizontalCenter
                height: pitch
                draft: root.view.draft
                ghost: dragged
                digits: root.view.digits
                pitch: Math.min(Theme.px(76), chooser.inner / root.view.holes)
                pegSize: Math.round(pitch * 0.84)
            }

            SymbolTray {
                width: parent.width
                draft: root.view.draft
                ghost: dragged
                digits: root.view.digits
            }

            Item {
                width: parent.width
                height: Theme.px(96)

                Column {
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width
                    spacing: Theme.px(4)

                    Paragraph {
                        objectName: "sent"
                        horizontalAlignment: Text.AlignHCenter
                        text: root.view.text
                        size: 32
                        strong: true
                        font.letterSpacing: Theme.unit * 2
                        color: Theme.text
                    }

                    Paragraph {
                        objectName: "reason"
                        horizontalAlignment: Text.AlignHCenter
                        text: root.view.text ? qsTr("Your friend pastes this into their game, and gets your code with these rules.") : root.view.reason
                        color: Theme.tone(root.view.tone)
                    }
                }
            }

            ButtonRow {
                width: parent.width
                model: root.view.buttons
            }
        }

        Card {
            width: parent.width
            height: Theme.px(60)

            Paragraph {
                anchors.verticalCenter: parent.verticalCenter
                width: received.x
                padding: Theme.px(16)
                text: qsTr("Has a friend sent you one?")
                size: 14
                color: Theme.text
            }

            Buttons {
                id: received
                anchors { right: parent.right; rightMargin: Theme.px(14); verticalCenter: parent.verticalCenter }
                stacked: false
                model: root.view.received
            }
        }
    }

    DragGhost {
        id: dragged
        digits: root.view.digits
    }
}
