pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Home
import "../controls"

// What the marks mean, on a few rows.
Rectangle {
    id: root

    required property Example view

    color: Theme.background
    focus: true
    Keys.onReturnPressed: view.finish()
    Keys.onEnterPressed: view.finish()
    Keys.onEscapePressed: view.finish()

    Card {
        anchors.centerIn: parent
        width: Math.min(parent.width - Theme.px(28), Theme.px(800))
        height: page.height + Theme.px(48)

        Column {
            id: page
            anchors.centerIn: parent
            width: parent.width - Theme.px(56)
            spacing: Theme.px(12)

            Paragraph {
                text: root.view.title
                size: 24
                strong: true
                color: Theme.text
            }

            Paragraph {
                text: qsTr("Find the hidden code in as few tries as you can. Each guess earns marks, which say how close it is but not which holes are right.")
                size: 14
            }

            Repeater {
                model: root.view.lessons

                Item {
                    id: lesson

                    required property list<int> code
                    required property int exact
                    required property int misplaced
                    required property string counts
                    required property string why
                    required property bool digits

                    width: page.width
                    height: Math.max(Theme.px(54), words.height)

                    Row {
                        anchors.verticalCenter: parent.verticalCenter
                        spacing: Theme.px(6)

                        Repeater {
                            model: lesson.code

                            Peg {
                                required property int modelData

                                width: Theme.px(40)
                                symbol: modelData
                                digits: lesson.digits
                            }
                        }
                    }

                    Marks {
                        anchors.verticalCenter: parent.verticalCenter
                        x: Theme.px(198)
                        visible: !lesson.digits && lesson.exact >= 0
                        exact: lesson.exact
                        misplaced: lesson.misplaced
                    }

                    Column {
                        id: words
                        anchors.verticalCenter: parent.verticalCenter
                        x: Theme.px(lesson.digits ? 204 : 292)
                        width: parent.width - x

                        Paragraph {
                            text: lesson.counts
                            size: 15
                            strong: true
                            color: Theme.text
                        }

                        Paragraph {
                            text: lesson.why
                        }
                    }

                    Rectangle {
                        y: parent.height + page.spacing / 2
                        width: parent.width
                        height: 1
                        visible: lesson.exact < 0
                        color: Theme.line
                    }
                }
            }

            Button {
                objectName: "gotIt"
                anchors.right: parent.right
                width: Theme.px(180)
                look: "primary"
                text: qsTr("Got it") + "  ⏎"
                onClicked: root.view.finish()
            }
        }
    }
}
