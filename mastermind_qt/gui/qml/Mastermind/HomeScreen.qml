pragma ComponentBehavior: Bound
import QtQuick

Page {
    id: root

    required property var home
    readonly property var texts: home.texts
    readonly property int gap: Theme.px(14)

    function moveFocus(forward: bool) {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus();
    }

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
                visible: root.texts.unfinished !== ""
                title: root.texts.unfinished
                detail: root.texts.progress
                onClicked: root.home.act("continue")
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
                    model: root.home.presets

                    Choice {
                        required property string name
                        required property string label
                        required chosen

                        objectName: name
                        width: presets.width / choices.count
                        border.width: 0
                        text: label
                        onClicked: root.home.act(name)
                    }
                }
            }
        }

        Paragraph {
            objectName: "rules"
            horizontalAlignment: Text.AlignHCenter
            text: root.texts.rules
        }

        Grid {
            columns: 3
            spacing: root.gap

            Repeater {
                model: root.home.ways

                WayCard {
                    width: (page.width - 2 * root.gap) / 3
                    height: Theme.px(146)
                    onClicked: root.home.act(name)
                }
            }
        }

        Actions {
            anchors.horizontalCenter: parent.horizontalCenter
            stacked: false
            spacing: root.gap
            model: root.home.links
            onTriggered: name => root.home.act(name)
        }
    }
}
