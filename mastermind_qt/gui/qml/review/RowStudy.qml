pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Review
import "../board"
import "../controls"
import "../panels"

// One row of the review, explained, and the means to try something else there.
Card {
    id: root

    required property StudyView view
    required property int holes
    required property bool digits
    required property DragGhost ghost
    readonly property string place: view.caption

    onPlaceChanged: scrolled.toTop()

    Scrolled {
        id: scrolled
        anchors { left: foot.left; right: foot.right; top: parent.top; bottom: foot.top; topMargin: Theme.px(14); bottomMargin: Theme.px(10) }
        spacing: Theme.px(8)

        Caption {
            text: root.view.caption
        }

        Paragraph {
            objectName: "why"
            text: root.view.why
            size: text.length > 110 ? 15 : 18
            strong: true
            color: Theme.text
        }

        Repeater {
            model: root.view.splits

            SplitRow {
                width: scrolled.width
                digits: root.digits
            }
        }

        Paragraph {
            objectName: "outcome"
            text: root.view.outcome
            size: 12
        }

        Repeater {
            model: root.view.perfect

            Row {
                id: line

                required property int index
                required property string number
                required property list<int> guess
                required property int exact
                required property int misplaced
                required property string spoken

                objectName: "perfect" + index
                spacing: Theme.px(8)
                Accessible.role: Accessible.ListItem
                Accessible.name: spoken

                SequentialAnimation on opacity {
                    PropertyAction { value: 0 }
                    PauseAnimation { duration: 3 * Theme.motion * Math.max(0, line.index) }
                    NumberAnimation { to: 1; duration: Theme.motion }
                }

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(18)
                    horizontalAlignment: Text.AlignRight
                    text: line.number
                    color: Theme.dim
                }

                Guess {
                    guess: line.guess
                    exact: line.exact
                    misplaced: line.misplaced
                    digits: root.digits
                    size: Theme.px(34)
                }
            }
        }

        Column {
            width: parent.width
            visible: root.view.known !== ""
            topPadding: Theme.px(4)
            spacing: Theme.px(3)

            Caption {
                text: root.view.knownTitle
            }

            Paragraph {
                objectName: "known"
                text: root.view.known
                size: 14
                color: Theme.text
            }

            Flow {
                width: parent.width
                topPadding: Theme.px(2)
                spacing: Theme.px(5)

                Repeater {
                    model: root.view.holes

                    Row {
                        id: hole

                        required property string label
                        required property list<int> symbols
                        required property string spoken

                        width: Math.max(implicitWidth, Math.floor(scrolled.width / 2) - Theme.px(5))
                        spacing: Theme.px(7)
                        Accessible.role: Accessible.StaticText
                        Accessible.name: spoken

                        Label {
                            anchors.verticalCenter: parent.verticalCenter
                            text: hole.label
                            size: 12
                            color: Theme.dim
                            font.features: ({ "tnum": 1 })
                            Accessible.ignored: true
                        }

                        Code {
                            size: Theme.px(19)
                            symbols: hole.symbols
                            digits: root.digits
                        }
                    }
                }
            }

            Paragraph {
                objectName: "fitting"
                topPadding: Theme.px(8)
                size: 14
                color: Theme.text
                text: root.view.fitting
            }

            CodeList {
                anchors { left: parent.left; right: parent.right; margins: -Theme.px(5) }
                model: root.view.codes
                digits: root.digits
                onPicked: index => root.view.pick(index)
            }
        }
    }

    Column {
        id: foot
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: Theme.px(18); bottomMargin: Theme.px(14) }
        spacing: Theme.px(8)

        Rectangle {
            objectName: "trial"
            width: parent.width
            height: tray.y + tray.height + Theme.px(4)
            visible: root.view.canTry
            radius: Theme.px(10)
            color: Theme.background
            border.color: Theme.line

            Paragraph {
                objectName: "reason"
                anchors.verticalCenter: holes.verticalCenter
                width: holes.x - Theme.px(6)
                leftPadding: Theme.px(12)
                text: root.view.refusal || qsTr("Try any guess here")
                color: root.view.refusal ? Theme.bad : Theme.dim
            }

            DraftRow {
                id: holes
                anchors { right: parent.right; top: parent.top; rightMargin: Theme.px(8); topMargin: Theme.px(4) }
                height: Theme.px(34)
                draft: root.view.draft
                ghost: root.ghost
                digits: root.digits
                pitch: Theme.px(32)
                pegSize: Theme.px(27)
            }

            SymbolTray {
                id: tray
                anchors { left: parent.left; right: parent.right; top: holes.bottom; margins: Theme.px(4); topMargin: -Theme.px(2) }
                height: pitch
                color: "transparent"
                largest: Theme.px(32)
                draft: root.view.draft
                ghost: root.ghost
                digits: root.digits
            }
        }

        ButtonRow {
            width: parent.width
            model: root.view.buttons
        }
    }
}
