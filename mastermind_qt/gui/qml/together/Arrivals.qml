pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// A party's lobby: who has joined, and what will be played.
Card {
    id: root

    required property WallView view
    readonly property bool hasGuests: guests.count > 0

    Scrolled {
        anchors.fill: parent
        anchors.margins: Theme.px(20)
        spacing: Theme.px(14)

        Logo {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.view.welcome !== ""
        }

        Paragraph {
            bottomPadding: Theme.px(10)
            horizontalAlignment: Text.AlignHCenter
            text: root.view.welcome
            size: 24
            strong: true
            color: Theme.text
        }

        Label {
            objectName: "wallHeadline"
            topPadding: Theme.px(4)
            text: root.view.headline
            size: 18
            strong: true
        }

        Flow {
            width: parent.width
            spacing: Theme.px(8)

            Repeater {
                id: guests
                model: root.view.tiles

                Rectangle {
                    id: chip

                    required property int number
                    required property string name
                    required property bool own
                    readonly property bool few: guests.count <= 12

                    objectName: "guest" + number
                    width: content.width
                    height: Theme.px(few ? 46 : 32)
                    radius: height / 2
                    color: own ? Qt.alpha(Theme.accent, 0.22) : Theme.well

                    NumberAnimation on scale {
                        from: 0.6
                        to: 1
                        duration: 2 * Theme.motion
                        easing.type: Easing.OutBack
                    }

                    Row {
                        id: content
                        anchors.verticalCenter: parent.verticalCenter
                        leftPadding: chip.height * 0.19
                        rightPadding: Theme.px(remove.visible ? 8 : 14)
                        spacing: Theme.px(4)

                        Peg {
                            anchors.verticalCenter: parent.verticalCenter
                            width: chip.height * 0.62
                            symbol: chip.number % 8
                            labelled: false
                        }

                        Label {
                            anchors.verticalCenter: parent.verticalCenter
                            leftPadding: Theme.px(4)
                            text: chip.name
                            size: chip.few ? 18 : 14
                            strong: true
                        }

                        RemoveButton {
                            id: remove
                            anchors.verticalCenter: parent.verticalCenter
                            visible: root.view.removeLabel !== "" && !chip.own
                            view: root.view
                            number: chip.number
                            guest: chip.name
                        }
                    }
                }
            }
        }

        Section {
            color: Theme.well
            border.width: 0

            Paragraph {
                text: root.view.explanation
                size: 14
                color: Theme.text
            }

            Paragraph {
                objectName: "terms"
                text: root.view.terms
            }
        }
    }
}
