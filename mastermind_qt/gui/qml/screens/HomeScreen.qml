pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Home
import "../controls"

Rectangle {
    id: root

    required property Home view
    readonly property int gap: Theme.px(14)

    function moveFocus(forward: bool) {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus();
    }

    color: Theme.background
    focus: true
    Keys.onLeftPressed: moveFocus(false)
    Keys.onUpPressed: moveFocus(false)
    Keys.onRightPressed: moveFocus(true)
    Keys.onDownPressed: moveFocus(true)

    Column {
        id: page
        anchors.centerIn: parent
        width: Math.min(parent.width - 4 * root.gap, Theme.px(820))
        spacing: root.gap

        // Continue stands beside the title, so that nothing moves when the journal has been read.
        Item {
            width: parent.width
            height: Theme.px(66)

            Row {
                id: brand
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.px(16)

                Logo {
                    anchors.verticalCenter: parent.verticalCenter
                }

                Label {
                    text: "Mastermind"
                    size: 34
                    strong: true
                }
            }

            ContinueCard {
                anchors.fill: parent
                anchors.leftMargin: brand.width + Theme.px(28)
                visible: root.view.unfinished !== ""
                title: root.view.unfinished
                detail: root.view.progress
                label: root.view.continueLabel
                onClicked: root.view.resume()
            }
        }

        Card {
            width: parent.width
            height: Theme.px(46)

            Row {
                id: presets
                anchors.fill: parent
                anchors.margins: Theme.px(5)

                Repeater {
                    id: choices
                    model: root.view.presets

                    Choice {
                        required property int index
                        required property string name
                        required property string label
                        required look

                        objectName: name
                        width: presets.width / choices.count
                        border.width: 0
                        text: label
                        chosen: look === "primary"
                        onClicked: root.view.presets.press(index)
                    }
                }
            }
        }

        Paragraph {
            objectName: "rules"
            horizontalAlignment: Text.AlignHCenter
            text: root.view.rules
        }

        WayCards {
            width: parent.width
            model: root.view.boards
        }

        WayCards {
            width: parent.width
            model: root.view.matches
        }

        Buttons {
            anchors.horizontalCenter: parent.horizontalCenter
            stacked: false
            spacing: root.gap
            model: root.view.links
        }
    }
}
