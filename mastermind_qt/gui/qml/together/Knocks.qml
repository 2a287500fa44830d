pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// Those who wait to be let in, the oldest first. Past its height, it scrolls.
Card {
    id: root

    required property AdmissionView view
    // Whether there is room for the buttons beside the name.
    readonly property bool wide: width > Theme.px(520)
    readonly property int inset: Theme.px(wide ? 16 : 10)

    objectName: "knocks"
    visible: view.count > 0
    implicitHeight: list.contentHeight + 2 * inset
    border.color: Theme.accent

    Scrolled {
        id: list
        anchors { left: parent.left; right: parent.right; margins: root.inset }
        // Near the top of a tall card, so that another knock does not move the buttons.
        y: Math.min((root.height - height) / 2, Theme.px(26))
        height: Math.min(contentHeight, root.height - root.inset)

        Repeater {
            model: root.view.knocks

            GridLayout {
                id: knock

                required property int number
                required property string name
                required property string headline
                required property string detail
                required property string admitLabel
                required property string asNewLabel
                required property string refuseLabel

                width: list.width
                columns: root.wide ? 3 : 1
                columnSpacing: Theme.px(14)
                rowSpacing: Theme.px(6)

                Peg {
                    Layout.preferredWidth: Theme.px(42)
                    Layout.preferredHeight: Theme.px(42)
                    visible: root.wide
                    symbol: (knock.number + 3) % 8
                    labelled: false
                }

                Column {
                    Layout.fillWidth: true

                    Paragraph {
                        objectName: "knock"
                        text: knock.headline
                        size: root.wide ? 20 : 14
                        strong: true
                        color: Theme.text
                    }

                    Paragraph {
                        text: knock.detail
                        size: root.wide ? 14 : 12
                    }
                }

                GridLayout {
                    Layout.fillWidth: !root.wide
                    columns: root.wide ? 3 : 2
                    columnSpacing: Theme.px(8)
                    rowSpacing: Theme.px(6)

                    Button {
                        objectName: "refuse"
                        Layout.fillWidth: !root.wide
                        Layout.preferredHeight: admit.Layout.preferredHeight
                        text: knock.refuseLabel
                        spoken: text + ", " + knock.name
                        onClicked: root.view.refuse(knock.number)
                    }

                    Button {
                        objectName: "admit_as_new"
                        Layout.fillWidth: !root.wide
                        Layout.preferredHeight: admit.Layout.preferredHeight
                        visible: text !== ""
                        text: knock.asNewLabel
                        spoken: text + ", " + knock.name
                        onClicked: root.view.admit(knock.number, true)
                    }

                    Button {
                        id: admit
                        objectName: "admit"
                        Layout.fillWidth: !root.wide
                        Layout.columnSpan: knock.asNewLabel && !root.wide ? 2 : 1
                        Layout.preferredHeight: Theme.px(root.wide ? 38 : 30)
                        Layout.minimumWidth: Theme.px(root.wide ? 120 : 0)
                        look: "primary"
                        text: knock.admitLabel
                        spoken: text + ", " + knock.name
                        onClicked: root.view.admit(knock.number, false)
                    }
                }
            }
        }

        RowLayout {
            width: list.width
            visible: root.view.unnamed !== ""

            Paragraph {
                objectName: "unnamed"
                Layout.fillWidth: true
                text: root.view.unnamed
                color: Theme.text
            }

            Button {
                objectName: "show_knocks"
                Layout.preferredHeight: Theme.px(30)
                text: root.view.revealLabel
                onClicked: root.view.showNames()
            }
        }
    }
}
